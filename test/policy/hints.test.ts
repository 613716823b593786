import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import { classify, isSafeCommand } from "../../src/index.js";
import { TOOLS } from "../../src/tools/index.js";
import { LENIENT } from "../support/examples.js";

const levelsOf = (tool) => [
  tool,
  ...[tool.subcommands, tool.verbs].flatMap(
    (table) => table?.names().flatMap((name) => levelsOf(table.get(name))) ?? [],
  ),
];
const LEVELS = Object.keys(TOOLS).flatMap((key) => levelsOf(BUILT_IN.get(key.split("|")[0])));
const EVERY_OPTION = { allowChecks: true, allowInlinePython: true };

const commandsIn = (hint = "") =>
  [...hint.matchAll(/`([^`]+)`/g)].map(([, text]) => text).filter((text) => BUILT_IN.schemas.has(text.split(" ")[0]));
const hintsFor = (command: string, options?) => classify(command, options).reasons.map(({ hint }) => hint);

/** Whether doing what the hint says makes the reason go away. Undefined for a hint that suggests no rewrite. */
function works(command: string, { hint = "", span, message }, options) {
  const rewritten = (text: string) => command.slice(0, span[0]) + text + command.slice(span[1]);
  const option = /^The user can allow this by setting (\w+)\.$/.exec(hint)?.[1];
  if (option)
    return !classify(command, { ...options, [option]: true }).reasons.some((reason) => reason.message === message);
  const spelling = /^It passes with (\S+) in place of this flag/.exec(hint)?.[1];
  if (spelling) return isSafeCommand(rewritten(command.slice(...span).replace(/^[^=]+/, spelling)), options);
  if (hint === "It passes without this argument.") return isSafeCommand(rewritten(""), options);
  if (hint.startsWith("These forms pass")) return commandsIn(hint).every((form) => isSafeCommand(form, options));
  return undefined;
}

test.each([{}, { allowNetwork: false }])(
  "every suggested rewrite passes, for each level of each tool, under %j",
  (options) => {
    const misspelt = (tool) =>
      [...tool.flags.keys()]
        .filter((name) => name.length > 6)
        .slice(0, 1)
        .map((name) => name.slice(0, -1));
    const commands = LEVELS.flatMap((tool) =>
      ["", "--unlisted", ...misspelt(tool)].map((rest) => `${tool.path.replaceAll("*", "a")} ${rest}`),
    );
    const followed = commands.flatMap((command) =>
      classify(command, options).reasons.map((reason) => ({
        command,
        hint: reason.hint,
        works: works(command, reason, options),
      })),
    );
    expect(followed.filter(({ works }) => works === false)).toEqual([]);
    expect(followed.filter(({ works }) => works).length).toBeGreaterThan(500);
  },
  300_000,
);

test("sed -i '' is told to use -e only where that passes", () => {
  const options = { cwd: "/project", writablePaths: [".plans"], allowEdits: true };
  const hint = "It passes with -e before the script.";
  expect(hintsFor("sed -i '' s/a/b/g .plans/a.md", options)).toEqual([hint]);
  expect(isSafeCommand("sed -i '' -e s/a/b/g .plans/a.md", options)).toBe(true);
  expect(hintsFor("sed -i '' s/a/b/g README.md", options)).not.toContain(hint);
  expect(hintsFor("sed -i '' s/a/b/g .plans/a.md")).not.toContain(hint);
});

test("every command that the table's own hints name passes", () => {
  const hints = LEVELS.flatMap(({ schema, flags }) => [
    schema.hint,
    ...[...flags.values()].map(({ why }) => why?.hint),
  ]);
  expect(
    [...new Set(hints.flatMap((hint) => commandsIn(hint)))].filter((command) => !isSafeCommand(command, EVERY_OPTION)),
  ).toEqual([]);
});

test.each([
  ["git stash drop", /`git stash list`/],
  ["git statsu", /`git status`/],
  ["git log --onelin", /--oneline in place/],
  ["ls --unlisted a", /without this/],
  ["python3 -c 'print(1)'", /allowInlinePython/],
])("%j is told of something that passes", (command, hint) => expect(hintsFor(command).join()).toMatch(hint));

test.each(["frobnicate a", "git push", "python3 app.py", "tar --unlisted"])(
  "%j gets no hint to drop or borrow",
  (command) => expect(hintsFor(command).join()).not.toMatch(/without|cat, grep|can set/),
);

test.each([
  ["sort *.ts", "./*.ts", "sort ./*.ts"],
  ['sort "$name"', '"./$name"', 'sort "./$name"'],
  ["sort src/$name", '"./$name"', 'sort "./$name"'],
  ["xargs sort", "--", "xargs sort --"],
  ['wc < "$name"', '"./$name"', 'wc < "./$name"'],
  ['printf "$name"', `printf '%s\\n' "$name"`, `printf '%s\\n' "$name"`],
  ["git diff $(cat rev)", "Run the inner command first", "git diff a1b2c3"],
  ["ls > a", ">/dev/null", "ls >/dev/null"],
  ["sqlite3 -safe app.db .tables", "-readonly", "sqlite3 -safe -readonly app.db .tables"],
  ["sqlite3 -readonly app.db .tables", "-safe", "sqlite3 -safe -readonly app.db .tables"],
])("the hint for %j holds %j, and following it passes", (command, advice, followed) => {
  expect(hintsFor(command, LENIENT).join()).toContain(advice);
  expect(isSafeCommand(followed, LENIENT)).toBe(true);
});

test("a word that is no path is not told to start with ./", () =>
  expect(hintsFor('git branch --list "$name"', LENIENT).join()).not.toContain("./"));
