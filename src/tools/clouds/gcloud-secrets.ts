/** The groups whose resources can hold a credential, each with the top-level fields that do, by the API's messages. */
export const GCLOUD_DISCLOSURES: Readonly<Record<string, string>> = {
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
