/** The last words of commands that print keys or the values of settings, although their verb is `list` or `show`. */
export const AZURE_SECRET_COMMANDS = `
  keys/list admin-key/show query-key/list shared-key/show secrets/list appsettings/list connection-string/list
  acr/credential/show appconfig/credential/list appconfig/kv/list appconfig/kv/show appconfig/revision/list
  topic/key/list domain/key/list namespace/key/list signalr/key/list keyvault/secret/show lab/secret/show
  webapp/auth/show config/container/show config/storage-account/list config/backup/list config/backup/show
  express-route/auth/list express-route/auth/show vpn-connection/show job/file/list hub/policy/list hub/policy/show
  dps/policy/list dps/policy/show linked-hub/list linked-hub/show`;

/** The groups whose `list` and `show` print, among other things, a key, a password or a signed address. */
export const AZURE_SECRET_RESOURCES = `
  ams/live-event batch/job batch/job-schedule batch/pool batch/task batchai/cluster batchai/job bot/authsetting
  deploymentmanager/artifact-source dms/project dms/project/task lab/artifact-source lab/formula monitor/action-group
  network/express-route network/express-route/gateway network/express-route/gateway/connection
  network/express-route/peering network/express-route/peering/connection network/vnet-gateway network/vpn-connection
  signalr/upstream synapse/linked-service vm/run-command vmss/run-command webapp/log`;
