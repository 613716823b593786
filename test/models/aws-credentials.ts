// Which members of an AWS response may hold a credential.
import { listOf } from "./models.js";

const SECRET_NAME =
  /(?:passw(?:or)?d|passphrase|passworddata|secret(?:string|value|binary)?|credentials?|tokens?|userdata|connectionstrings?|seed|(?:private|shared|api|stream|auth|secret|access|activation|license|session|app|signing)key|(?:activation|registration|auth|authorization|access|invite|unlock)code|(?:signed|download|upload|webhook)\w*(?:ur[li]|link))$/i;
// These page through results, make a request idempotent or name a revision.
const BOOKKEEPING =
  /(?:next|page|pagination|continuation|client|request|idempotency|change|lock|update|sync|sequence|conditional|forward|backward|prev|version|revision|creation|starting)\w*token$/i;
// Most of what the models mark as sensitive is personal data or prose. These are the names that can carry more.
const SENSITIVE_CARRIER =
  /(?:key|material|pem|png|ur[li]|link|endpoint|headers|headervalue|environmentvariables|configuration(?:options)?|properties(?:filecontent)?|(?:header|query\w*|custom)parameters|policysignature)$/i;
const ADDRESS = /(?:ur[li]s?|link|location)$/i;
const EXPIRES = /\b(?:temporary (?:UR[LI]|link)|valid for \d|download link|URL (?:to|where .* can be) download)/i;

/** Words for an address that gives access to whoever has it. */
export const SIGNED_ADDRESS = /\bpre-?signed\b|\bsigned (?:\w+ ){0,3}(?:UR[LI]|link)\b/i;

/** Judges a member by its name, its description, and whether the model marks it as sensitive. */
export function mayBeCredential({ name, about, isSensitive }) {
  if (BOOKKEEPING.test(name)) return false;
  if (SECRET_NAME.test(name) || (isSensitive && SENSITIVE_CARRIER.test(name))) return true;
  return about.includes("client_secret") || (ADDRESS.test(name) && (SIGNED_ADDRESS.test(about) || EXPIRES.test(about)));
}

/** The members that look like credentials and are none, by service. The list is model-labelled. */
export const HARMLESS_MEMBERS = [
  // They hold the name, ARN or path under which a secret is kept.
  `
    apigateway authorizerCredentials, apigateway credentials, appmesh privateKey, codebuild credential
    datasync AccessKey, ec2 SqlServerCredentials, fsx DomainJoinServiceAccountSecret, iot secretKey
    kendra Credentials, mediaconvert CertificateSecret, mediapackage CdnIdentifierSecret
    mediapackage-vod CdnIdentifierSecret`,
  // Requests share the shape, and a response masks the value or leaves it out.
  `
    appstream AccountPassword, datasync Password, docdb MasterUserPassword, elbv2 ClientSecret, fsx FsxAdminPassword
    lightsail masterUserPassword, neptune MasterUserPassword, rds MasterUserPassword, redshift MasterUserPassword`,
  // They name an offer, a revision or a step, and give no access without the caller's own credentials.
  `
    bedrock offerToken, codepipeline token, configservice ResultToken, ec2 PurchaseToken, entityresolution token
    lakeformation WorkUnitToken, sagemaker CallbackToken, servicecatalog PortfolioShareToken
    workspaces RegistrationCode`,
  // They are meant to be published, in DNS or on a web page.
  `
    iotwireless ApplicationServerPublicKey, pinpoint-email Tokens, securityagent token, ses DkimTokens
    ses VerificationToken, sesv2 Tokens`,
  // They are addresses without a signature.
  `
    account WebsiteUrl, bedrock-agent connectionString, customer-profiles ImageLink, customer-profiles Link
    datazone actionLink, identitystore ProfileUrl, odb allConnectionStrings, partnercentral-selling WebsiteUrl
    quicksight OAuthAuthorizationEndpointUrl, quicksight OAuthTokenEndpointUrl, quicksight Url, sesv2 WebsiteURL
    workdocs WebUrl, workspaces ConnectionString`,
  // They are settings or the user's own data.
  `
    backupsearch ObjectKey, bedrock-agent key, devops-guru LogAnomalyToken, glue StatisticProperties
    imagebuilder httpTokens, iot-managed-integrations properties, location GeofenceProperties
    location PositionProperties`,
  // Only a cluster outside AWS has this one, while it is being registered, and `describe-cluster` is an everyday read.
  `
    eks activationCode`,
].flatMap(listOf);
