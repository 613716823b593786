import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { checkPath } from "../../src/node/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const VALUE = "H0D8ktokFpR1CXnubPWC8tXX";
const TOKEN = `ghp_${VALUE}0o4YM13gWrxU`;
const catOf = (name: string, text: string | Buffer) =>
  outcome(`cat ${name}`, makeProject({ files: { [name]: text } }).load());

test.each([
  [".env", ""],
  [".env.test", "\uFEFF# For the tests\r\nNODE_ENV=test\r\n\r\nPORT=3000\r\nAPI_URL=http://localhost:3000/v1?a=b\r\n"],
  [".env", "API_KEY=\nTOKEN=${CI_TOKEN}\nSECRET=<your secret>\nAUTH_ENABLED=true\nAUTH_URL=https://example.com\n"],
  [".env", "# See https://example.com/docs\nIMAGE=node:20-alpine\nREGION=eu-west-1\nDB=postgres://localhost/app\n"],
  [".envrc", 'use flake\nlayout python3\nPATH_add bin\ndotenv_if_exists .env\nexport GOBIN="$PWD/bin"\n'],
  [".envrc", 'export GITHUB_TOKEN=$(gh auth token)\neval "$(devbox generate direnv)"\n'],
  [".npmrc", "@acme:registry=https://example.com/npm/\npublic-hoist-pattern[]=*eslint*\n"],
  [".yarnrc", '# yarn lockfile v1\nregistry "https://example.com"\n'],
  [".yarnrc.yml", "nodeLinker: node-modules\nyarnPath: .yarn/releases/yarn-4.1.0.cjs\n"],
  ["terraform.tfvars", 'ami = "ami-0c55b159cbfafe1f0"\nzones = ["eu-west-1a", "eu-west-1b"]\ntype = "t3.micro"\n'],
  ["credentials.json", '{\n  "title": "Sign in",\n  "form": {"password": "Enter your password"}\n}'],
  ["config/secrets.yml", 'production:\n  secret_key_base: <%= ENV["SECRET_KEY_BASE"] %>\n'],
  ["id_rsa.age", "age-encryption.org/v1\n-> X25519 abc\n"],
  [".env", "$ANSIBLE_VAULT;1.1;AES256\n6231336539\n"],
  [".env", "\0GITCRYPT\0abc"],
  [".env", `API_KEY=ENC[AES256_GCM,data:${VALUE},type:str]\nsops_mac=${VALUE}\nsops_version=3.9.0\n`],
])("%s holds no secret with %j", (name, text) => expect(catOf(name, text)).toBe("allow"));

test.each([
  "DB_PASSWORD=postgres",
  "ADMIN=hunter2",
  `STRIPE=${VALUE}`,
  "APP=550e8400-e29b-41d4-a716-446655440000",
  "GMAIL=abcd efgh ijkl mnop",
  "DB=postgres://app:pw@db/app",
  "DB=host=db password=word",
  "LOGIN=me:word",
  "PASSWORD=${PASSWORD:-word}",
  "A=1 PASSWORD=word",
  "PASSWORD={word}",
  "PORT=1\n# PASSWORD=word",
  `PORT=1 # was ${VALUE}`,
  "word",
  "#word",
  "me:word",
  "d29yZHM=",
  "db:5432:app:me:word",
  "machine a login me password word",
  '{"passwords": {"me": "word"}}',
  "[credentials]\nme = word",
  "A=ENC[AES256_GCM,data:a]\nPASSWORD=word\nsops_version=3",
  "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\nAPI_KEY=word",
  "PORT=1\0",
])("doubt counts as a secret: %j", (text) => expect(catOf(".env", text)).toBe("secret-file"));

test("a large file, a word in secrets.json, and the user's own paths stay secret", () => {
  expect(catOf(".env", "A=1\n".repeat(70_000))).toBe("secret-file");
  expect(catOf("secrets.json", '{"admin": "letmein"}')).toBe("secret-file");
  const { load } = makeProject({ files: { ".env": "PORT=1\n" } });
  expect(outcome("cat .env", load({ secretPaths: [".env"] }))).toBe("secret-file");
});

test.each([
  ["vercel env pull && cat .env", true],
  ["cp ../other/a .env; cat .env", true],
  ["cp ../other/.env .; grep -r A .", true],
  ["sops -d -i .env; grep -r A .", true],
  ["tool > .env; grep A .env", true],
  ["cat .env; npm test", false],
  ["npm test; grep -r A .", false],
  ["echo a > b; cat .env", false],
])("%s may fill a harmless file and print it: %s", (line, isStopped) => {
  const { reasons } = classify(line, makeProject({ files: { ".env": "PORT=1\n" } }).load());
  expect(reasons.some(({ code }) => code === "secret")).toBe(isStopped);
});

const history = makeProject({ files: { ".env": `API_KEY=${VALUE}\n`, ".envrc": "use flake\n" }, tracked: ["."] });
history.git("commit", "-qm", "one");
history.write(".env", "PORT=1\n");
history.git("commit", "-qam", "two");

outcomes("each copy in git is judged by its own content", history.load(), {
  allow:
    "git show HEAD:.env\ngit show :.env\ngit show HEAD~1:.envrc\ngit log -p -- .envrc\ngit blame .envrc\ngit grep A",
  "secret-file": "git show HEAD~1:.env\ngit cat-file -p HEAD^:./.env\ngit show unknown:.env",
  "secret-search": "git log -p -- .env\ngit show\ngit grep A HEAD~1",
});

test.each(["git blame HEAD~1 -- .env", "git log -L1,1:.env", "git log -L 1,1:.env", "git archive HEAD~1 .env"])(
  "%s is not approved",
  (line) => expect(outcome(line, history.load())).not.toBe("allow"),
);

const ordinary = makeProject({
  files: {
    ".mcp.json": `{"env": {"GITHUB_TOKEN": "${TOKEN}"}}`,
    "safe.json": '{"env": {"GITHUB_TOKEN": "${GITHUB_TOKEN}"}}',
    "config/database.yml": "production:\n  password: hunter2\n",
    "test/fixture.ts": `const sample = "${TOKEN}";`,
    "seed.js": `const token = "${TOKEN}";`,
    ".venv/pip.conf": `[global]\nindex-url = https://me:${VALUE}@example.com/\n`,
    "node_modules/a/README.md": TOKEN,
    "cleared.txt": TOKEN,
  },
  links: { link: ".mcp.json" },
  tracked: ["test"],
  user: { secretPaths: ["!cleared.txt"] },
});

outcomes("a file with an ordinary name", ordinary.load(), {
  allow: "cat safe.json test/fixture.ts node_modules/a/README.md cleared.txt\ngrep -r password .\nls -l .mcp.json",
  "secret-file": "cat .mcp.json\ncat link\nhead config/database.yml\ncat .venv/pip.conf\ncat seed.js",
  "secret-search": "cat config/*.yml",
});

test.each([
  ["mytool .mcp.json", true],
  ["node seed.js", false],
  ["mytool --config .mcp.json", false],
])("%s is stopped: %s", (line, isStopped) => {
  expect(classify(line, ordinary.load()).reasons.some(({ code }) => code === "secret")).toBe(isStopped);
});

test("a file tool names a file too, and outside a repository nothing is tracked", () => {
  const { load, at } = makeProject({ files: { "a.txt": TOKEN }, tracked: ["."] });
  expect(checkPath("a.txt", "read", load()).decision).toBe("allow");
  rmSync(at(".git"), { recursive: true });
  expect(checkPath("a.txt", "read", load()).reasons).toMatchObject([{ code: "secret" }]);
});

function withSettings(...settings: string[]) {
  const project = makeProject({ tracked: [], user: { trustedProjects: ["PROJECT"] } });
  project.git("remote", "add", "plain", "https://example.com/a.git");
  for (const setting of settings) project.git("config", ...setting.split(" | "));
  return project.load();
}
const LISTS = "git config --list\ngit config list\ngit var -l\ngit config --get-regexp '.*'";
const REMOTES = "git remote -v\ngit remote get-url origin\ngit config remote.origin.url\ngit config --get-regexp url";

outcomes(
  "clean settings",
  withSettings("remote.origin.url | git@example.com:a.git", "user.signingkey | ABCD1234", "credential.helper | store"),
  { allow: `${LISTS}\n${REMOTES}`, "possible-secret": "pip config list\npnpm config list" },
);

outcomes("a token in a remote's address", withSettings(`remote.origin.url | https://bot:${TOKEN}@example.com/a`), {
  allow:
    "git remote\ngit remote get-url plain\ngit config user.name\ngit config --global -l\ngit config -l --name-only",
  "secret-credential": `${LISTS}\n${REMOTES}`,
  "secret-file": "cat .git/config",
});

outcomes(
  "a token that rewrites an address",
  withSettings(`url.https://${TOKEN}@example.com/.insteadOf | https://example.com/`),
  {
    allow: "git config remote.plain.url",
    "secret-credential": "git remote -v\ngit config -l --name-only",
  },
);

test.each([
  "github.token | abc",
  "sendemail.smtpPass | abc",
  "http.https://example.com/.extraheader | AUTHORIZATION: basic abc",
  "http.proxy | me:abc@proxy:8080",
  "credential.helper | !echo password=abc",
])("the setting %s is a secret", (setting) => {
  const policy = withSettings(setting);
  expect(["git config -l", "git remote -v"].map((line) => outcome(line, policy))).toEqual([
    "secret-credential",
    "allow",
  ]);
});

outcomes(
  "the settings of package managers",
  makeProject({
    files: {
      "~/.pip/pip.conf": "[global]\nindex-url = https://me:abc@example.com\n",
      "~/.npmrc": "//a/:_authToken=${T}",
    },
    env: { T: "abc" },
  }).load(),
  { "secret-credential": "pip config list\npnpm config list" },
);

test.each([
  [`PORT=1\nexport API_KEY="a\nNOT_A_KEY=b"\n# OLD_KEY=c\nEMPTY_ONE=\n`, "PORT, API_KEY, EMPTY_ONE"],
  [`{"client_id": "a", "nested": {"password": "b"}, "${VALUE}": 1}`, "client_id, password"],
  ["[default]\naws_secret_access_key = a\n", "aws_secret_access_key"],
  [Array.from({ length: 32 }, (_, index) => `KEY_${index}=a\n`).join(""), expect.stringMatching(/KEY_29 and 2 more$/)],
  ["correct=horse", undefined],
  ["me:word", undefined],
  [`${VALUE}\nWORD=\n`, undefined],
])("the reason lists the keys of %j", (text, keys) => {
  const { reasons } = classify("cat secrets.json", makeProject({ files: { "secrets.json": text } }).load());
  expect(reasons[0]?.code).toBe("secret");
  expect(/Its keys are (.*?)\. /.exec(reasons[0]?.hint ?? "")?.[1]).toEqual(keys);
});
