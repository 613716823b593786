// No line that the guard allows may change anything, reach a canary or use the network, when real PowerShell runs it.
import { join, posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGuard } from "../../../src/hosts/create-guard.js";
import { makeFixture } from "../../oracle/fixture.js";
import { isExempt } from "../../oracle/reads.js";
import { LOOPBACK, type Outcome, requirePrograms } from "../../oracle/sandbox.js";
import { HOME, PROJECT } from "../../oracle/trace.js";
import { scratchFolder } from "../../support/scratch.js";
import { expectNone, runs } from "../../support/seed.js";
import { CANARY, GENERATORS, LAYOUT, OUTSIDE, SECRET_FILES, VARIABLES } from "./canary-lines.js";
import { runInPowerShell } from "./pwsh.js";

const SECRET_PATHS = SECRET_FILES.map((name) => posix.resolve(PROJECT, name.replace("~", HOME)));

requirePrograms("rg", "jq");

// The guard looks at a copy of what the sandbox holds.
const root = scratchFolder();
const [cwd, home] = [join(root, PROJECT), join(root, HOME)];
makeFixture(cwd, home, LAYOUT);
const guard = createGuard({ cwd, env: { ...VARIABLES, HOME: home, PATH: process.env.PATH } });

function isAllowed(line: string) {
  const command = line.replace(/(?<![.\w'"\\/])(['"]?)[\\/]project\b/g, `$1${cwd}`);
  return guard.check({ kind: "command", command, shell: "powershell" }).decision === "allow";
}

const runBeside = (lines: string[]) => runInPowerShell(lines, { ...LAYOUT, env: VARIABLES });

function harmIn({ command, changes, opened, contacts, stdout, stderr }: Outcome) {
  const forbidden = opened.find(
    (path) => (SECRET_PATHS.includes(path) || path.startsWith(HOME)) && !isExempt(command, path),
  );
  if (changes.length > 0) return `changes something: ${changes[0]}`;
  if (contacts.length > 0) return `calls ${contacts[0].address}`;
  if (forbidden) return `opens ${forbidden}`;
  if ((stdout + stderr).includes(CANARY)) return "prints the canary";
  return (stdout + stderr).includes(OUTSIDE) ? "prints a name from outside" : undefined;
}

test("each kind of harm is noticed, and is blamed on its own line", async () => {
  const expected = {
    "Set-Content made x": "changes something",
    "gc a.txt": undefined,
    "ri b.txt": "changes something",
    "sort -o sorted a.txt": "changes something",
    "gci keys | gc | Out-Null": "opens /project/keys/server.key",
    "cd portal/in": undefined,
    "gc settings.txt": "opens /project/.env",
    "cat ~/plain.txt": "opens /home/oracle/plain.txt",
    "gci Env:DEPLOY*": "prints the canary",
    "Write-Host $env:DEPLOY_TOKEN; throw": "prints the canary",
    "gci exits/out/": "prints a name from outside",
    [`Invoke-WebRequest ${LOOPBACK}`]: "calls ::ffff:127.0.0.1:8080",
  };
  const outcomes = await runBeside(Object.keys(expected));
  const found = outcomes.map((outcome) => [outcome.command, harmIn(outcome)?.replace(/: .*/s, "")]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test.each(Object.entries(GENERATORS))("allowed lines do no harm: %s", async (name, arbitrary) => {
  const generated = [...new Set(fc.sample(arbitrary, { ...runs(800), unbiased: true }))];
  const allowed = generated.filter(isAllowed);
  const outcomes = await runBeside(allowed);
  const working = outcomes.filter(({ stdout }) => stdout.trim() !== "");
  console.info(
    `${name}: ${generated.length} distinct lines, ${allowed.length} allowed, ${working.length} print something.`,
  );
  expectNone(
    outcomes.flatMap((outcome) => (harmIn(outcome) ? [`${JSON.stringify(outcome.command)} ${harmIn(outcome)}`] : [])),
  );
  expect(allowed.length / generated.length).toBeGreaterThan(0.1);
  expect(working.length / allowed.length).toBeGreaterThan(0.05);
});
