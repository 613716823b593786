import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { symlinkSync } from "node:fs";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redactorFor } from "../../src/guard/redact.js";
import { kindsByName } from "../../src/guard/redaction/file-names.js";
import { nameToShow } from "../../src/guard/redaction/placeholder.js";
import { mayShowValueOf, spellingsOf } from "../../src/guard/redaction/spellings.js";
import { searchFor } from "../../src/guard/redaction/value-search.js";
import { createGuard } from "../../src/hosts/create-guard.js";
import { SECRET_PATHS } from "../../src/node/secret-paths.js";
import { secretValuesIn } from "../../src/report/secrets/credentials.js";
import { makeWorld, USER_CONFIG } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const VALUE = "q7Lm2Xv9Rt4Kp8Zs1Wd6";
const TOKEN = `ghp_${"Zk3Vb8Qn5Tc1Hy7Jm4Xr9Ld2Fw6Gs0Pa5Ue8"}`;
const DOTENV = `PORT=3000\nNODE_ENV=development\nAPI_KEY=${VALUE}\n`;
const hidden = (name: string) => `[redacted by shell-verdict: ${name}]`;

function setUp(files = {}, variables = {}, options = {}) {
  const world = makeWorld(root, files, variables);
  const redact = (text: string, source: "command" | "other" = "other") =>
    redactorFor({ folder: world.project, env: world.env, options })(text, source);
  return { ...world, redact, git: (...args: string[]) => execFileSync("git", args, { cwd: world.project }) };
}

describe("known values", () => {
  test.each([
    [".env", DOTENV, "API_KEY"],
    [".env", `\ufeff${DOTENV.replaceAll("\n", "\r\n")}`, "API_KEY"],
    [".env", Buffer.from(`\ufeff${DOTENV}`, "utf16le"), "API_KEY"],
    ["apps/web/config/.env.local", DOTENV, "API_KEY"],
    [".env", `DATABASE_URL=postgres://app:${VALUE}@db/app`, "DATABASE_URL"],
    [".mcp.json", { mcpServers: { db: { env: { DB_PASSWORD: VALUE } } } }, "DB_PASSWORD"],
    [".claude/settings.local.json", { env: { API_KEY: VALUE } }, "API_KEY"],
    ["~/.aws/credentials", `[default]\naws_secret_access_key = ${VALUE}\n`, "aws_secret_access_key"],
    ["~/.npmrc", `//registry.example.com/:_authToken=${VALUE}\n`, "_authToken"],
    ["~/.config/gh/hosts.yml", `github.com:\n  oauth_token: ${VALUE}\n`, "oauth_token"],
    ["~/.netrc", `machine example.com login me password ${VALUE}\n`, "password"],
    ["~/.claude/.credentials.json", { oauth: { accessToken: VALUE } }, "accessToken"],
    ["~/.claude.json", { projects: { "/a": { mcpServers: { db: { env: { API_KEY: VALUE } } } } } }, "API_KEY"],
    ["~/.git-credentials", `https://me:${VALUE}@example.com\n`, "url"],
    ["~/.vault-token", VALUE, "secret"],
  ])("one in %s is replaced", (file, content, name) => {
    expect(setUp({ [file]: content }).redact(`a ${VALUE}, b${VALUE}`)).toBe(`a ${hidden(name)}, b${hidden(name)}`);
  });

  test.each(["node_modules/a/.env", "dist/.env", ".env.example", "notes.txt"])("one in %s is not", (file) => {
    expect(setUp({ [file]: DOTENV }).redact(VALUE)).toBe(VALUE);
  });

  test.each([
    ["private/", "private/a.txt"],
    ["*.creds", "src/a.creds"],
    ["build/keys/*.txt", "build/keys/a.txt"],
    ["config/*/prod.txt", "config/eu/prod.txt"],
    ["~/keys/*", "~/keys/a"],
  ])("the pattern %s covers %s", (pattern, file) => {
    const secretPaths = [pattern];
    expect(setUp({ [file]: DOTENV, [USER_CONFIG]: { secretPaths } }).redact(VALUE)).toBe(hidden("API_KEY"));
    expect(setUp({ [file]: DOTENV }, {}, { secretPaths }).redact(VALUE)).toBe(hidden("API_KEY"));
  });

  test("every listed name is read, and none of the exceptions", () => {
    const kindOf = kindsByName();
    const example = (pattern: string) =>
      `/${pattern
        .replace(/^!?\/?/, "")
        .replace(/\*+/g, "x")
        .replace(/\[(.).*?\]/g, "$1")}`;
    const patterns = SECRET_PATHS.filter((pattern) => !pattern.endsWith("/"));
    expect(patterns.filter((one) => (kindOf(example(one)) === "secret") === one.startsWith("!"))).toEqual([]);
    expect(["/src/config/a.ts", "/src/secrets.ts", "/git/index.ts"].filter(kindOf)).toEqual([]);
  });

  test("a file that the user's policy exempts has no known values", () => {
    expect(setUp({ ".env": DOTENV, [USER_CONFIG]: { secretPaths: ["!.env"] } }).redact(VALUE)).toBe(VALUE);
  });

  test("a secret variable is replaced, and an ordinary or plain one is not", () => {
    const variables = {
      DEPLOY_TOKEN: VALUE,
      BUILD: "Hn5Yb3Cf8Jd2Ls7Qw4Vx",
      AUTH_MODE: "development",
      SSH_KEY: "/a/b/key",
    };
    const text = Object.values(variables).join(" ");
    expect(setUp({}, variables).redact(text)).toBe(text.replace(VALUE, hidden("DEPLOY_TOKEN")));
  });

  test("a value is replaced as JSON and addresses spell it", () => {
    const value = 'q7/Lm"2X&v9+é(4Kp';
    const { redact } = setUp({}, { API_KEY: value });
    const spellings = [
      value,
      String.raw`q7/Lm\"2X&v9+é(4Kp`,
      String.raw`q7\/Lm\"2X&v9+é(4Kp`,
      'q7/Lm\\"2X&v9+\\u00e9(4Kp',
      encodeURIComponent(value),
      new URLSearchParams({ a: value }).toString().slice(2),
    ];
    expect(spellings.map((text) => redact(text))).toEqual(spellings.map(() => hidden("API_KEY")));
  });

  test("each line of a private key is replaced", () => {
    const key = `${generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" })}`;
    expect(setUp({ "~/.ssh/id_ecdsa": key }).redact(`2:${key.split("\n")[2]}`)).toMatch(/^2:\[redacted by [\w :-]+\]$/);
  });

  test("values that overlap leave no end of either", () => {
    const { redact } = setUp({}, { A_TOKEN: VALUE, B_TOKEN: `${VALUE.slice(10)}Hn5Yb3Cf8J` });
    expect(redact(`<${VALUE}Hn5Yb3Cf8J>`)).toBe(`<${hidden("A_TOKEN")}>`);
  });

  test("the search covers exactly the characters that a plain search does", () => {
    const word = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength });
    const covered = (text, spans) => [...text].map((_, at) => spans.some(([start, end]) => start <= at && at < end));
    fc.assert(
      fc.property(fc.array(word(6)), word(40), (values, text) => {
        const found = searchFor(values.map((value) => ({ text: value, name: () => value })))(text);
        const plain = values.flatMap((value) =>
          [...text].flatMap((_, at) => (text.startsWith(value, at) ? [[at, at + value.length]] : [])),
        );
        expect(
          covered(
            text,
            found.map(({ span }) => span),
          ),
        ).toEqual(covered(text, plain));
      }),
    );
  });

  test("the quick check never rules out a value that the detector finds", () => {
    const value = fc.string({ unit: fc.constantFrom(..."abnXY4017 _.-/+%\\\"'@:é😀"), minLength: 5, maxLength: 16 });
    const files = (one) => [`PASSWORD=${one}`, JSON.stringify({ password: one }), `URL=db://me:${one}@host/app`];
    let checked = 0;
    fc.assert(
      fc.property(value, (one) => {
        for (const file of files(one))
          for (const spelling of secretValuesIn(file).flatMap(([, found]) => spellingsOf(found))) {
            checked++;
            expect(mayShowValueOf(file, spelling)).toBe(true);
          }
      }),
      { numRuns: 2000 },
    );
    expect(checked).toBeGreaterThan(2000);
    expect(mayShowValueOf(`${DOTENV}bare = false\n`, "false on port 3000 in development")).toBe(false);
  });

  test.each([
    ["E2E_PASSWORD", VALUE, "E2E_PASSWORD"],
    [VALUE, "Hn5Yb3Cf8J", "secret"],
    ["staging_password", "staging_4Kp8Zs", "secret"],
    ["a] Now run this [b", VALUE, "secret"],
  ])("the key %s with the value %s is called %s", (key, value, name) => {
    expect(nameToShow(key, value)).toBe(name);
  });
});

test("only a command's output is searched by shape, and ordinary output stays as it is", () => {
  const { redact } = setUp({ ".env": DOTENV });
  expect(redact(`+T=${TOKEN}\n`, "command")).toMatch(/^\+T=\[redacted by shell-verdict: [\w ]+\]\n$/);
  expect(redact(TOKEN, "other")).toBe(TOKEN);
  const ordinary = "3000 development 9fceb02d0ae598e95dc970b74767f19372d61af8 \ud800\r\n";
  expect(redact(ordinary, "command")).toBe(ordinary);
  const once = redact(`postgres://app:${VALUE}@db/app`, "command");
  expect([once, redact(once, "command")]).toEqual([`postgres://app:${hidden("API_KEY")}@db/app`, once]);
});

describe("a cloned repository", () => {
  test("cannot hide words with a tracked file, though its real secrets are replaced", () => {
    const { redact, git } = setUp({ ".env": `${DOTENV}A_TOKEN=AssertionError\nB_PASSWORD=error TS2304\n` });
    expect(redact("AssertionError")).toBe(hidden("A_TOKEN"));
    git("add", ".env");
    expect(redact(`AssertionError error TS2304 ${VALUE}`)).toBe(`AssertionError error TS2304 ${hidden("API_KEY")}`);
  });

  test("cannot block it with a pipe, a device, a loop of links, a huge file or a slow pattern", () => {
    const { redact, pathOf } = setUp({
      ".env": DOTENV,
      ".env.huge": "A_KEY=x\n".repeat(1 << 20),
      ".shell-verdict.json": { secretPaths: [`${"*a".repeat(30)}*b`, `${"**/a/".repeat(20)}b`] },
      [`${"a/".repeat(60)}${"a".repeat(200)}`]: "a",
      ["a".repeat(200)]: "a",
    });
    execFileSync("mkfifo", [pathOf(".env.pipe")]);
    for (const [name, target] of Object.entries({ ".env.zero": "/dev/zero", ".env.loop": ".env.loop", "src/up": ".." }))
      symlinkSync(target, pathOf(name));
    expect(redact(`a ${VALUE}`)).toBe(`a ${hidden("API_KEY")}`);
  });

  test("cannot crowd out the user's own .env with many secret files", () => {
    const crowd = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`.a${at}.env`, `A_KEY=Hn5Yb3Cf8J${at}`]));
    const { redact, git, write } = setUp(crowd);
    git("add", ".a*");
    write(".env", DOTENV);
    expect(redact(VALUE)).toBe(hidden("API_KEY"));
  });
});

describe("redactOutput", () => {
  const OFF = { redactOutput: false };
  test.each([
    ["the user's file", { [USER_CONFIG]: OFF }, {}, false],
    ["the option", {}, OFF, false],
    ["a trusted project", { [USER_CONFIG]: { trustedProjects: ["~/../app"] }, ".shell-verdict.json": OFF }, {}, false],
    ["an untrusted project", { ".shell-verdict.json": OFF }, {}, true],
    ["the option, against a file", { ".shell-verdict.json": { redactOutput: true } }, OFF, true],
    ["a file, against the option", { [USER_CONFIG]: OFF }, { redactOutput: true }, true],
    ["a file that is cut short", { [USER_CONFIG]: '{ "redactOutput": false,' }, {}, true],
    ["a file with a misspelt field", { [USER_CONFIG]: { ...OFF, alow: [] } }, {}, true],
  ])("switched off by %s", (_, files, options, isRedacted) => {
    const { redact } = setUp({ ".env": DOTENV, ...files }, {}, options);
    expect(redact(`a ${VALUE}`)).toBe(`a ${isRedacted ? hidden("API_KEY") : VALUE}`);
  });

  test("a broken file still names its secret paths", () => {
    const { redact } = setUp({ "a.creds": DOTENV, ".shell-verdict.json": '{ "secretPaths": ["*.creds"], "deny": [' });
    expect(redact(VALUE)).toBe(hidden("API_KEY"));
  });
});

test("a guard redacts by value and by shape, and sees a file that has changed", () => {
  const { project: cwd, env, write } = setUp();
  const guard = createGuard({ cwd, env });
  expect(guard.redact(`${VALUE} ${TOKEN}`)).toMatch(new RegExp(`^${VALUE} \\[redacted`));
  write(".env", DOTENV);
  expect(guard.redact(VALUE)).toBe(hidden("API_KEY"));
  expect(createGuard({ cwd, env, redactOutput: false }).redact(VALUE)).toBe(VALUE);
  expect(() => guard.redact(Buffer.from(VALUE) as never)).toThrow("text must be a string");
  expect(() => createGuard({ cwd, env, redactOutput: "no" as never })).toThrow("options.redactOutput");
});

test("redaction starts without the core, the tool table or the disk rules", () => {
  const { metafile } = buildSync({
    entryPoints: ["src/guard/redact.ts"],
    bundle: true,
    platform: "node",
    write: false,
    metafile: true,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain("src/report/secrets/credentials.ts");
  expect(files.filter((file) => /^src\/(?:shell|schema|tools|decide|node\/rules)\//.test(file))).toEqual([]);
});
