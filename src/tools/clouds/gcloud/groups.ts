/** The group names that lead to a read-only command of gcloud or `gcloud beta`, and that are not also verbs that write. */
export const GCLOUD_GROUPS = `
  accelerator-interconnects accelerator-types access-approval access-context-manager access-policies
  access-summaries account-connectors accounts acl-policies acls actions activationkeys active-directories
  active-directory addons address-groups addresses adjuster admin-clusters advertised-routes
  agent-connectivity-templates agent-gateways agent-identity agent-pools agent-registry agents ai ai-platform alerts
  alloydb android announcements anthos anywhere-caches api-configs api-gateway api-hub-instances api-keys apigee
  apihub apis app app-lifecycle-manager app-optimize app-profiles app-topology apphub application-awareness
  application-templates applications applied-auto-protection-policies archives artifacts aspect-types asset assets
  associated-projects associations assured attached attachments attestations attestors attributes
  audit-logs-provider audit-manager audit-schedules auth-providers authorization-policies authorizations
  authorized-orgs authorized-views authz-extensions authz-policies auto-protection-bindings auto-protection-policies
  autokey-config automation-runs automations automigrationconfig autonomous-database-backups
  autonomous-database-character-sets autonomous-databases autonomous-db-versions autoscaling-policies aws azure
  backend-authentication-configs backend-buckets backend-services backup-channels backup-collections backup-dr
  backup-plan-associations backup-plan-bindings backup-plan-revisions backup-plans backup-policies backup-restore
  backup-schedules backup-vaults backups bare-metal batch batch-operations batches benchmarks beyondcorp biglake
  bigtable billing binauthz binding-matching-resources bindings blocks blue-green-deployments bms boundary bq
  bqexports bucket-operations buckets budgets builds capabilities catalogs categories certificate-manager
  certificates change-streams changes channel-connections channel-descriptors channels client-certs client-connector
  client-tls-policies clients cloud-assist cloud-bindings cloud-control-deployments cloud-controls
  cloud-exadata-infrastructures cloud-locations cloud-shell cloud-vm-clusters cloudlocationfinder cloudrun
  cluster-director clusters clusterupgrade cmek-config code-repository-indexes code-tools-settings colab collections
  commitments compliance-manager components composer composite composite-health-checks conditions config
  config-management configs configurations connect-clusters connection-profiles connections connectivity-tests
  connectors consent-stores consumer-groups container context controller conversion-workspaces cross-site-networks
  curations custom-intercept custom-jobs custom-mirroring custom-modules custom-target-types dags dashboards data
  data-assets data-catalog data-fusion data-objects data-products data-sharing-with-google-settings
  data-source-references data-sources database-character-sets database-migration databases dataflow datalineage
  datapipelines dataplane-v2-encryption dataplex dataproc datascans dataset-configs datasets datastore datastores
  datastream db-nodes db-servers db-system-initial-storage-sizes db-system-shapes db-systems db-versions ddl
  delivery-pipelines delta-sharing dependencies deploy-policies deployment-events deployment-manager deployments
  design-center dest-groups destinations details developer-connect developer-knowledge developers device-run devices
  dicom-stores directory-policies discovered-api-observations discovered-api-operations discovered-services
  discovered-workloads disk-settings disk-types disks dns dns-authorizations dns-bind-permission dns-forwarding
  dns-keys dns-threat-detectors docker documents domain-mappings domains dry-run edge-cache edge-cloud ekm-config
  ekm-connections encryption-config endpoint-policies endpoints enrollments entitlements entraid-certs entries
  entry-groups entry-types environments essential-contacts etd event-types eventarc events exadb-vm-clusters
  exascale-db-storage-vaults executions external-access-rules external-addresses external-apis external-vpn-gateways
  features federations feeds fhir-stores fields files filestore findings firebase firestore
  firewall-endpoint-associations firewall-endpoints firewall-policies firewall-rules flags fleet fleetobservability
  floorsettings folders forwarding-rules framework-deployments frameworks functions future-reservations
  gateway-security-policies gateways gda-observability-settings gemini gemini-gcp-enablement-settings gi-versions
  gibq-observability-settings git-repository-links global-vm-extension-policies glossaries
  goldengate-connection-assignments goldengate-connection-types goldengate-connections
  goldengate-deployment-environments goldengate-deployment-types goldengate-deployment-versions
  goldengate-deployments google-api-sources google-channels google-domains-dns grants groups grpc-routes
  guest-policies hcx health-aggregation-policies health-checks health-sources healthcare hive hl7v2-stores hmac
  holds host-groups host-project-registrations hosts hot-tablets hp-tuning-jobs http-health-checks http-routes
  https-health-checks hub hubs iac-validation-reports iam iap iceberg identity identity-service ids image-imports
  image-streaming-cache image-views images import-jobs imports index-endpoints indexes infra-manager ingress
  insight-type-config insights insights-configs instance-configs instance-groups instance-partitions
  instance-templates instances instant-snapshot-groups instant-snapshots intelligence-configs intelligence-findings
  intercept-deployment-groups intercept-deployments intercept-endpoint-group-associations intercept-endpoint-groups
  interconnects internal-ranges inventories inventory inventory-reports investigations ios ip-blocks
  issuance-configs job job-runs jobs kaj-config kaj-enrollment key-handles keyrings keys keysets kms kms-configs
  l2-forwarding lakes lb-edge-extensions lb-route-extensions lb-traffic-extensions levels lineage-events links
  lite-operations lite-reservations lite-subscriptions lite-topics locales locations logging logging-servers
  logging-settings logical-views logs looker luns lustre machine-image-imports machine-images machine-types machines
  manage managed managed-folders managed-identities managed-kafka managed-rulesets managed-zones
  management-dns-zone-bindings management-servers manifests mapping-rules maps materialized-views mcp-servers
  member-instances memberships memcache memory-layers memorystore mesh meshes message-buses metadata-jobs metastore
  method-names metrics metrics-scopes migration migration-jobs migration-workflows migrations minor-versions
  mirroring-deployment-groups mirroring-deployments mirroring-endpoint-group-associations mirroring-endpoint-groups
  mirroring-rules ml model-armor model-garden model-monitoring-jobs model-server-versions model-servers models
  monitoring monitoring-points multi-cluster-services multi-region-services multicast-consumer-associations
  multicast-domain-activations multicast-domain-groups multicast-domains multicast-group-consumer-activations
  multicast-group-producer-activations multicast-group-range-activations multicast-group-ranges
  multicast-producer-associations multicloud-data-transfer-configs multicloud-data-transfer-supported-services
  muteconfigs namespaces nats netapp network-attachments network-connectivity network-edge-security-services
  network-endpoint-groups network-firewall-policies network-interfaces network-management
  network-monitoring-providers network-paths network-peerings network-policies network-profiles network-security
  network-services networking networks nfs-shares node-groups node-pools node-templates node-types nodes notebooks
  notifications nsx oauth-brands objects observability odb-networks odb-subnets operations ops-agents
  oracle-database orchestration-pipelines org-address-groups org-policies org-rollout-plans org-rollouts
  org-security-policies organization-events organization-impacts organizations origins os-config os-images
  os-inventory os-login os-policy-assignment-reports os-policy-assignments packages packet-mirrorings pam
  parametermanager parameters patch-deployments patch-jobs peered-dns-domains peerings perimeters
  persistent-resources pipeline pipelines pluggable-databases plugins policies policy policy-based-routes
  policy-bindings policy-intelligence policy-orchestrators policy-tags policycontroller pools posture-deployments
  posture-operations posture-templates postures preferences preview-features previews
  principal-access-boundary-policies private-clouds private-connections privateca processes product-search
  product-sets products profiles project-configs project-feature-settings project-info project-views
  project-zonal-metadata projects proposal providers public-advertised-prefixes public-delegated-prefixes pubsub
  queued-resources queues quota-rules quotas rate-limit-policies rbacrolebindingactuation rbacrolebindings realms
  recaptcha recent-queries recommendations recommender recommender-config record-sets recoverable-snapshots redis
  regional-endpoints regions registrations release-channel-settings releases remote-locations remote-profiles
  replication replications reports repos repositories repository-groups requests reservations resize-requests
  resource-backup-config resource-bundles resource-changes resource-config resource-descriptors resource-drifts
  resource-manager resource-policies resource-types resources response-policies restore-channels
  restore-plan-bindings restore-plans restores retired-resources revisions roles rollout-kinds rollout-plans
  rollouts rolloutsequences roots route-tables route-views routers routes rules runs runtime-config
  runtime-project-attachments runtime-templates runtimes saas saas-runtime samples saved-queries sbom scc scheduler
  schedules schema schema-bundles schema-registries schemas scim-tenants scopes secrets secure-access-connect
  security-gateways security-policies security-profile-groups security-profiles semantic-governance-policies
  semantic-governance-policy-engine server-ca-certs server-certs server-tls-policies service-account
  service-accounts service-attachments service-bindings service-connection-policies service-directory
  service-extensions service-health service-lb-policies service-names service-projects services
  serving-stack-versions serving-stacks session-templates sessions setting-bindings settings sha shared-templates
  shared-vpc shares single-tenant-hsm sinks slots snapshot-recycle-bin-policy snapshot-settings snapshots snoozes
  software-versions sole-tenancy source source-manager sources spaces spanner specs speech splits spokes sql
  sql-integrations ssh-keys ssl ssl-certificates ssl-certs ssl-policies storage storage-pool-types storage-pools
  streams sub-blocks subjects subnets subordinates subscriptions support support-access support-event-subscriptions
  supported-permissions supported-services tables tag-templates tags target-grpc-proxies target-http-proxies
  target-https-proxies target-instances target-pools target-projects target-ssl-proxies target-tcp-proxies
  target-vpn-gateways targets tasks taxonomies tcp tcp-routes telemetry-policies templates tenants
  tensorboard-experiments tensorboard-runs tensorboard-time-series tensorboards terms terraform-versions
  threat-prevention tiers tls-inspection-policies tls-routes token-auth-users tokens topics topologies tpu-vm tpus
  trace-scopes traffic-classification-rules transaction transcoder translate transports triggers trust-configs ttls
  tuning-jobs type-providers types ull-mirroring-engines unit-kinds unit-operations units unmanaged upgrades uptime
  url-filtering url-lists url-maps use-case user-creds user-workloads-config-maps users values variables vcenter
  vector-search versions video views violations vision vms vmware volume-backups volume-restores volumes vpc-access
  vpc-flow-logs-configs vpc-peerings vpcsc-config vpn-gateways vpn-tunnels vulnerabilities vulnerability-reports
  waiters wasm-plugin-versions wasm-plugins web web-paths wildfire-analysis wildfire-verdict-change-requests
  wire-groups workbench worker-pools workflow-templates workflows workforce-pools workload-identity
  workload-identity-pools workloads workspace-add-ons workstations zone-vm-extension-policies zones`;
