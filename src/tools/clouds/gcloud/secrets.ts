/** The top-level fields that can hold a credential, by group, as the API's message types define them. */
export const GCLOUD_SECRET_FIELDS: Readonly<Record<string, string>> = {
  "apigee applications": "credentials",
  "builds connections": "githubEnterpriseConfig",
  "compute vpn-tunnels": "sharedSecret sharedSecretHash",
  "container clusters": "masterAuth",
  "datastream connection-profiles": `dataverseProfile forwardSshConnectivity mongodbProfile mysqlProfile oracleProfile
    postgresqlProfile salesforceMarketingCloudProfile salesforceProfile serviceNowProfile sqlServerProfile workdayProfile`,
  "deployment-manager type-providers": "credential",
  "eventarc channel-connections": "activationToken",
  "eventarc channels": "activationToken",
  "monitoring uptime": "httpCheck",
  "netapp active-directories": "password",
  "netapp volumes": "cacheParameters",
  "netapp volumes replications": "hybridPeeringDetails",
  "network-connectivity transports": "generatedActivationKey providedActivationKey",
  "scheduler jobs": "appEngineHttpTarget httpTarget",
  tasks: "appEngineHttpRequest httpRequest",
  "vmware private-clouds hcx activationkeys": "activationKey",
};

/** The groups whose `list` prints those fields without being asked. The others print a table that leaves them out. */
export const GCLOUD_FULL_LISTS: readonly string[] = [
  "monitoring uptime",
  "netapp active-directories",
  "netapp volumes replications",
  "vmware private-clouds hcx activationkeys",
];
