// The tests of test/node, test/guard and test/hook that do not run on Windows.
// Each pattern is matched against "FILE > SUITE > TITLE".
export const OMISSIONS = [
  {
    reason: "Windows has no /proc or /tmp, and no system files in /etc, /run or /usr",
    tests: [
      /deletion.test.ts > .*nothing: rm -rf \.\.\/scratch$/,
      /secrets.test.ts > \/(etc\/|proc\/cpuinfo)/,
      /secrets.test.ts > every built-in pattern for the system's folders/,
      /secrets.test.ts > .*: (cat self\/|cd docs && cd \/proc)/,
      /remote.test.ts > .*docker exec .*\/proc\/1\/(cwd|root)/,
      /workspace.test.ts > installed software > .*allow: cat (\/usr|\/etc|~\/.nvm|~\/.local)\//,
    ],
  },
  {
    reason: "Windows has no pipe on a disk, and no name that has a colon or is not Unicode",
    tests: [
      /a pipe in place of the file/,
      /cannot block it with a pipe/,
      /a pipe at \S+ does not block/,
      /disk.test.ts > .* is not UTF-8( >| is judged)/,
      /workspaces.test.ts > .*uses the folder's name for a member/,
    ],
  },
  {
    reason: "The policy is stricter on Windows, where programs expand globs, print backslashes or drop `link/..`",
    tests: [
      /searches.test.ts > .*allow: (rg -l KEY|fd -HI -e ts) \| xargs cat$/,
      /searches.test.ts > the hint for grep -r KEY \.\/\* /,
      /secrets.test.ts > .*(allow: cat \*$|linked\/\.\.)/,
      /host-rules.test.ts > claude > without rules/,
      // HEAD~1 may be a short name.
      /tracked.test.ts > a secret that the last commit removed > stops git grep KEY HEAD~1$/,
      /create-guard.test.ts > .*\["cat","~\/notes.txt",".e\*"/,
    ],
  },
  {
    reason: "The policy gives the same answer on Windows, with another or a further reason",
    tests: [
      /folders.test.ts > checkPath\(".plans\/.git\/config", "write"\)/,
      /secret-content.test.ts > .*git grep A HEAD~1$/,
      /create-guard.test.ts > .*no write to (CODEX|GEMINI_CLI)_HOME/,
    ],
  },
  {
    reason: "The test expects bash, a POSIX entry or a Unix user, and the host has none on Windows",
    tests: [
      /answers.test.ts > (codex|gemini|opencode|qwen) > awk /,
      /answers.test.ts > approval > (qwen-PermissionRequest|opencode-permission.asked) \{\}: allow/,
      /answers.test.ts > .*a folder that the model chooses/,
      /host-rules.test.ts > (qwen-PermissionRequest > |OpenCode > |where rules live > Qwen Code)/,
      /host-rules.test.ts > (qwen-PermissionRequest approves nothing with .*"core"|where the host is about to ask)/,
      /windows-entries.test.ts > .*(install keeps an entry|a project's entry from here|it runs the copy)/,
      /a temporary folder of another user/,
      /log.test.ts > .*in a private file/,
      /doctor.test.ts > Codex's config.toml > doctor reads it with (tables|inline tables|the hook turned off)/,
      /^test\/hook\/(install|set-up).test.ts > /,
    ],
  },
  {
    reason: "The test needs a Unix shell, or Linux's limit on the length of a path",
    tests: [
      /what gets run > no git (from the project|for a command)/,
      /a path past the system's limit/,
      /the values are those that bash prints/,
    ],
  },
  {
    reason: "The test takes too long under wine",
    tests: [
      /links that lead outside do not end the search/,
      /host-rules.test.ts > claude > (Read\(\/?private\/?\)|ReadFileTool\(door)/,
    ],
  },
  {
    reason: "The test needs esbuild or replaces a module's export, which the rig cannot do",
    tests: [
      /output.test.ts > .*(if the redactor fails|when it is withheld)/,
      /^test\/hook\/system-policy.test.ts > /,
      /redaction starts without the core/,
    ],
  },
];
