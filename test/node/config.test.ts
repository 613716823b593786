import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { classify, explain } from "../../src/index.js";
import { readSettings } from "../../src/node/config/settings.js";
import { homeOf } from "../../src/node/folders.js";
import { loadPolicy } from "../../src/node/index.js";
import { nativePath, portablePath } from "../../src/node/platform/index.js";
import { makeProject, outcome } from "./project.js";

const FILE = ".shell-verdict.json";
const TEXT = `{
  // Comments and trailing commas are fine.
  "version": 1,
  "deny": [{ "command": "git log", "message": "Frag’ das Team." }, "ls -R",],
}
`;

test.each([
  ["plainly", TEXT],
  ["with a BOM", `\ufeff${TEXT}`],
  ["with CRLF and blank lines", `\n${TEXT}\n\n`.replaceAll("\n", "\r\n")],
  ["with CR", TEXT.replaceAll("\n", "\r")],
  ["as UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
])("the deny rules of a file that is saved %s apply, with their message", (_, content) => {
  const policy = makeProject({ files: { [FILE]: content } }).load();
  expect(explain(classify("git -C . log -3", policy))).toContain("Frag’ das Team.");
  expect(["ls -lR a", "ls -r", "git status"].map((line) => classify(line, policy).decision)).toEqual([
    "deny",
    "allow",
    "allow",
  ]);
});

test.each([
  ['{\n  "secretPath": []\n}', ':2:3: secretPath is not a known field; did you mean "secretPaths"?'],
  ['{ "deny": [\n{ "comand": "a" }] }', ':2:3: deny[0].comand is not a known field; did you mean "command"?'],
  ['{ "deny": [{ "message": "a" }] }', ":1:12: deny[0].command is missing"],
  ['{ "deny": "git push" }', ":1:11: deny must be a list in [ ]"],
  [
    '{ "readablePaths": ["C:\\Users"] }',
    ":1:21: this is not JSON: invalid escape character; in a path, write / in place of each backslash",
  ],
  [
    '{ "readablePaths": ["C:\\users"] }',
    ":1:21: this is not JSON: invalid unicode; in a path, write / in place of each backslash",
  ],
  ['{ "dney": [] }', ':1:3: dney is not a known field; did you mean "deny"?'],
  ['{ "deny": [1] }', ":1:12: deny[0] must be a string or an object"],
  ['{ "deny": ["git push *"] }', ":1:12: deny[0] must be the leading words of a command"],
  ['{ "allow": [" "] }', ":1:13: allow[0] must be the leading words of a command"],
  ['{ "deny": ["a"],\r\n"deny": [] }', ":2:1: deny is given twice"],
  ['{ "mode": "readonly" }', ':1:11: mode must be "assist" or "read-only"; did you mean "read-only"?'],
  ['{ "secretPaths": [" keys/"] }', ":1:19: secretPaths[0] must be one line in gitignore syntax"],
  ...["./keys/", "!../keys", "$HOME/keys", "keys/{a,b}", "keys\\a"].map((line) => [
    `{ "secretPaths": [${JSON.stringify(line)}] }`,
    ":1:19: secretPaths[0] must be one line in gitignore syntax",
  ]),
  ['{ "deny": ["git * main"] }', ":1:12: deny[0] must be the leading words of a command"],
  ['{ "deny": ["Bash(git push)"] }', ":1:12: deny[0] must be the leading words of a command"],
  ['{ "allowChecks": "false" }', ":1:18: allowChecks must be true or false"],
  ['{ "future": 1, "version": 2 }', ":1:27: version must be 1"],
  ['{ "trustedProjects": ["."] }', ":1:23: trustedProjects[0] must be an absolute path"],
  ['{ "__proto__": {} }', ":1:3: __proto__ is not a known field"],
  [
    '{ "extraTools": { "a": {\n"flag": "-a" } } }',
    /:2:1: extraTools.a.flag is not a known field.*did you mean "flags"/,
  ],
  ['{ "extraTools": { "a": {\n"flags": "a" } } }', ":2:10: extraTools.a.flags"],
  ['{ "extraTools": { "a.b": {\n"effect": "reed" } } }', /:2:11: extraTools.a.b.effect must be one of .*mean "read"/],
  ['{ "extraTools": { "a": { "flags": "-a",\n"flags": "-b" } } }', ":2:1: extraTools.a.flags is given twice"],
  ['{ "deny": [null] }', ":1:12: deny[0] must be a string or an object"],
  ['{ "log": null }', ":1:10: log must be true or false"],
  ['{ "zzzzzz": 1 }', ":1:3: zzzzzz is not a known field; use $schema, version, allow"],
  ['{ "deny": []\n"allow": [] }', ":2:1: this is not JSON: comma expected"],
  ["[]", ":1:1: the file must be an object"],
  ["// nothing\n", ":1:1: the file is empty"],
  ['{ "\\u001b[2J": 1 }', ":1:3: \\u001b[2J is not"],
  [Buffer.from([0x7b, 0xe9, 0x7d]), ": it is not text; save it as UTF-8"],
])("the error for %j names the line and the field", (content, message) => {
  const { load, at } = makeProject({ files: { [FILE]: content } });
  expect(load).toThrow(typeof message === "string" ? nativePath(at(FILE)) + message : message);
});

test("a file that cannot be read is an error, not an empty policy", () => {
  const { at, load } = makeProject();
  mkdirSync(at(FILE));
  expect(load).toThrow("must be a regular file");
  expect(makeProject({ links: { [FILE]: "gone" } }).load).toThrow("symlink to a file that does not exist");
});

test("a pipe in place of the file is an error", () => {
  const { at, load } = makeProject();
  execFileSync("mkfifo", [at(FILE)]);
  expect(load).toThrow("must be a regular file");
});

const LOOSE = {
  allow: ["make"],
  extraTools: { mine: { flags: "-a" } },
  secretPaths: ["!.env"],
  readablePaths: ["/"],
  writablePaths: ["out"],
  allowNetwork: true,
  trustedProjects: ["/"],
};
const ALLOWED = ["make test", "mine -a", "cat .env", "cat ~/notes", "touch out/a", "curl https://example.com"];

test("a project's file only tightens, and the ignored settings are reported", () => {
  const project = { ...LOOSE, deny: ["pwd"], allowCommandSubstitution: false, log: false, mode: "read-only" };
  const { load, cwd, env } = makeProject({ project, user: { allowNetwork: false, trustedProjects: ["PROJECT/.."] } });
  const messages: string[] = [];
  const policy = load({ onIgnored: (message) => messages.push(message) });
  expect([...ALLOWED, "pwd", "echo $(ls)"].filter((line) => outcome(line, policy) === "allow")).toEqual([]);
  expect(messages).toEqual([
    expect.stringContaining(
      'ignored allow, extraTools, secretPaths "!.env", readablePaths, writablePaths, allowNetwork, trustedProjects, log:',
    ),
  ]);
  expect(readSettings(cwd, env).config).toMatchObject({ mode: "read-only", allowNetwork: false });
});

test("a trusted project may loosen, from any of its folders, but cannot undo the user's denial", () => {
  const user = {
    allowNetwork: false,
    trustedProjects: ["PROJECT/"],
    deny: ["make clean"],
    extraTools: { mine: { flags: "-b" } },
  };
  const { load, at } = makeProject({ project: LOOSE, user, files: "src/a", tracked: [] });
  expect([...ALLOWED, "mine -ab"].filter((line) => outcome(line, load()) !== "allow")).toEqual([]);
  expect(["make clean", "makefile", "make > a"].filter((line) => outcome(line, load()) === "allow")).toEqual([]);
  expect(outcome(`touch ${at("out/a")}`, load({ cwd: at("src") }))).toBe("allow");
  expect(classify("curl https://example.com", load({ allowNetwork: false })).reasons).toMatchObject([
    { code: "network" },
  ]);
});

test("XDG_CONFIG_HOME moves the user's file, unless it is relative", () => {
  const { load, env, at } = makeProject({ files: { "xdg/shell-verdict/config.json": '{ "allow": ["make"] }' } });
  expect(outcome("make", load({ env: { ...env, XDG_CONFIG_HOME: at("xdg") } }))).toBe("allow");
  expect(outcome("make", load({ env: { ...env, XDG_CONFIG_HOME: "xdg" } }))).not.toBe("allow");
});

test.each([
  [undefined, "options must be"],
  [{}, "options.cwd"],
  [{ cwd: ".", env: { A: 1 } }, "options.env.A"],
  [{ cwd: ".", writablePaths: ".plans" }, "options.writablePaths"],
  [{ cwd: ".", secretPaths: "a" }, "options.secretPaths"],
  [{ cwd: ".", readablePath: [] }, 'did you mean "readablePaths"?'],
  [{ cwd: ".", alowChecks: true }, 'options.alowChecks is not a known field; did you mean "allowChecks"?'],
])("the options %j throw a TypeError", (options, field) => {
  expect(() => loadPolicy(options as never)).toThrow(
    expect.objectContaining({ name: "TypeError", message: expect.stringContaining(field) }),
  );
});

test("a relative HOME is ignored, even if it is this process's own", () => {
  vi.stubEnv("HOME", "home");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(homeOf(process.env)).toBe(portablePath(userInfo().homedir));
  expect(homeOf({ HOME: "/home/a" })).toBe("/home/a");
});
