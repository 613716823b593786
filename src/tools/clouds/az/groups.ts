/** The groups that have a read-only command, by service. For any other group, az may install an extension. */
export const AZURE_GROUPS: Readonly<Record<string, string>> = {
  account: "lock management-group/entities management-group/hierarchy-settings management-group/subscription",
  acr: `agentpool config/authentication-as-arm config/content-trust config/retention config/soft-delete
    connected-registry/permissions credential encryption helm identity manifest/metadata network-rule
    private-endpoint-connection private-link-resource replication repository scope-map task/credential task/identity
    task/timer taskrun token webhook`,
  ad: `app/credential app/federated-credential app/owner app/permission group/member group/owner signed-in-user
    sp/credential sp/owner user`,
  advisor: "configuration recommendation",
  afd: `custom-domain endpoint log-analytic/location log-analytic/metric log-analytic/ranking log-analytic/resource
    origin origin-group profile route rule/action rule/condition rule-set secret security-policy
    waf-log-analytic/metric waf-log-analytic/ranking`,
  aks: "nodepool/snapshot snapshot",
  ams: `account/encryption account/identity account/mru account-filter asset asset-filter asset-track
    content-key-policy job live-event live-output streaming-endpoint streaming-locator streaming-policy transform`,
  apim: "api/operation api/release api/revision api/schema api/versionset deletedservice nv product/api",
  appconfig: "credential feature/filter identity kv replica revision",
  appservice: "ase domain plan vnet-integration",
  aro: "",
  backup: `container item job policy protectable-item recoveryconfig recoverypoint vault/backup-properties
    vault/encryption vault/identity vault/resource-guard-mapping`,
  batch: `account/identity account/keys account/network-profile/network-rule application/package
    application/summary certificate job/all-statistics job/prep-release-status job/task-counts job-schedule
    location/quotas node/file node/remote-login-settings pool/all-statistics pool/node-counts pool/supported-images
    pool/usage-metrics private-endpoint-connection private-link-resource task/file task/subtask`,
  batchai: "cluster/file cluster/node experiment file-server job/file job/node workspace",
  billing: `account agreement balance customer enrollment-account instruction invoice/section period permission
    policy product profile property role-assignment role-definition subscription transaction`,
  bot: "authsetting directline email facebook kik msteams skype slack sms telegram webchat",
  cache: "",
  capacity: "reservation/group",
  cdn: `custom-domain edge-node endpoint/rule/action endpoint/rule/condition endpoint/waf/policy origin
    origin-group profile waf/policy/custom-rule waf/policy/managed-rule-set/rule-group-override
    waf/policy/rate-limit-rule`,
  cloud: "",
  cognitiveservices: `account/commitment-plan account/deployment account/identity account/keys account/network-rule
    commitment-tier`,
  connection: "",
  consumption: "budget marketplace pricesheet reservation/detail reservation/summary usage",
  container: "",
  cosmosdb: `cassandra/keyspace/throughput cassandra/table/throughput collection database
    gremlin/database/throughput gremlin/graph/throughput identity keys locations mongodb/collection/throughput
    mongodb/database/throughput mongodb/restorable-collection mongodb/restorable-database
    mongodb/restorable-resource mongodb/role/definition mongodb/user/definition network-rule
    private-endpoint-connection private-link-resource restorable-database-account service sql/container/throughput
    sql/database/throughput sql/restorable-container sql/restorable-database sql/restorable-resource
    sql/role/assignment sql/role/definition sql/stored-procedure sql/trigger sql/user-defined-function
    table/throughput`,
  databoxedge: "alert bandwidth-schedule device order",
  deployment: "group mg operation/group operation/mg operation/sub operation/tenant sub tenant",
  "deployment-scripts": "",
  deploymentmanager: "artifact-source rollout service service-topology service-unit step",
  disk: "",
  "disk-access": "",
  "disk-encryption-set": "identity",
  dla: `account/blob-storage account/compute-policy account/data-lake-store account/firewall catalog/assembly
    catalog/credential catalog/database catalog/external-data-source catalog/package catalog/procedure
    catalog/schema catalog/table catalog/table-partition catalog/table-stats catalog/table-type catalog/tvf
    catalog/view job/pipeline job/recurrence`,
  dls: "account/firewall account/network-rule account/trusted-provider fs/access",
  dms: "project/task",
  eventgrid: `domain/event-subscription domain/key domain/topic/event-subscription event-subscription
    extension-topic partner/configuration partner/destination partner/namespace/channel
    partner/namespace/event-channel partner/namespace/key partner/registration partner/topic/event-subscription
    partner/verified-partner system-topic/event-subscription topic/event-subscription topic/key topic-type`,
  eventhubs: `cluster/namespace eventhub/authorization-rule/keys eventhub/consumer-group
    georecovery-alias/authorization-rule/keys namespace/application-group namespace/authorization-rule/keys
    namespace/network-rule namespace/private-endpoint-connection namespace/private-link-resource
    namespace/schema-registry`,
  extension: "",
  feature: "registration",
  functionapp: `config/access-restriction config/appsettings config/container config/hostname config/ssl cors
    deployment/container deployment/slot deployment/source deployment/user function/keys hybrid-connection identity
    keys log/deployment plan vnet-integration`,
  group: "deployment/operation lock",
  hdinsight: "application autoscale/condition azure-monitor host monitor script-action",
  identity: "federated-credential",
  image: "builder/identity builder/validator",
  iot: `central/app/identity central/app/private-endpoint-connection central/app/private-link-resource
    dps/certificate dps/linked-hub dps/policy hub/certificate hub/consumer-group hub/devicestream hub/identity
    hub/message-enrichment hub/policy hub/route hub/routing-endpoint`,
  keyvault: `certificate/contact certificate/issuer/admin certificate/pending key/rotation-policy network-rule
    private-endpoint-connection private-link-resource role/assignment role/definition secret security-domain
    storage/sas-definition`,
  kusto: "cluster database",
  lab: "arm-template artifact artifact-source custom-image environment formula gallery-image secret vm vnet",
  lock: "",
  logicapp: "config/appsettings",
  "managed-cassandra": "cluster datacenter",
  managedapp: "definition",
  managedservices: "assignment definition",
  maps: "account/keys creator map",
  mariadb: `db server/configuration server/firewall-rule server/private-endpoint-connection
    server/private-link-resource server/replica server/vnet-rule server-logs`,
  monitor: `action-group activity-log/alert autoscale/profile autoscale/rule diagnostic-settings/categories
    diagnostic-settings/subscription log-analytics/cluster log-analytics/query-pack/query
    log-analytics/workspace/data-export log-analytics/workspace/linked-service
    log-analytics/workspace/linked-storage log-analytics/workspace/pack log-analytics/workspace/saved-search
    log-analytics/workspace/table log-profiles metrics/alert private-link-scope/private-endpoint-connection
    private-link-scope/private-link-resource private-link-scope/scoped-resource`,
  mysql: `db flexible-server/ad-admin flexible-server/backup flexible-server/db flexible-server/firewall-rule
    flexible-server/identity flexible-server/parameter flexible-server/replica flexible-server/server-logs
    server/ad-admin server/configuration server/firewall-rule server/key server/private-endpoint-connection
    server/private-link-resource server/replica server/vnet-rule server-logs`,
  netappfiles: `account/ad account/backup account/backup-policy pool snapshot/policy subvolume/metadata vault
    volume/backup volume/export-policy volume/quota-rule volume/replication volume-group`,
  network: `application-gateway/address-pool application-gateway/auth-cert application-gateway/client-cert
    application-gateway/frontend-ip application-gateway/frontend-port application-gateway/http-listener
    application-gateway/http-settings application-gateway/identity application-gateway/listener
    application-gateway/private-link/ip-config application-gateway/probe application-gateway/redirect-config
    application-gateway/rewrite-rule/condition application-gateway/rewrite-rule/set application-gateway/root-cert
    application-gateway/routing-rule application-gateway/rule application-gateway/settings
    application-gateway/ssl-cert application-gateway/ssl-policy/predefined application-gateway/ssl-profile
    application-gateway/url-path-map/rule application-gateway/waf-config
    application-gateway/waf-policy/custom-rule/match-condition
    application-gateway/waf-policy/managed-rule/exclusion/rule-set
    application-gateway/waf-policy/managed-rule/rule-set application-gateway/waf-policy/policy-setting asg
    cross-region-lb/address-pool/address cross-region-lb/frontend-ip cross-region-lb/probe cross-region-lb/rule
    custom-ip/prefix ddos-protection dns/record-set/a dns/record-set/aaaa dns/record-set/caa dns/record-set/cname
    dns/record-set/mx dns/record-set/ns dns/record-set/ptr dns/record-set/soa dns/record-set/srv dns/record-set/txt
    dns/zone express-route/auth express-route/gateway/connection express-route/peering/connection/ipv6-config
    express-route/peering/peer-connection express-route/port/identity express-route/port/link
    express-route/port/location lb/address-pool/address lb/address-pool/tunnel-interface lb/frontend-ip
    lb/inbound-nat-pool lb/inbound-nat-rule lb/outbound-rule lb/probe lb/rule local-gateway nat/gateway
    nic/ip-config nsg/rule private-dns/link/vnet private-dns/record-set/a private-dns/record-set/aaaa
    private-dns/record-set/cname private-dns/record-set/mx private-dns/record-set/ptr private-dns/record-set/soa
    private-dns/record-set/srv private-dns/record-set/txt private-dns/zone private-endpoint/asg
    private-endpoint/dns-zone-group private-endpoint/ip-config private-endpoint-connection private-link-resource
    private-link-service/connection profile public-ip/prefix route-filter/rule route-table/route routeserver/peering
    security-partner-provider service-endpoint/policy service-endpoint/policy-definition traffic-manager/endpoint
    traffic-manager/profile virtual-appliance/site virtual-appliance/sku vnet/peering vnet/subnet vnet-gateway/aad
    vnet-gateway/ipsec-policy vnet-gateway/nat-rule vnet-gateway/packet-capture vnet-gateway/vpn-client/ipsec-policy
    vpn-connection/ipsec-policy vpn-connection/packet-capture vpn-connection/shared-key vrouter/peering
    watcher/connection-monitor/endpoint watcher/connection-monitor/output
    watcher/connection-monitor/test-configuration watcher/connection-monitor/test-group watcher/flow-log
    watcher/packet-capture watcher/troubleshooting`,
  policy: `assignment/identity assignment/non-compliance-message attestation definition event exemption metadata
    remediation/deployment set-definition state`,
  postgres: `db flexible-server/ad-admin flexible-server/backup flexible-server/db flexible-server/firewall-rule
    flexible-server/identity flexible-server/migration flexible-server/parameter flexible-server/replica
    server/ad-admin server/configuration server/firewall-rule server/key server/private-endpoint-connection
    server/private-link-resource server/replica server/vnet-rule server-logs`,
  ppg: "",
  "private-link": "association",
  provider: "operation permission",
  redis: "firewall-rules identity patch-schedule server-link",
  relay: "hyco/authorization-rule/keys namespace/authorization-rule/keys wcfrelay/authorization-rule/keys",
  resource: "link lock",
  resourcemanagement: "private-link",
  "restore-point": "collection",
  role: "assignment definition",
  search: `admin-key private-endpoint-connection private-link-resource query-key service
    shared-private-link-resource`,
  security: `adaptive-application-controls adaptive_network_hardenings alert alerts-suppression-rule
    allowed_connections assessment assessment-metadata atp/cosmosdb atp/storage auto-provisioning-setting automation
    contact discovered-security-solution external-security-solution iot-alerts iot-analytics iot-recommendations
    iot-solution jit-policy location pricing regulatory-compliance-assessments regulatory-compliance-controls
    regulatory-compliance-standards secure-score-control-definitions secure-score-controls secure-scores
    security-solutions security-solutions-reference-data setting sub-assessment task topology va/sql/baseline
    va/sql/results va/sql/scans workspace-setting`,
  servicebus: `georecovery-alias/authorization-rule/keys migration namespace/authorization-rule/keys
    namespace/network-rule namespace/private-endpoint-connection namespace/private-link-resource
    queue/authorization-rule/keys topic/authorization-rule/keys topic/subscription/rule`,
  sf: `application application-type/version cluster managed-application managed-application-type/version
    managed-cluster managed-node-type managed-service service`,
  sig: "gallery-application/version image-definition image-version share",
  signalr: "cors custom-certificate custom-domain identity key network-rule upstream",
  snapshot: "",
  sql: `db/advanced-threat-protection-setting db/audit-policy db/classification/recommendation db/geo-backup
    db/ledger-digest-uploads db/ltr-backup db/ltr-policy db/op db/replica db/str-policy db/tde db/threat-policy dw
    elastic-pool/op failover-group instance-failover-group instance-pool mi/ad-admin
    mi/advanced-threat-protection-setting mi/dtc mi/endpoint-cert mi/key mi/link mi/op mi/partner-cert mi/tde-key
    midb/advanced-threat-protection-setting midb/log-replay midb/ltr-backup midb/ltr-policy
    midb/short-term-retention-policy recoverable-midb server/ad-admin server/advanced-threat-protection-setting
    server/audit-policy server/conn-policy server/dns-alias server/firewall-rule server/ipv6-firewall-rule
    server/key server/ms-support/audit-policy server/outbound-firewall-rule server/tde-key server/vnet-rule stg
    virtual-cluster vm/group/ag-listener`,
  sshkey: "",
  staticwebapp: "appsettings backends enterprise-edge environment functions hostname identity secrets users",
  storage: `account/blob-inventory-policy account/blob-service-properties account/encryption-scope
    account/file-service-properties account/keys account/local-user account/management-policy account/network-rule
    account/or-policy/rule account/private-endpoint-connection account/private-link-resource blob/metadata
    blob/service-properties/delete-policy container/immutability-policy container/legal-hold container/metadata
    container/policy container-rm cors directory/metadata entity file/metadata fs/access fs/directory/metadata
    fs/file/metadata fs/metadata fs/service-properties logging metrics queue/metadata queue/policy share/metadata
    share/policy share-rm table/policy`,
  synapse: `data-flow dataset integration-runtime integration-runtime-node kql-script
    kusto/attached-database-configuration kusto/data-connection kusto/database kusto/database-principal-assignment
    kusto/pool kusto/pool-principal-assignment kusto-operation link-connection linked-service
    managed-private-endpoints notebook pipeline pipeline-run role/assignment role/definition role/scope spark/job
    spark/pool spark/session spark/statement spark-job-definition sql/ad-admin sql/audit-policy
    sql/pool/audit-policy sql/pool/classification/recommendation sql/pool/tde sql/pool/threat-policy sql-script
    trigger workspace/firewall-rule workspace/key workspace/managed-identity workspace-package`,
  tag: "",
  term: "",
  ts: "",
  vm: `application availability-set boot-diagnostics diagnostics encryption extension/image host/group identity
    image/terms monitor/log monitor/metrics nic run-command secret unmanaged-disk`,
  vmss: "application diagnostics encryption extension/image identity nic rolling-upgrade run-command",
  webapp: `auth config/access-restriction config/appsettings config/backup config/connection-string
    config/container config/hostname config/snapshot config/ssl config/storage-account connection cors deleted
    deployment/container deployment/slot deployment/source deployment/user hybrid-connection identity log/deployment
    traffic-routing vnet-integration webjob/continuous webjob/triggered`,
};
