import { createHash, generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { findSecrets } from "../find-secrets.js";
import { credentialsByShape, credentialsInFile, isSecretVariable, secretValuesIn, settingsOf } from "./credentials.js";

const digest = (seed: string, encoding: "base64" | "hex") => createHash("sha512").update(seed).digest(encoding);
const random = (length: number, seed = "a") => digest(seed, "base64").replace(/\W/g, "").slice(0, length);
const hex = (length: number) => digest("a", "hex").slice(0, length);
const VALUE = random(24);
const TOKEN = `ghp_${random(36)}`;
const KEY = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .toString()
  .trim();
const found = (text: string, detect = credentialsByShape) =>
  detect(text).map(({ name, span }) => [name, text.slice(...span)]);

test.each([
  ["GitHub token", TOKEN],
  ["GitLab token", `glpat-${random(20)}`],
  ["npm token", `npm_${random(36)}`],
  ["OpenAI key", `sk-proj-${random(48)}`],
  ["Anthropic key", `sk-ant-api03-${random(80)}`],
  ["API key", `sk-${hex(32)}`],
  ["AWS access key", `AKIA${random(16).toUpperCase()}`],
  ["Google API key", `AIza${random(35)}`],
  ["Stripe key", `sk_live_${random(24)}`],
  ["Slack token", `xoxb-1234567890-1234567890123-${random(24)}`],
  ["SendGrid key", `SG.${random(22)}.${random(43)}`],
  ["Databricks token", `dapi${hex(32)}`],
  ["JSON Web Token", `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`],
  ["private key", KEY],
])("finds and masks a %s", (kind, token) => {
  for (const before of ["", "error: ", "-", "\\n", "\x1b[32m"])
    expect(found(`${before}${token} end`)).toEqual([[kind, token]]);
  expect(findSecrets(`echo ${token}`)).toEqual([[5, 5 + token.length]]);
});

test("a generated value counts after a word that labels it as a secret", () => {
  const value = `${VALUE}7qZ`;
  expect(found(`SESSION_SECRET:   ${value}`)).toEqual([["SESSION_SECRET", value]]);
  expect(found(`the login failed with password ${value} (401)`)).toEqual([["secret", value]]);
  for (const text of [
    `cache key ${value}`,
    `id ${value}`,
    `key ${hex(40)}`,
    `const key = "${value}";`,
    "token=parseBase64Utf8StringValue",
  ])
    expect(found(text)).toEqual([]);
});

test("no generated token passes for words", () => {
  const values = Array.from({ length: 2000 }, (_, seed) => random(36, `${seed}`));
  expect(values.filter((value) => credentialsByShape(`ghp_${value}`).length === 0)).toEqual([]);
  expect(values.filter((value) => secretValuesIn(`STRIPE=${value.slice(0, 24)}`).length === 0)).toEqual([]);
});

test.each([
  [`-GITHUB_TOKEN=${TOKEN}`, "GITHUB_TOKEN", TOKEN],
  [`{"apiKey": "${TOKEN}"}`, "apiKey", TOKEN],
  [`GH_PAT   │ ${TOKEN}`, "GH_PAT", TOKEN],
  [`https://bot:${TOKEN}@github.com/a`, "GitHub token", TOKEN],
  [`${VALUE}=${TOKEN}`, "GitHub token", TOKEN],
  ["postgres://app:hunter2@db/app", "password", "hunter2"],
  ["redis://:p@ss9word@db", "password", "p@ss9word"],
  [`https://${hex(40)}:x-oauth-basic@github.com`, "token", hex(40)],
  [`https://example.com/?a=1&access_token=${VALUE}&b=2`, "access_token", VALUE],
  [`> Authorization: Bearer ${VALUE}`, "Authorization", VALUE],
])("names the secret in %s", (text, name, value) => expect(found(text)).toEqual([[name, value]]));

test("finds a key in a diff, in JSON, and cut short", () => {
  const cut = KEY.split("\n").slice(0, 2).join("\n");
  for (const key of [KEY.replaceAll("\n", "\n+"), KEY.replaceAll("\n", "\\n"), cut])
    expect(found(`a ${key}\nb`)).toEqual([["private key", key]]);
});

test.each([
  "postgres://user:password@host postgres://postgres:postgres@db https://me:${TOKEN}@host https://me:$TOKEN@host",
  "https://me:<token>@host https://me:****@host https://%s:%s@host http://localhost:3000/@vite/client ssh://git@host:22/a",
  `ghp_${"x".repeat(36)} sk-your-api-key-goes-right-here AKIAIOSFODNN7EXAMPLE`,
  "npm_package_dependencies_typescript sk-learn-compatible-estimator hf_hub_download_with_progress",
  `commit ${hex(40)} 550e8400-e29b-41d4-a716-446655440000 sha512-${digest("a", "base64")} task-${VALUE}`,
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return "-----END PRIVATE KEY-----";',
  "https://me:[redacted by shell-verdict: password]@host",
])("leaves alone: %s", (text) => expect(found(text)).toEqual([]));

test.each([
  `export API_KEY="§" # mine`,
  "\uFEFFDB_PASSWORD=§\r\n",
  '{"env":{"SERVICE_API_KEY":"§"}}',
  '{"args": ["--api-key", "§"]}',
  '[{"name": "API_TOKEN", "value": "§"}]',
  "production:\n  password: §\n",
  "environment:\n  - DB_PASSWORD=§\n",
  '[db]\ndb_password = "§"\n',
  "spring.datasource.password=§",
  "<server><password>§</password></server>",
  '<add key="ApiKey" value="§" />',
  "<?php\ndefine( 'DB_PASSWORD', '§' );",
])("finds the literal in %j", (text) => {
  for (const value of [VALUE, "hunter2"])
    expect(found(text.replace("§", value), credentialsInFile).map(([, one]) => one)).toEqual([value]);
  for (const value of ["${SECRET}", "your-key-here", "changeme", ""])
    expect(credentialsInFile(text.replace("§", value))).toEqual([]);
});

test.each([
  'password: <%= ENV["DB_PASSWORD"] %>',
  "token: ${{ secrets.GITHUB_TOKEN }}\npassword: '{{ vault_password }}'",
  'const password = form.get("password");\nconst apiKey = process.env.API_KEY;',
  'import a from "a";\nlogin({ password: "hunter2" });',
  "password = var.db_password\nprivate_key = ./certs/a.pem",
  '{"password": "Passwort", "secret": "Enter the secret", "key": "Enter", "token": "keyword.control"}',
  `{"cacheKey": "${hex(32)}", "publicKey": "${VALUE}"}`,
])("finds no literal in %j", (text) => expect(found(text, credentialsInFile)).toEqual([]));

test("a generated literal counts in source code too", () => {
  expect(found(`import os\nSECRET_KEY = "${VALUE}"`, credentialsInFile)).toEqual([["SECRET_KEY", VALUE]]);
  expect(found(`API_KEY=${VALUE}\nreturn 0`, credentialsInFile)).toEqual([["API_KEY", VALUE]]);
});

test.each([
  ["\uFEFFA=1\r\n\r\n# B=2\r\nexport C='x y' # z\r\nD=a#b # c\r\nE=\r\n", { A: "1", C: "x y", D: "a#b", E: "" }],
  ['A="one\nB=two"\nC="a\\nb"', { A: "one\nB=two", C: "a\nb" }],
  ['{"a":{"b":"c\\"d","e":1},"f":["g"]}', { b: 'c"d', e: "1", f: "g" }],
  ["a:\n  b: c d\n  e: |\n    f\n    g\nh:\n  - i\n", { b: "c d", e: "f\ng", h: "i" }],
  ["[default]\na = b\n", { a: "b" }],
  ["machine a.example\n  login me password b\n", { machine: "a.example", login: "me", password: "b" }],
  ["db:5432:*:me:a\\:b\n", { password: "a:b" }],
  ["//a.example:8080/:_authToken=b\n", { _authToken: "b" }],
  [KEY, {}],
])("reads the settings of %j", (text, settings) => expect(Object.fromEntries(settingsOf(text))).toEqual(settings));

test.each([
  [`PORT=3000\nNODE_ENV=development\nHOST=db1.eu-west-1.example.com\nURL=https://example.com/v1\nKEY_FILE=/etc/a`, []],
  [`DB_PASSWORD=postgres\nAPI_KEY=\${KEY}\nTOKEN_EXPIRY=3600s\nCLIENT_ID=${VALUE}\nAUTH_URL=http://localhost:3000`, []],
  ["DB_USER=shop_development\nDB_PASSWORD=shop_development", []],
  [`DB_PASSWORD=hunter2\nSTRIPE=${VALUE}\n# OLD_TOKEN=${hex(20)}`, ["hunter2", VALUE, hex(20)]],
  ["DATABASE_URL=postgres://app:a%40b9cd@db/app", ["a%40b9cd", "a@b9cd"]],
  [`https://me:${VALUE}@github.com\n`, [VALUE]],
  [`HOOK=https://example.com/hooks/${VALUE}`, [`https://example.com/hooks/${VALUE}`]],
  [`${VALUE}\n`, [VALUE]],
  [KEY, KEY.split("\n").slice(1, -1)],
  [JSON.stringify({ private_key: KEY }), KEY.split("\n").slice(1, -1)],
])("the values to redact in %j", (text, values) => {
  expect(secretValuesIn(text).map(([, value]) => value)).toEqual(values);
});

test("a variable is secret by its name or its value", () => {
  expect([isSecretVariable("GH", TOKEN), isSecretVariable("API_KEY", "a")]).toEqual([true, true]);
  expect([isSecretVariable("GH", hex(40)), isSecretVariable("MAX_TOKENS", "9")]).toEqual([false, false]);
});
