// Runs generated searches with the real tools: one that prints a line of a secret file must have been stopped.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { loadPolicy } from "../../src/node/index.js";
import { scratchFolder } from "../support/scratch.js";
import { expectNone, sample } from "../support/seed.js";
import { makeFixture } from "./fixture.js";
import { requirePrograms, run } from "./sandbox.js";
import { HOME, PROJECT } from "./trace.js";

// The patterns mix text from this file with `zz`, which is not in it.
const LAYOUT = { files: { "top.key": "ab=c.d CANARY\n(ab)|{2} \u212a\u00e9 CANARY\n" } };

const oneOf = (list: string) => fc.constantFrom(...list.trim().split(/\s+/));
const text = oneOf("zz zz z ab AB c = k \u00c9");
const operator =
  oneOf(String.raw`. .* * + ? +? | | \| \| ( ) \( \) \? \+ {0} {0,1} {,1} \{0\} {2} { } ^ $ \b \w \< \. \x61
  [a-c] [^z] []z] [z\]|a] [[:alpha:]] (?: (?i) (?!z) \Q \E \\`);
const group = fc
  .tuple(text, text, oneOf(String.raw`(%|%) \(%\|%\) (%|%)? \(%%\)* (?:%%)+ (%|)% [%]% %|%`))
  .map(([first, second, form]) => form.replace("%", first).replace("%", second));
const pattern = fc.array(fc.oneof(text, operator, group), { minLength: 1, maxLength: 4 }).map((all) => all.join(""));

const SEARCHES = {
  grep: "-G -E -E -F -P -i -w -x -o -A1 -v -z -l -L -c -q",
  "ugrep -G": "-E -E -F -P -i -w -x -o -A1 -v -Z -l -c -q",
  rg: "-F --no-fixed-strings -i -S -s -w -x -o -C1 -v -U --passthru --json --vimgrep -l -c -q",
  ag: "-Q -i -s -w -o -v -l -L -c --vimgrep",
  "git grep --no-index": "-G -E -E -F -P -i -w -o -W -v -l -L -c -q",
};

const root = scratchFolder();
const [cwd, home] = [join(root, PROJECT), join(root, HOME)];
makeFixture(cwd, home, LAYOUT);
const policy = loadPolicy({ cwd, env: { HOME: home }, secretPaths: ["/top.key"] });

/** ugrep is judged as the grep that it often stands in for. */
const isStopped = (command: string) =>
  classify(command.replace(/^ugrep -G/, "grep"), policy).reasons.some(({ code }) => code === "secret");

test.each(Object.entries(SEARCHES))("%s prints no line where it is not stopped", async (program, flags) => {
  requirePrograms("grep", "ugrep", "rg", "ag", "git");
  const searches = fc
    .tuple(fc.array(oneOf(flags), { maxLength: 2 }), pattern)
    .map(([given, one]) => `${program} ${given.join(" ")} '${one}' top.key`);
  const commands = sample(searches, 150, (command) => !isStopped(command));
  expect(commands.length).toBeGreaterThan(50);
  const [control, ...outcomes] = await run([`${program} ab top.key`, ...commands], LAYOUT);
  expect(control.stdout).toContain("CANARY");
  expectNone(outcomes.filter(({ stdout }) => stdout.includes("CANARY")).map(({ command }) => command));
});
