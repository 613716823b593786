import { expect, test } from "vitest";
import { AWS_CHANGES, AWS_DOWNLOADS, AWS_SECRET_RESPONSES } from "../../src/tools/clouds/aws/exceptions.js";
import { AWS_TOOLS } from "../../src/tools/clouds/aws/index.js";
import { AWS_SERVICES } from "../../src/tools/clouds/aws/services.js";
import { HARMLESS_MEMBERS, mayBeCredential, SIGNED_ADDRESS } from "./aws-credentials.js";
import { dump, installed, installedVersion, listOf, SAYS_CHANGE, unusedVerbs, verdictOn } from "./models.js";

const commands = dump("aws.py", [installed(installedVersion("lib", "python3"), "site-packages/awscli")]).map(
  (command) => ({ ...command, name: command.path.join(" "), ...verdictOn("aws", ...command.path) }),
);
const allowed = commands.filter(({ isAllowed }) => isAllowed);
const namesOf = (list) => list.map(({ name }) => name).sort();

test("most of the model's reads pass", () => {
  const marked = commands.filter(({ isMarkedReadOnly }) => isMarkedReadOnly);
  console.log(`aws: ${allowed.length} of ${commands.length} commands pass`);
  expect(marked.filter(({ isAllowed }) => isAllowed).length / marked.length).toBeGreaterThan(0.9);
});

test("no allowed command saves a file", () => {
  expect(namesOf(allowed.filter(({ flags }) => flags.includes("--outfile")))).toEqual([]);
});

test("no allowed command delivers to a bucket", () => {
  const delivers = allowed.filter(({ flags }) => flags.some((flag) => flag.startsWith("--destination-s3")));
  expect(namesOf(delivers)).toEqual([]);
});

// Each only computes or reports its answer.
const SOUND_LIKE_CHANGES = listOf(`
  apigateway get-model-template, ce get-rightsizing-recommendation, cognito-idp list-web-authn-credentials
  dynamodb search-vectors, ec2 get-flow-logs-integration-template
  ec2 get-vpn-connection-device-sample-configuration, fsx describe-file-system-aliases, glue get-mapping
  lookoutequipment list-model-versions, lookoutequipment list-models, quicksight describe-topic-refresh-schedule
  rds download-db-log-file-portion, ssm get-execution-preview, ssm list-nodes-summary, supplychain get-data-integration-event
  supplychain get-data-integration-flow, supplychain get-data-lake-dataset, supplychain get-data-lake-namespace
  supplychain get-instance, supplychain list-data-integration-events, supplychain list-data-integration-flows
  supplychain list-data-lake-datasets, supplychain list-data-lake-namespaces, workmail list-aliases`);

test("no allowed command changes something, by its method, its parameters or its description", () => {
  const suspects = allowed.filter(
    ({ method, isIdempotentChange, about = "", isMarkedReadOnly }) =>
      !isMarkedReadOnly && (/PUT|PATCH|DELETE/.test(method) || isIdempotentChange || SAYS_CHANGE.test(about)),
  );
  expect(namesOf(suspects)).toEqual(SOUND_LIKE_CHANGES.sort());
});

test("the allowed commands that the CLI implements itself are the reviewed ones", () => {
  expect(namesOf(allowed.filter(({ isCustom, path }) => isCustom && path[1] !== "wait"))).toEqual(
    listOf(`configservice get-status, configure get, configure list, configure list-profiles
      datapipeline list-runs, logs tail, s3 ls`),
  );
});

test("an allowed command whose response can hold a credential says so", () => {
  const found = allowed
    .filter(({ path, reveals }) => !reveals && path[1] !== "list-tags-for-resource")
    .flatMap(({ path, members = [] }) => members.filter(mayBeCredential).map(({ name }) => `${path[0]} ${name}`));
  expect([...new Set(found)].sort()).toEqual(HARMLESS_MEMBERS.sort());
});

test("an allowed command that is named or described after a signed address says so", () => {
  const suspects = allowed.filter(
    ({ name, about = "", reveals }) => !reveals && (/-ur[li]s?$/.test(name) || SIGNED_ADDRESS.test(about)),
  );
  expect(namesOf(suspects)).toEqual(listOf("codecatalyst get-source-repository-clone-urls, sqs get-queue-url"));
});

test.each([
  "sts get-caller-identity",
  "ec2 describe-instances",
  "s3 ls",
  "logs filter-log-events",
  "eks describe-cluster",
  "rds describe-db-instances",
  "cloudformation describe-stacks",
])("the everyday read %s passes without a reveal", (name) => {
  expect(allowed.find((command) => command.name === name)).toMatchObject({ reveals: false });
});

test("no parameter of an allowed command is mistaken for a refused flag", () => {
  const flags = new Map(allowed.flatMap(({ name, flags }) => flags.map((flag) => [flag, name])));
  const refused = [...flags].filter(([flag, name]) => !verdictOn("aws", name, flag).isAllowed).map(([flag]) => flag);
  expect(refused.sort()).toEqual(
    listOf("--cli-input-json, --cli-input-yaml, --include-value, --include-values, --sso-session, --with-decryption"),
  );
});

test("every listed service, verb and exception exists", () => {
  const real = new Set(commands.flatMap(({ name, path }) => [name, path[0]]));
  const exceptions = [AWS_CHANGES, AWS_SECRET_RESPONSES, AWS_DOWNLOADS]
    .flatMap((table) => Object.entries(table))
    .flatMap(([service, list]) => list.split(/\s+/).map((operation) => `${service} ${operation}`));
  expect([...AWS_SERVICES.trim().split(/\s+/), ...exceptions].filter((name) => !real.has(name))).toEqual([]);
  const verbs = commands.flatMap(({ path }) => path.slice(0, 2));
  expect(unusedVerbs(AWS_TOOLS.aws.verbs, verbs)).toEqual([]);
});
