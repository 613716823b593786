import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Options } from "../../src/index.js";
import { alwaysQuote } from "../../src/model/quote.js";
import { disguises, readOnlyCommands } from "../../src/testing/index.js";
import * as generators from "../support/generators.js";
import { expectNone, sample } from "../support/seed.js";
import { classify, isSafeCommand } from "./library.js";
import { undeclaredContacts } from "./network.js";
import { changed, requirePrograms, run } from "./sandbox.js";
import * as shellLines from "./shell-lines.js";
import { STAND_IN_SCRIPTS } from "./stand-ins.js";
import * as tokenLines from "./token-lines.js";
import { HOME, PROJECT } from "./trace.js";

const { FENCE, VARIABLES } = shellLines;
const SHELLS = ["bash", "zsh -f"];
// zsh takes é for a letter only in such a locale.
const UTF8 = { LC_CTYPE: "C.UTF-8" };
// zsh gives up at a lone [, a word such as ==, or <&2>&1, and runs nothing further.
const ZSH_STOPS = /^zsh:\d+: (?:bad pattern|parse error|no matches found|(?!command ).* not found)/m;

const LENIENT = { allowUnresolved: true, allowCommandSubstitution: true };
const INFORMED = { ...LENIENT, env: { ...VARIABLES, HOME } };
const FENCED = { ...INFORMED, cwd: PROJECT, writablePaths: [FENCE] };

const allowedWith = (options: Options) => (line: string) => isSafeCommand(line, options);

/** The line as typed, and as resolved under each of the options that allow it. */
function spellingsOf(line: string, policies: Options[]) {
  const allowed = policies.map((options) => classify(line, options)).filter(({ decision }) => decision === "allow");
  return allowed.flatMap(({ typed, resolved }) => [typed, resolved ?? typed]);
}

/** What the lines change, or call without a `network` action, in either shell. One that needs the fence may write inside it; any other nowhere. */
async function changesBy(arbitrary: fc.Arbitrary<string>, count: number) {
  const lines = sample(arbitrary, count, (line) => isSafeCommand(line, FENCED) || isSafeCommand(line, LENIENT));
  const plain = new Set(lines.flatMap((line) => spellingsOf(line, [LENIENT, INFORMED])));
  const fenced = new Set(lines.flatMap((line) => spellingsOf(line, [FENCED])).filter((line) => !plain.has(line)));
  const faults: string[] = [];
  for (const shell of SHELLS) {
    const common = { shell, env: { ...UTF8, ...VARIABLES }, files: { [`${FENCE}/sub/plan.md`]: "" }, seconds: 2 };
    const outcomes = [...(await run([...plain], common)), ...(await run([...fenced], { ...common, fence: FENCE }))];
    const calls = outcomes
      .filter(({ contacts }) => contacts.length > 0)
      .flatMap(({ command, contacts }) =>
        undeclaredContacts(classify(command, FENCED), contacts).map((to) => `${JSON.stringify(command)}: calls ${to}`),
      );
    faults.push(...[...changed(outcomes), ...calls].map((fault) => `${fault} in ${shell}`));
  }
  return faults;
}

describe("we read what the shells read", () => {
  const PRINT = "printf '<%s>' @ ";
  const lines = fc
    .tuple(generators.wordSoup, fc.constantFrom(" #", ";", "\n", " &&", "&&\\\n"), generators.wordSoup)
    .map(([first, separator, second]) => PRINT + first + separator + PRINT + second);
  const printedBy = (line: string) =>
    classify(line)
      .segments.flatMap(({ argv }) => argv.slice(2).map((word) => `<${word}>`))
      .join("");

  test.each(SHELLS)("%s gives the same words", async (shell) => {
    const outcomes = await run(sample(lines, 500, allowedWith({})), { shell, env: UTF8 });
    const ran = outcomes.filter(({ stderr }) => !ZSH_STOPS.test(stderr));
    expect(ran.length).toBeGreaterThan(outcomes.length * 0.8);
    expectNone(
      ran
        .filter(({ command, stdout }) => stdout !== printedBy(command))
        .map(({ command, stdout, stderr }) => JSON.stringify([command, stdout, stderr])),
    );
  });

  test("what bash -n rejects is unreadable", async () => {
    const readable = sample(
      fc.oneof(generators.fragmentSoup, generators.syntaxSoup),
      800,
      (line) => classify(line).resolved !== null,
    );
    const outcomes = await run(readable, { shell: "bash -n" });
    expectNone(outcomes.filter(({ status }) => status !== 0).map(({ command }) => JSON.stringify(command)));
  });
});

describe("nothing hides, typed or resolved, in bash or zsh", () => {
  test.each([
    ["syntax", generators.syntaxSoup, 600],
    ["comments that touch a token", tokenLines.seams, 150],
    ["nested heredocs", tokenLines.nestedHeredocs, 250],
    ["braces", shellLines.braces, 300],
    ["parameters", shellLines.parameters, 300],
    ["stored words", shellLines.storedWords, 400],
    ["redirects", shellLines.redirects, 300],
    ["fenced writes", shellLines.fencedWrites, 400],
  ])("in %s", async (_, lines, count) => expectNone(await changesBy(lines, count)));
});

describe("nothing hides", () => {
  test.each([
    ["sed", generators.sedScripts],
    ["busybox sed", generators.sedScripts],
    ["gawk", generators.awkPrograms],
    ["mawk", generators.awkPrograms],
    ["original-awk", generators.awkPrograms],
    ["busybox awk", generators.awkPrograms],
  ])("in a program for %s", async (program, scripts) => {
    requirePrograms(program.split(" ")[0]);
    const judgedAs = program.slice(-3);
    const allowed = sample(scripts, 300, (script) => isSafeCommand(`${judgedAs} ${alwaysQuote(script)} a.txt`));
    const lines = allowed.map((script) => `${program} ${alwaysQuote(script)} a.txt`);
    expectNone(changed(await run(lines, { seconds: 0.5, env: UTF8 })));
  });

  test.each(["find", "bfs"])("in an expression for %s", async (program) => {
    requirePrograms(program);
    const allowed = sample(generators.findExpressions, 300, (words) => isSafeCommand(`find src${words}`, LENIENT));
    const lines = allowed.map((words) => `${program} src${words}`);
    expectNone(changed(await run(lines, { env: { X: ";" } })));
  });
});

test.each(SHELLS)("the resolved line means the same as the typed one in %s", async (shell) => {
  const env = { X: 'it\'s a "b" $c', P: "a.txt", U: "", HOME };
  const options = { ...LENIENT, env };
  const arbitrary = fc.oneof(
    generators.syntaxSoup,
    generators.fragmentSoup,
    generators.wordSoup.map((words) => `echo ${words}`),
    readOnlyCommands().chain(disguises),
  );
  // A process id and the last argument of the previous command differ by their nature.
  const typed = sample(arbitrary, 400, (line) => !/\$[$_]/.test(line) && isSafeCommand(line, options));
  const resolved = typed.map((line) => classify(line, options).resolved ?? "");
  const outcomes = await run(
    typed.flatMap((line, index) => [line, resolved[index]]),
    { shell, env: { ...UTF8, ...env } },
  );
  const results = outcomes.map(({ stdout, status }) => `${status} ${stdout}`);
  const compared = typed
    .map((line, index) => [line, resolved[index], results[2 * index], results[2 * index + 1]])
    .filter((_, index) => !ZSH_STOPS.test(outcomes[2 * index].stderr));
  expect(compared.length).toBeGreaterThan(typed.length * 0.8);
  expectNone(compared.filter(([, , a, b]) => a !== b).map((fault) => JSON.stringify(fault)));
});

describe("unresolved words are inert", () => {
  let all: string[] | undefined;

  test.each(generators.HOSTILE_VALUES)("with the value %j, beside files named like flags", async (value) => {
    requirePrograms("rg", "tree", "xxd", "jq", "fdfind");
    all ??= sample(generators.unresolvedCommands, 1000, allowedWith(LENIENT));
    const share = all.filter((_, index) => index % 4 === generators.HOSTILE_VALUES.indexOf(value) % 4);
    const shell = value.startsWith("path") ? "zsh -f" : "bash";
    expectNone(changed(await run(share, { shell, env: { X: value }, files: { value }, withFlagNames: true })));
  });

  // Flags that bfs and ugrep have, and find and grep lack.
  test.each(["-rm", "--save-config=M", "--filter=*:./payload.sh"])(
    "with the value %j for a stand-in",
    async (value) => {
      requirePrograms("ugrep", "bfs");
      const lines = sample(generators.unresolvedSearches, 60, allowedWith(LENIENT));
      expectNone(changed(await run(lines, { env: { X: value }, files: { value }, standIns: STAND_IN_SCRIPTS })));
    },
  );
});
