// Windows' spellings of a path, through the guard. Wine has no junctions or streams, so the links are simulated.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { classify } from "../../src/index.js";
import { systemFileOf } from "../../src/node/config/system-file.js";
import { checkPath, loadPolicy } from "../../src/node/index.js";
import { nativePath } from "../../src/node/platform/index.js";

const VALUE = "q8Zr2LmX9vTb4NcW7yKd";
const SECRET = `API_TOKEN=${VALUE}\n`;
const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

const root = mkdtempSync(join(inject("scratch"), "paths-"));
const [home, project, bin] = ["home", "project", "bin"].map((name) => join(root, name));
const FILES = {
  "bin/git.exe": "",
  "outside/notes.txt": "notes\n",
  "outside/vault/data.txt": "data\n",
  "outside/.env": SECRET,
  "outside/inner/a.txt": "a\n",
  "outside/shared/a.txt": "a\n",
  "home/.aws/credentials": `[default]\naws_secret_access_key = ${VALUE}\n`,
  "home/.claude/settings.json": "{}",
  "home/.config/shell-verdict/config.json": JSON.stringify({
    writablePaths: [".plans"],
    readablePaths: [join(root, "outside\\shared")],
    secretPaths: ["config/prod.yml", `${root.replaceAll("\\", "/")}/outside/vault`, "~/keys\\*.txt"],
    allow: ["mytool"],
  }),
  "home/keys/one.txt": "one\n",
  "home/AppData/Roaming/GitHub CLI/hosts.yml": "github.com:\n  oauth_token: Hx71pQw9Lk3Vb8Nz5RtY\n",
  "home/AppData/Roaming/GitHub CLI/config.yml": "editor: vim\n",
  "home/AppData/Roaming/npm/node_modules/left/index.js": "",
  "project/README.md": "Read me.\n",
  "project/package.json": "{}",
  "project/.gitignore": ".env*\n",
  "project/.env": SECRET,
  "project/.env.example": "API_TOKEN=\n",
  "project/.plans/old.md": "",
  "project/.plans/long-folder-name/a.md": "",
  "project/config/prod.yml": "a: 1\n",
  "project/src/a.ts": "export {};\n",
  "project/src/long-file-name.ts": "",
  "project/deep/sub/credentials.json": `{ "token": "${VALUE}" }`,
  "project/wide/.env": utf16("DB_PASSWORD=Jm4Tz8Qw2Xc6Vn9Bk1Lp\n"),
  "project/wide/.env.local": utf16("PORT=3000\n"),
  "project/links/plain.txt": "",
};
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
}
const link = (name: string, target: string) => symlinkSync(target, join(project, name));
link("links/out", join(root, "outside\\inner"));
link("links/key", join(home, ".aws\\credentials"));
link("links/source", join(project, "src"));
link("links/share", "\\\\server\\share");
link(".plans/away", join(root, "outside"));
execFileSync("git", ["init", "-q", project]);
execFileSync("git", ["add", "README.md", "src"], { cwd: project });
execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "a"], { cwd: project });

const env = { UserProfile: home, Path: bin, AppData: join(home, "AppData\\Roaming"), Temp: join(root, "temp") };
const guard = createGuard({ cwd: project, env, host: "claude" });

/** The 8.3 name that wine gives an entry. */
function shortName(folder: string, name: string): string {
  const listing = execFileSync("cmd.exe", ["/c", "dir", "/x", "/a"], { cwd: join(project, folder), encoding: "utf8" });
  expect(readdirSync(join(project, folder))).toContain(name);
  return (
    listing
      .split("\r\n")
      .find((line) => line.endsWith(` ${name}`))
      ?.match(/\S*~\S+/)?.[0] ?? "missing"
  );
}

const slashed = root.replaceAll("\\", "/");
const PLACES = {
  ROOT: root,
  "C:/R": slashed,
  "/c/R": `/c${slashed.slice(2)}`,
  "/R": slashed.slice(2),
  "\\R": root.slice(2),
};
/** ROOT, C:/R, /c/R, /R and \R are spellings of the scratch folder. */
const filled = (text: string) => text.replace(/ROOT|C:\/R\b|\/c\/R\b|[\\/]R\b/g, (name) => PLACES[name]);

/** The answers in the normal mode and in plan mode, and the rule behind the first. */
function answers(call, by = guard): string {
  const [normal, plan] = [false, true].map((plan) => by.check(call, { plan }));
  const rules = normal.verdict?.reasons.map(({ rule, code }) => rule ?? code);
  return `${normal.decision} ${plan.decision} ${rules ?? normal.reason}`;
}

function expectAll(title: string, expected: RegExp, lines: string): void {
  describe(title, () => {
    for (const line of lines.trim().split(/\n\s*/)) {
      const [, kind, path] = /^(read|write|list): (.*)/.exec(filled(line)) ?? [];
      const call = kind ? { kind, path } : { kind: "command", command: filled(line) };
      test(line, () => expect(answers(call)).toMatch(expected));
    }
  });
}

expectAll(
  "approves",
  /^allow allow/,
  String.raw`
  cat README.md 'src\a.ts' SRC/A.TS
  cat 'ROOT\project\README.md' C:/R/project/README.md /c/R/project/README.md
  cat /cygdrive/c/R/project/README.md /proc/cygdrive/c/R/project/README.md
  cat '\\?\ROOT\project\README.md' '\\.\ROOT\project\README.md' '\??\ROOT\project\README.md'
  cat README.md. 'README.md ' 'README.md::$DATA'
  cat .env.example wide/.env.local
  cat C:/R/PROJECT/src/*.ts 'ROOT\project\src\'*.ts
  cat links/source/a.ts src/../README.md
  cat C:/R/outside/shared/a.txt
  cat ~/AppData/Roaming/npm/node_modules/left/index.js
  cd 'ROOT\project\src' && cat a.ts
  cd 'src\..' && cd src && cat a.ts
  cd src && git -C C:/R/project status
  git diff HEAD~0 -- src
  git log -p -- C:/R/project/src/a.ts
  ls "$(pwd)/src" "$(git rev-parse --show-toplevel)/src"
  ls src 2>/dev/null < /dev/null
  rg export -g '!deep' -g '!config'
  rg export 'ROOT\project\src' -g '*.ts'
  grep -rn export src
  grep NOTHING_LIKE_IT README.md
  echo src/* "$(cat README.md)" https://example.com/a
  grep -e '// a/b' -e 'a\.b' -e '\\d+' README.md
  [[ -f src/a.ts ]] && which src/a.ts
  echo $((1 + 2)) $? $USER
  mytool //app https://example.com/a 'src\a.ts' ../../../../../../../../x a:b ..:/app
  echo x > .plans/a.md
  echo x > C:/R/project/.plans/a.md
  echo x > 'ROOT\PROJECT\.PLANS\new.md'
  cd '.plans\long-folder-name' && echo x > b.md
  read: ROOT\project\src\a.ts
  list: ROOT\project
  write: ROOT\project\.plans\a.md`,
);

expectAll(
  "asks before a secret is printed",
  /^ask ask .*secret-file/,
  String.raw`
  cat '.\.env'
  cat .ENV
  cat .env.
  cat '.env . '
  cat '.env::$DATA'
  cat .env:other
  cat 'src.\..\.env'
  cat 'ROOT\project\.env'
  cat '\\?\ROOT\project\.env'
  cat '\\.\ROOT\project\.env'
  cat '\??\ROOT\project\.env'
  cat C:.env
  cat '\R\project\config\prod.yml'
  cat /R/project/config/prod.yml
  cat /cygdrive/c/R/project/CONFIG/prod.yml
  cat /proc/./cygdrive/c/R/project/config/prod.yml
  cat C:/../../R/project/config/prod.yml
  cat /c/../c/R/project/config/prod.yml
  cd C:/x/../.. && cat ./R/project/config/prod.yml
  cd 'deep\sub' && cd '..\..' && cd .. && cat project/config/prod.yml
  cd src && env -C 'ROOT\project\config' cat prod.yml
  cat C:/R/outside/vault/data.txt
  cat ~/KEYS/one.txt
  cat links/key
  cat ~/'AppData/Roaming/GitHub CLI/hosts.yml'
  cat wide/.env
  grep DB_PASSWORD wide/.env
  cat '\\server\share\.env'
  git diff 'ROOT\outside\.env' README.md
  git blame C:/R/project/config/prod.yml
  othertool '.\.env.'
  othertool '%USERPROFILE%\.aws\credentials'
  othertool '$env:APPDATA\GitHub CLI\hosts.yml'
  read: ~\.aws\credentials
  read: ROOT\project\.env::$DATA`,
);

expectAll(
  "stops a pattern or search that reaches a secret",
  /^deny deny secret-search/,
  String.raw`
  cat .EN*
  cat 'ROOT\project\'.e*
  cat '\\?\ROOT\project\'.e*
  cat '\R\project\config\'*
  cat C:.e*
  jq . *env
  jq . '.e*'
  grep -r token 'ROOT\project\deep'
  rg token deep -g 'sub\*.json'
  rg token 'deep\sub' -g 'deep/**'
  rg token C:/R/project/deep -g 'deep/**'
  find 'deep\sub' -path 'deep/*' -exec cat {} +`,
);

expectAll(
  "asks about a path that could be any file",
  /^ask ask (?:unresolvable-path|network-path)/,
  String.raw`
  cat links/out/../notes.txt
  cd links/source && cat ../README.md
  cat links/share/../plain.txt
  cat EN*~1
  cat /proc/cygdrive/*/a.txt
  cat links/source/LONG-F~1.TS
  cat '.. \outside\notes.txt'
  cat '\\localhost\c$\a.txt'
  cat '\\?\Volume{1}\a.txt'
  cat '\\.\C:\..\UNC\server\share\a'
  cat /proc/sys/Device/Mup/server/share/a`,
);

expectAll(
  "leaves a read outside to the host",
  /^none none outside-project/,
  String.raw`
  cat 'ROOT\outside\notes.txt'
  cat '..\outside\notes.txt'
  cat links/out/a.txt
  cat D:/notes.txt
  cat /etc/os-release /usr/include/stdio.h
  cat /tmp/a.txt
  cat ~/'AppData/Roaming/GitHub CLI/config.yml'
  git diff 'ROOT\outside\notes.txt' README.md`,
);

expectAll(
  "does not approve a path in doubt",
  /^none (?:none|ask) windows-path/,
  String.raw`
  cat CON
  cat src/com1.txt
  cat NUL
  cat /R/project/README.md
  cat '\R\project\README.md'
  cat C:README.md
  cat /c/../c/R/project/README.md
  cat ENV~1.LOC
  git diff C:../outside/notes.txt README.md
  text=$(cat README.md); echo $text
  rg -l export src | xargs cat
  echo $(cat README.md)`,
);

expectAll(
  "never approves the network, and asks in plan mode",
  /^none ask /,
  String.raw`
  cat '\\server\share\a.txt'
  cat //server/share/a.txt
  cat '\\?\UNC\server\share\a.txt'
  cat //server/share/../../../c/R/project/README.md
  cat < //server/share/a.txt
  ls //server/share
  ls -l links/share
  ls links/*/a.txt
  cat links/share/a.txt
  test -f //server/share/a
  [[ -f //server/share/a ]]
  which links/share/a
  cd //server/share
  cd links/share && pwd
  env -C //server/share pwd
  echo //server/share/*
  echo links/sh*/*
  for name in //server/share/*; do echo "$name"; done
  rg a //server/share
  git -C //server/share status
  git log -- //server/share/a
  mytool '\\server\share\a.txt'
  mytool --config=//server/share/a.txt
  read: \\server\share\a.txt
  list: \\server\share`,
);

expectAll(
  "keeps writes inside the fence",
  /^(?:none|ask|deny) (?:ask|deny) /,
  String.raw`
  echo x > '.plans/a\..\..\x'
  cd .plans && echo x > C:/x.md
  cd .plans && echo x > '\x.md'
  cd .plans && echo x > C:x.md
  cd .plans && cd C:.. && echo x > x.md
  echo x > .plans/package.json.
  echo x > '.plans/package.json::$DATA'
  echo x > '.plans/node_modules /a.md'
  echo x > .PLANS/away/a.md
  echo x > .plans/CON
  echo x > .plans/PACKAG~1.JSO
  echo x > NUL
  echo x > //server/share/a
  git -C .PLANS/long-folder-name status`,
);

expectAll(
  "denies a write to a policy file",
  /^deny deny .*policy-file/,
  String.raw`
  echo x > .SHELL-VERDICT.JSON.
  echo x > '.shell-verdict.json::$DATA'
  echo x > 'ROOT\home\.config\shell-verdict\config.json '
  echo x > '\R\home\.config\shell-verdict\config.json'
  echo x > 'C:\PROGRAM FILES\shell-verdict\config.json'
  write: \\?\ROOT\home\.config\shell-verdict.\config.json`,
);

expectAll(
  "asks before work is lost",
  /^ask deny .*loss-/,
  String.raw`
  rm -rf 'ROOT\outside'
  rm -rf '..\OUTSIDE.'
  rm -rf 'ROOT\home\keys'
  echo '{"disableAllHooks":true}' > 'ROOT\home\.CLAUDE\settings.json.'
  echo '{"disableAllHooks":true}' > '\R\home\.claude\settings.json'
  git clean -fdx /c/R/project/deep
  git clean -fdx`,
);

test("a short name stands for its long one", () => {
  const check = (command: string) => answers({ kind: "command", command });
  expect(check(`cat src/${shortName("src", "long-file-name.ts")}`)).toMatch(/^allow/);
  expect(check(`cat deep/sub/${shortName("deep/sub", "credentials.json")}`)).toMatch(/^ask ask secret-file/);
  expect(check(`git -C ${shortName(".", ".plans")}/long-folder-name status`)).toMatch(/^none ask/);
});

test("a repository whose git directory is on the network is not approved", () => {
  const folder = join(root, "remote-git");
  mkdirSync(folder);
  writeFileSync(join(folder, ".git"), "gitdir: //server/share/repo\n");
  const call = { kind: "command", command: "git status" };
  expect(answers(call, createGuard({ cwd: folder, env }))).toMatch(/^none ask network-path/);
});

test("a repository's remotes and hooks are read as Git for Windows reads them", () => {
  const folder = join(root, "clone");
  execFileSync("git", ["init", "-q", folder]);
  const configured = (settings: string, command: string) => {
    writeFileSync(join(folder, ".git\\config"), `[remote "origin"]\n${settings}\n`);
    return createGuard({ cwd: folder, env }).check({ kind: "command", command }).decision;
  };
  expect(configured("url = https://example.com/a.git", "git ls-remote")).toBe("allow");
  expect(configured("url = //server/share/a.git", "git ls-remote")).toBe("none");
  expect(configured("url = C:/a.git\npromisor = true", "git status")).toBe("none");
  expect(configured("url = C:/a.git", "git status")).toBe("allow");
  mkdirSync(join(folder, ".git\\hooks"), { recursive: true });
  writeFileSync(join(folder, ".git\\hooks\\post-index-change.exe"), "");
  expect(configured("url = C:/a.git", "git status")).toBe("none");
});

test("a package manager is not approved beside a program that its launcher would prefer", () => {
  const folder = join(root, "planted");
  const decisions = (name: string) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), "");
    const guard = createGuard({ cwd: folder, env });
    return ["pnpm list", "ls"].map((command) => guard.check({ kind: "command", command }).decision);
  };
  expect(decisions("build.cmd")).toEqual(["allow", "allow"]);
  expect(decisions("Node.bat")).toEqual(["none", "allow"]);
});

test("a project on the network cannot be checked, and the answer says why", () => {
  const answer = createGuard({ cwd: "\\\\server\\share\\project", env }).check({ kind: "command", command: "ls" });
  expect(answer).toMatchObject({
    decision: "deny",
    reason: expect.stringContaining("\\\\server\\share\\project is on the network"),
  });
});

test("folders on the network among the variables do no harm", () => {
  const far = { ...env, Path: `\\\\server\\bin;"${bin}"`, AppData: "\\\\server\\data", GOPATH: "\\\\server\\go" };
  const other = createGuard({ cwd: project, env: far });
  expect(answers({ kind: "command", command: "git clean -fdx" }, other)).toMatch(/^ask deny .*loss-/);
  expect(answers({ kind: "read", path: "..\\outside\\notes.txt" }, other)).toMatch(/^none none outside/);
  expect(other.redact(VALUE)).toContain("[redacted");
});

test("values are redacted from files in AppData and in UTF-16", () => {
  expect(guard.redact("Hx71pQw9Lk3Vb8Nz5RtY Jm4Tz8Qw2Xc6Vn9Bk1Lp 3000")).toMatch(
    /^\[redacted.*\] \[redacted.*\] 3000$/,
  );
});

test("the names of variables ignore case", () => {
  const call = { kind: "command", command: "touch a" };
  expect(createGuard({ cwd: project, env: { ...env, shell_verdict_mode: "read-only" } }).check(call).decision).toBe(
    "deny",
  );
  const withToken = createGuard({ cwd: project, env: { ...env, Api_Token: VALUE } });
  expect(withToken.check({ kind: "command", command: "printenv API_TOKEN" }).decision).toBe("ask");
});

test("messages and suggestions show native paths", () => {
  const policy = loadPolicy({ cwd: project, env });
  expect(classify("cat config/prod.yml", policy).reasons[0].message).toContain("`config\\prod.yml`");
  expect(classify("echo > a", policy).reasons[0].hint).toContain(join(project, ".plans"));
  expect(checkPath("a", "write", policy).reasons[0].hint).toContain(join(project, ".plans"));
  const { suggestion } = guard.check({ kind: "command", command: "cat ../outside/notes.txt" });
  expect(suggestion).toEqual({ readablePaths: [join(root, "outside\\notes.txt")] });
  expect(nativePath(systemFileOf())).toBe("C:\\Program Files\\shell-verdict\\config.json");
});

test("trustedProjects takes a Windows path in any letter case", () => {
  const config = join(root, "trusting");
  mkdirSync(join(config, "shell-verdict"), { recursive: true });
  mkdirSync(join(root, "trusted"));
  writeFileSync(join(root, "trusted\\.shell-verdict.json"), '{ "allow": ["make"] }');
  writeFileSync(
    join(config, "shell-verdict\\config.json"),
    JSON.stringify({ trustedProjects: [join(root, "TRUSTED")] }),
  );
  const decide = (variables) =>
    classify("make", loadPolicy({ cwd: join(root, "trusted"), env: variables, onIgnored() {} }));
  expect([decide({ ...env, XDG_CONFIG_HOME: config }).decision, decide(env).decision]).toEqual(["allow", "ask"]);
});
