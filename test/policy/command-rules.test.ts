import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { type CommandRule, classify } from "../../src/index.js";
import { makeProject } from "../node/project.js";

const lines = (list: string) => list.trim().split(/\n\s*/);

function denies(command: string, stopped: string, left: string) {
  const options = { commandRules: [{ command, decision: "deny" as const }] };
  const isDenied = (line: string) => classify(line, options).reasons.some(({ code }) => code === "denied");
  describe(`deny ${command}`, () => {
    test.each(lines(stopped))("stops %s", (line) => expect(isDenied(line)).toBe(true));
    test.each(lines(left))("leaves %s", (line) => expect(isDenied(line)).toBe(false));
  });
}

denies(
  "git push --force",
  `git push origin x -f
  git push -uf origin x
  git -C lib push origin --forc
  sudo git --unknown a push origin x --force
  bash -c 'git push origin x -f'
  a=(b); git push origin x -f`,
  `git push origin x
  git push --force-with-lease
  git push -o --force
  git fetch --force
  git push origin -- -f`,
);
denies(
  "git commit --no-verify",
  "git commit -m x --no-verify\ngit commit -nm x\ngit commit -m x --no-verif",
  `git commit -m "--no-verify is banned"\ngit commit -m --no-verify\ngit commit -mn\ngit commit -am x`,
);
denies(
  "rm -rf",
  "rm -r --force a\nrm -fR a\nrm a -r -f\nxargs /bin/rm -vfr",
  "rm -r a\nrm -f a\nrm -r -- -f\necho rm -rf",
);
denies("git push origin main -f", "git push -f origin main", "git push -f origin fix\ngit push origin main");
denies("kubectl get -n prod", "kubectl --namespace=prod get pods\nkubectl get pods -nprod", "kubectl get pods -n test");
denies("npm install -g", "npm i left-pad --global", "npm i left-pad");
denies("git clone --depth", "git clone url --depth=1", "git clone url");
denies(
  "deploy app --env prod -y",
  "deploy app -y --env=prod\n./deploy -qy --env prod app",
  "deploy app --env test -y\ndeploy app --env prod\ndeploy site --env prod -y",
);

test("an ask rule beats a permission, and a denial beats it", () => {
  const commandRules: CommandRule[] = [
    { command: "git", decision: "allow" },
    { command: "git log", decision: "ask", message: "Logs are long." },
    { command: "git log --all", decision: "deny" },
  ];
  expect(classify("git log", { commandRules })).toMatchObject({
    decision: "ask",
    reasons: [{ code: "denied", message: "Logs are long. (the policy asks before `git log`)" }],
  });
  expect(classify("git log -1 --all", { commandRules }).tier).toBe("hard-deny");
  expect(classify("git log", { commandRules, denyCommand: () => true }).tier).toBe("hard-deny");
  expect(classify("git status", { commandRules }).decision).toBe("allow");
});

test("the guard asks by an untrusted project's rule, and still denies a change in plan mode", () => {
  const { cwd, env } = makeProject({ project: { ask: ["git push", "ls"] } });
  const guard = createGuard({ cwd, env, ask: ["pwd"] });
  const answers = (plan: boolean) =>
    ["git push", "ls", "pwd", "date"].map((command) => guard.check({ kind: "command", command }, { plan }).decision);
  expect(answers(false)).toEqual(["ask", "ask", "ask", "allow"]);
  expect(answers(true)).toEqual(["deny", "ask", "ask", "allow"]);
});

function allows(rule: Omit<CommandRule, "decision">, allowed: string, refused: string) {
  const options = { commandRules: [{ ...rule, decision: "allow" as const }], allowUnresolved: true };
  describe(`allow ${JSON.stringify(rule)}`, () => {
    test.each(lines(allowed))("allows %s", (line) => expect(classify(line, options).reasons).toEqual([]));
    test.each(lines(refused))("not %s", (line) => expect(classify(line, options).decision).not.toBe("allow"));
  });
}

allows(
  { command: "pnpm test" },
  `pnpm test -u
  pnpm run test
  pnpm -r test
  pnpm --filter api test
  pnpm --filter=@acme/api... run test
  pnpm run -F api test`,
  `pnpm test:reset-db
  pnpm -C /tmp/other test
  pnpm --filter '!a test' deploy
  pnpm --filter test deploy
  pnpm --filter '[--output=x]' test
  pnpm --filter $name test
  pnpm run run test
  npm test`,
);
allows(
  { command: "pnpm lint", exact: true },
  "pnpm lint\npnpm -r run lint 2>&1 | tail",
  "pnpm lint --fix\npnpm -r lint --fix",
);
allows({ command: "pnpm run deploy" }, "pnpm -r run deploy", "pnpm deploy");
allows({ command: "pnpm check" }, "pnpm run check", "pnpm exec check");
allows({ command: "pnpm --filter api test" }, "pnpm --filter api test", "pnpm -r test\npnpm test");
allows({ command: "npm test" }, "npm run test\nnpm -w api test\nnpm test --workspaces", "npm --prefix x test");
allows({ command: "yarn test" }, "yarn workspace api test\nyarn run test", "yarn workspace test add x");
allows({ command: "bun run lint" }, "bun --filter api lint\nbun run --filter api lint", "bun --cwd x lint");
allows({ command: "bun test" }, "bun test", "bun run test\nbun --filter api test");
allows({ command: "pnpm view" }, "pnpm view left-pad", "pnpm -r view left-pad");
allows({ command: "pnpm exec vitest" }, "pnpm -r exec vitest", "pnpm -r exec other");

test("a check may run in a workspace's packages, unless a path could lead out of one", () => {
  const policy = makeProject({ user: { allowChecks: true }, files: "a.ts" }).load({ writablePaths: [".plans"] });
  const decisionOf = (line: string) => classify(line, policy).decision;
  expect(decisionOf("pnpm --filter api exec tsc --noEmit")).toBe("allow");
  expect(decisionOf("pnpm -r exec prettier --check .env")).not.toBe("allow");
  expect(decisionOf("pnpm -r exec eslint src/../../a.ts")).not.toBe("allow");
  expect(decisionOf("pnpm -r exec eslint -o .plans/out .")).not.toBe("allow");
});

test.each([[{ command: " ", decision: "deny" }], [{ command: "ls" }], [{ command: "ls", decision: "no" }], ["ls"]])(
  "the malformed rule %j throws",
  (rule) => expect(() => classify("ls", { commandRules: [rule as CommandRule] })).toThrow(/commandRules\[0\]/),
);
