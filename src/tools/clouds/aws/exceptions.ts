// Operations that are named like reads but do more. They are listed by service, because the same name can be harmless
// in another service.

type Operations = Readonly<Record<string, string>>;

/** Operations that save their response in the file that an operand names. */
export const AWS_DOWNLOADS: Operations = {
  apigateway: "get-export get-sdk",
  appconfig: "get-configuration get-hosted-configuration-version",
  appconfigdata: "get-latest-configuration",
  appsync: "get-introspection-schema",
  cloudfront: "get-connection-function get-function",
  codeartifact: "get-package-version-asset",
  codeguruprofiler: "get-profile",
  datazone: "get-lineage-event",
  ebs: "get-snapshot-block",
  gamelift: "get-game-session-log",
  "geo-maps": "get-glyphs get-sprites get-static-map get-style-descriptor get-tile",
  glacier: "get-job-output",
  "iot-data": "get-thing-shadow",
  iotwireless: "get-position-estimate get-resource-position",
  "kinesis-video-archived-media": "get-clip get-media-for-fragment-list",
  "kinesis-video-media": "get-media",
  lakeformation: "get-work-unit-results",
  location: "get-map-glyphs get-map-sprites get-map-style-descriptor get-map-tile",
  medialive: "describe-input-device-thumbnail",
  "mediastore-data": "get-object",
  "medical-imaging": "get-image-frame get-image-set-metadata",
  omics: "get-read-set get-reference",
  s3api: "get-object get-object-annotation get-object-torrent",
  "sagemaker-geospatial": "get-tile",
  schemas: "get-code-binding-source",
  tnb: `get-sol-function-package-content get-sol-function-package-descriptor get-sol-network-package-content
    get-sol-network-package-descriptor`,
  workmailmessageflow: "get-raw-message-content",
};

/** Operations that create something, send a message or start billable work. */
export const AWS_CHANGES: Operations = {
  "bedrock-agentcore": "get-agent-card",
  "cognito-identity": "get-id",
  "cognito-idp": "get-user-attribute-verification-code",
  frauddetector: "get-event-prediction",
  imagebuilder: "get-marketplace-resource",
  importexport: "get-shipping-label",
  "marketplace-reporting": "get-buyer-dashboard",
  mediaconvert: "describe-endpoints",
  "payment-cryptography": "get-certificate-signing-request get-parameters-for-export get-parameters-for-import",
  sagemaker: "get-scaling-configuration-recommendation",
  socialmessaging: "get-whatsapp-message-media",
  stepfunctions: "get-activity-task",
  taxsettings: "get-tax-registration-document",
  xray: "get-sampling-targets",
};

/**
 * Operations whose response can include a key, a password, a signed URL, environment variables, a start script, or
 * headers and settings that the service's model marks as sensitive.
 */
export const AWS_SECRET_RESPONSES: Operations = {
  amplify: "get-app get-artifact-url get-branch get-job get-webhook list-apps list-branches list-webhooks",
  amplifybackend: "get-backend-auth",
  amplifyuibuilder: "get-codegen-job",
  apprunner: "describe-service",
  appsync: "get-graphql-api-environment-variables list-api-keys",
  artifact: "get-report get-term-for-report",
  auditmanager: "get-assessment-report-url",
  autoscaling: "describe-launch-configurations",
  "bedrock-agent-runtime": "get-document-content",
  "bedrock-agentcore-control": "get-agent-runtime get-dataset get-gateway-target get-harness",
  chime: "get-bot get-events-configuration list-bots",
  "chime-sdk-identity": "describe-app-instance-user-endpoint",
  "chime-sdk-media-pipelines": "get-media-pipeline",
  "chime-sdk-meetings": "get-attendee list-attendees",
  cloudcontrol: "get-resource list-resources",
  cloudfront: `get-distribution get-distribution-config list-distributions list-distributions-by-anycast-ip-list-id
    list-distributions-by-connection-function list-distributions-by-connection-mode
    list-distributions-by-realtime-log-config list-distributions-by-trust-store list-distributions-by-web-acl-id`,
  cloudhsmv2: "describe-clusters",
  codebuild: "batch-get-projects",
  codepipeline: "get-job-details get-third-party-job-details list-webhooks",
  "cognito-idp": `describe-identity-provider describe-user-import-job describe-user-pool-client
    get-identity-provider-by-identifier list-user-import-jobs`,
  connect: "get-attached-file get-prompt-file",
  connecthealth: "get-patient-insights-job",
  connectparticipant: "get-attachment",
  "customer-profiles": "get-upload-job-path",
  dataexchange: "get-asset get-job list-jobs list-revision-assets",
  datazone: "get-connection get-notebook-export list-connections",
  devicefarm: `get-job get-remote-access-session get-run get-upload list-artifacts list-jobs
    list-remote-access-sessions list-runs list-samples list-test-grid-session-artifacts list-uploads`,
  "devops-agent": "get-service list-services list-webhooks",
  directconnect: "describe-router-configuration describe-virtual-interfaces",
  discovery: "describe-export-configurations describe-export-tasks",
  dms: "describe-endpoints describe-replication-task-assessment-results",
  ds: "describe-directories",
  ec2: `describe-bundle-tasks describe-conversion-tasks describe-import-image-tasks describe-import-snapshot-tasks
    describe-launch-template-versions describe-spot-fleet-requests describe-spot-instance-requests
    describe-verified-access-trust-providers describe-vpn-connections get-launch-template-data
    get-vpn-connection-device-sample-configuration`,
  ecr: "get-download-url-for-layer",
  eks: "describe-eks-anywhere-subscription list-eks-anywhere-subscriptions",
  elasticbeanstalk: "describe-configuration-settings",
  emr: "describe-cluster",
  "emr-containers": `describe-job-run describe-job-template describe-managed-endpoint list-job-runs list-job-templates
    list-managed-endpoints`,
  "emr-serverless": "get-application get-job-run get-session",
  events: "describe-connection",
  evs: "get-environment",
  firehose: "describe-delivery-stream",
  gamelift: "describe-fleet-events get-game-session-log-url get-player-connection-details",
  gameliftstreams: "list-stream-urls",
  glue: "batch-get-jobs get-connection get-connections get-job get-jobs",
  grafana: "describe-workspace list-workspaces",
  greengrassv2: "get-component-version-artifact",
  iam: "list-virtual-mfa-devices",
  inspector2: "get-cis-scan-report get-code-security-integration",
  interconnect: "get-connection",
  invoicing: "get-invoice-pdf get-procurement-portal-preference",
  iot: "get-registration-code get-topic-rule",
  "iot-managed-integrations": "get-account-association get-managed-thing list-discovered-devices",
  iotdeviceadvisor: "get-suite-run-report",
  iotsitewise: "describe-pipeline describe-pipeline-execution describe-portal describe-task",
  iotwireless: "get-wireless-device",
  ivs: "batch-get-channel get-channel get-stream-session",
  "ivs-realtime": "get-ingest-configuration",
  kafkaconnect: "describe-connector describe-connector-operation describe-worker-configuration",
  kms: "get-parameters-for-import",
  lambda: `get-function get-function-configuration get-layer-version get-layer-version-by-arn list-functions
    list-versions-by-function`,
  "lambda-microvms": "get-microvm-image-version list-microvm-image-versions",
  "lex-models": "get-bot-channel-association get-bot-channel-associations get-export",
  "lexv2-models": `describe-bot-recommendation describe-export describe-test-set-discrepancy-report
    get-test-execution-artifacts-url`,
  location: "describe-key",
  mailmanager: "get-address-list-import-job get-archive-message list-address-list-import-jobs",
  managedblockchain: "get-accessor",
  "marketplace-agreement": "get-agreement-entitlements",
  medialive: "describe-channel",
  mediapackage: "describe-channel list-channels",
  mwaa: "get-environment",
  pinpoint: "get-baidu-channel get-gcm-channel",
  pipes: "describe-pipe",
  pricing: "get-price-list-file-url",
  qbusiness: "get-document-content",
  qconnect: "get-content get-import-job get-message-template get-next-message list-messages",
  quicksight: `describe-asset-bundle-export-job describe-asset-bundle-import-job
    describe-dashboard-snapshot-job-result`,
  "security-ir": "get-case-attachment-download-url",
  securityagent: `batch-get-code-reviews batch-get-findings batch-get-pentest-jobs batch-get-pentests
    batch-get-threat-models`,
  securityhub: "get-findings",
  sesv2: "get-export-job get-import-job",
  snowball: "describe-job describe-return-shipping-label get-job-manifest get-job-unlock-code get-software-updates",
  socialmessaging: "list-whatsapp-flow-assets",
  ssm: `describe-automation-executions get-automation-execution get-deployable-patch-snapshot-for-instance
    get-patch-baseline`,
  support: "get-attachment-download-link get-attachment-upload-links",
  taxsettings: "get-tax-registration list-tax-registrations",
  transcribe: `get-call-analytics-job get-medical-transcription-job get-medical-vocabulary get-transcription-job
    get-vocabulary get-vocabulary-filter`,
  translate: "get-parallel-data get-terminology",
  wafv2: "list-api-keys",
  wickr: "get-oidc-info get-opentdf-config list-security-group-users list-users",
  wisdom: "get-content get-import-job",
  "workspaces-thin-client": "get-environment list-environments",
  "workspaces-web": "get-identity-provider",
};
