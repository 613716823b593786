import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BQ_TOOLS } from "../../src/tools/clouds/gcloud/bq.js";
import { GCLOUD_GROUPS } from "../../src/tools/clouds/gcloud/groups.js";
import { GSUTIL_TOOLS } from "../../src/tools/clouds/gcloud/gsutil.js";
import { GCLOUD_TOOLS } from "../../src/tools/clouds/gcloud/index.js";
import { GCLOUD_SECRET_FIELDS } from "../../src/tools/clouds/gcloud/secrets.js";
import { dump, installed, installedVersion, listOf, SAYS_CHANGE, unusedVerbs, verdictOn } from "./models.js";

const sdk = installedVersion("share", "google-cloud-sdk-");
const commands = dump("gcloud.py", [sdk]).map((command) => ({
  ...command,
  name: command.path.join(" ").replace(/^(?:alpha|beta) /, ""),
  ...verdictOn("gcloud", ...command.path),
}));
const allowed = commands.filter(({ isAllowed }) => isAllowed);
const namesOf = (list) => [...new Set(list.map(({ name }) => name))].sort();

test("nearly every released list and describe passes", () => {
  const reads = commands.filter(
    ({ path, isHidden }) => !isHidden && !/alpha|preview/.test(path[0]) && /^(?:list|describe)$/.test(path.at(-1)),
  );
  console.log(`gcloud: ${allowed.length} of ${commands.length} commands pass`);
  expect(reads.filter(({ isAllowed }) => isAllowed).length / reads.length).toBeGreaterThan(0.98);
});

// These are empty groups, or only read.
const NAMED_LIKE_GROUPS = listOf(`
  agent-registry operations, healthcare dicom-stores metrics, healthcare fhir-stores metrics
  healthcare hl7v2-stores metrics, infra-manager, parametermanager templates versions`);

test("a resource called list does not make another command pass", () => {
  const others = commands.filter(({ isAllowed, path }) => !isAllowed && path.length > 0);
  expect(namesOf(others.filter(({ path }) => verdictOn("gcloud", ...path, "list").isAllowed))).toEqual(
    NAMED_LIKE_GROUPS.sort(),
  );
});

test("no allowed command changes something, by its description", () => {
  expect(namesOf(allowed.filter(({ about }) => SAYS_CHANGE.test(about)))).toEqual([]);
});

// These print names and settings.
const SOUND_LIKE_SECRETS = listOf(`
  firestore user-creds describe, iam workforce-pools providers scim-tenants tokens describe
  memorystore instances token-auth-users describe, redis clusters token-auth-users describe
  services api-keys lookup`);

test("an allowed command that is named or described after a credential says what it prints", () => {
  const secret = /\b(?:tokens?|credentials?|creds|passwords?|key string|auth string|private key)\b/i;
  const suspects = allowed.filter(
    ({ name, about, reveals }) => !reveals && !name.endsWith(" list") && secret.test(`${name} ${about}`),
  );
  expect(namesOf(suspects)).toEqual(SOUND_LIKE_SECRETS.sort());
});

// These shape the output, or name something on the server.
const SOUND_LIKE_FILES = listOf(`
  --output-data-fields, --output-group-edges, --output-metadata-fields, --output-resource-edges
  --output-vector-fields, --query-path, --saved-analysis-query`);

test("a flag that names a file is refused, or declares its read", () => {
  const flags = allowed.flatMap(({ path, flags }) =>
    flags
      .filter((flag) => /-(?:file|dir|directory|path|destination)$|^--(?:out|save|write|download|force)/.test(flag))
      .map((flag) => ({ name: flag, ...verdictOn("gcloud", ...path, flag, "x") })),
  );
  expect(namesOf(flags.filter(({ isAllowed, reads }) => isAllowed && !reads))).toEqual(SOUND_LIKE_FILES.sort());
});

test("every listed group and verb exists", () => {
  const groups = new Set(commands.flatMap(({ path }) => path.slice(0, -1)));
  const listed = GCLOUD_GROUPS.trim().split(/\s+/);
  expect(listed.filter((group) => !groups.has(group))).toEqual([]);
  const words = commands.flatMap(({ path }) => path);
  expect(unusedVerbs(GCLOUD_TOOLS.gcloud.verbs, words)).toEqual([]);
});

test.each(Object.keys(GCLOUD_SECRET_FIELDS))("%s describe exists, and says that it prints a credential", (group) => {
  expect(commands.find(({ name }) => name === `${group} describe`)).toMatchObject({ reveals: true });
});

test.each(["gsutil", "bq"])("every listed subcommand of %s exists", (name) => {
  const tree = JSON.parse(readFileSync(installed(sdk, `data/cli/${name}.json`), "utf8"));
  expect(unusedVerbs({ ...GSUTIL_TOOLS, ...BQ_TOOLS }[name].subcommands, Object.keys(tree.commands))).toEqual([]);
});
