import { expect, test } from "vitest";
import { AZURE_GROUPS } from "../../src/tools/clouds/az/groups.js";
import { AZ_TOOLS } from "../../src/tools/clouds/az/index.js";
import { AZURE_SECRET_COMMANDS, AZURE_SECRET_RESOURCES } from "../../src/tools/clouds/az/secrets.js";
import { dump, installed, listOf, SAYS_CHANGE, unusedVerbs, verdictOn } from "./models.js";

installed("/usr/bin/az");
const commands = dump("az.py").map((command) => ({
  ...command,
  name: command.path.join(" "),
  flags: command.flags ?? [],
  ...verdictOn("az", ...command.path),
}));
const allowed = commands.filter(({ isAllowed }) => isAllowed);
const namesOf = (list) => [...new Set(list.map(({ name }) => name))].sort();

test("nearly every list and show passes", () => {
  const reads = commands.filter(({ path }) => /^(?:list|show)$/.test(path.at(-1)));
  console.log(`az: ${allowed.length} of ${commands.length} commands pass`);
  expect(reads.filter(({ isAllowed }) => isAllowed).length / reads.length).toBeGreaterThan(0.95);
});

test("a resource called list does not make another command pass", () => {
  const others = commands.filter(({ isAllowed }) => !isAllowed);
  expect(namesOf(others.filter(({ name }) => verdictOn("az", name, "list").isAllowed))).toEqual([]);
});

test("no allowed command changes something, by its description or the operation that it calls", () => {
  const changes = /(?:^|\.)(?:begin_)?(?:create|update|delete|set|generate|regenerate|download|install)_/;
  const suspects = allowed.filter(({ about, operation }) => SAYS_CHANGE.test(about) || changes.test(operation));
  expect(namesOf(suspects)).toEqual(listOf(`vm monitor log show, webapp log tail`));
});

// These print names, settings or public keys.
const SOUND_LIKE_SECRETS = listOf(`
  acr task credential, acr token, ad app credential, ad app federated-credential, ad sp credential, afd secret
  ams content-key-policy, dla catalog credential, identity federated-credential, keyvault key
  keyvault key rotation-policy, keyvault secret, keyvault storage sas-definition, lab secret, mysql server key
  network vpn-connection, postgres server key, sql mi key, sql mi tde-key, sql server key, sql server tde-key
  sshkey, staticwebapp hostname, synapse workspace key, vm secret`);

test("no allowed command is named or described after a credential", () => {
  const secret = /\b(?:keys?|secrets?|credentials?|passwords?|tokens?|connection.strings?|sas)\b/i;
  const suspects = allowed.filter(({ name, about, operation }) =>
    secret.test(`${name} ${about} ${operation.replaceAll("_", " ")}`.replace(/key ?vault/gi, "")),
  );
  // The review is by group, whose commands print the same objects.
  const groups = suspects.map(({ path }) => ({ name: path.slice(0, -1).join(" ") }));
  expect(namesOf(groups)).toEqual(SOUND_LIKE_SECRETS.sort());
});

// These name something on the server.
const SOUND_LIKE_FILES = listOf(`
  --exclude-dir, --name, --saved-search-name, -n`);

test("a flag that names a file or a server, or asks for secrets, is refused under each of its names", () => {
  const risky =
    /-(?:file|filepath|dir|destination|endpoint|connection-string|secrets|secure-properties|auth|refresh|yes)$|^--(?:save|write|download|force|generate)/;
  const flags = allowed.flatMap(({ name, flags }) =>
    flags
      .filter((names) => names.some((flag) => risky.test(flag)))
      .flat()
      .filter((flag) => verdictOn("az", name, flag, "x").isAllowed),
  );
  expect([...new Set(flags)].sort()).toEqual(SOUND_LIKE_FILES.sort());
});

test("every listed group, verb and exception exists", () => {
  const real = new Set(commands.map(({ path }) => path.slice(0, -1).join("/")));
  const listed = Object.entries(AZURE_GROUPS).flatMap(([service, groups]) =>
    groups.split(/\s+/).map((group) => (group ? `${service}/${group}` : service)),
  );
  listed.push(...AZURE_SECRET_RESOURCES.trim().split(/\s+/));
  expect(listed.filter((group) => !real.has(group))).toEqual([]);
  const isReal = (end) => commands.some(({ path }) => `/${path.join("/")}`.endsWith(`/${end}`));
  expect(
    AZURE_SECRET_COMMANDS.trim()
      .split(/\s+/)
      .filter((end) => !isReal(end)),
  ).toEqual([]);
  const verbs = commands.map(({ path }) => path.at(-1));
  expect(unusedVerbs(AZ_TOOLS.az.verbs, verbs)).toEqual([]);
});
