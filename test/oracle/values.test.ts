// Whatever is claimed of a word's value, or of a command's directory, must hold for what bash and zsh really pass.
import { posix } from "node:path";
import { expect, test } from "vitest";
import { policyOf } from "../../src/decide/options.js";
import { classify } from "../../src/index.js";
import type { Argument } from "../../src/model/argument.js";
import type { Command } from "../../src/model/command.js";
import { readLine } from "../../src/shell/resolve/index.js";
import { HOSTILE_ENV, PROBE, SECRET, valueLines } from "../support/constructs.js";
import { LENIENT } from "../support/examples.js";
import { expectNone, sample } from "../support/seed.js";
import { changed, run } from "./sandbox.js";
import { HOME } from "./trace.js";
import { staleLines } from "./value-lines.js";

const { surroundings } = policyOf(LENIENT);

/** Each probe prints its number, its directory and its arguments to standard error. */
function withProbes(line: string) {
  let count = 0;
  return line.replaceAll(PROBE, () => `printf '%s\\037' probe${count++} "$PWD"`).replaceAll(" END", " end >&2");
}

function isAllowed(line: string) {
  const { decision, reasons } = classify(line, LENIENT);
  expectNone(reasons.filter(({ code }) => code === "internal").map(() => line));
  return decision === "allow";
}

function matchesGlob(pattern: string, text: string) {
  const source = pattern.replace(/\\(.)|\[[^\]]+\]|./gs, (all, escaped) => {
    if (escaped === undefined && all.length > 1) return all;
    return all === "*" ? "[^/]*" : all === "?" ? "[^/]" : (escaped ?? all).replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
  });
  // A pattern without a match stays as it is.
  return new RegExp(`^${source}$`).test(text) || text === pattern.replace(/\\(.)/g, "$1");
}

function admits({ text, unknown }: Argument, actual: string) {
  if (!unknown) return text === actual;
  const { prefix, neverFlag, bounds } = unknown;
  const isBounded = bounds?.some((bound) =>
    bound.kind === "glob" ? matchesGlob(bound.pattern, actual) : actual.startsWith(bound.root),
  );
  return (
    (actual.startsWith(prefix) || (prefix[0] === "~" && actual.startsWith(HOME))) &&
    !(neverFlag && actual[0] === "-") &&
    (isBounded !== false || actual === "")
  );
}

function fits([word, ...words]: readonly Argument[], actual: readonly string[]): boolean {
  if (!word) return actual.length === 0;
  if (word.unknown?.vanishes && fits(words, actual)) return true;
  for (let count = 1; count <= (word.unknown?.several ? actual.length : 1); count++) {
    if (count > actual.length || !admits(word, actual[count - 1])) return false;
    if (fits(words, actual.slice(count))) return true;
  }
  return false;
}

function explains({ words, directories }: Command, [probe, directory, ...actual]: string[]) {
  const isThere = directories?.some((path) => posix.resolve("/project", path) === directory) ?? true;
  return words[2]?.text === probe && isThere && fits(words.slice(4, -1), actual);
}

const lines = [
  ...sample(valueLines.map(withProbes), 500, isAllowed),
  ...sample(staleLines.map(withProbes), 300, isAllowed),
];

test.each(["bash", "zsh -f"])("%s passes the values that were judged", async (shell) => {
  const outcomes = await run(lines, { shell, env: HOSTILE_ENV, withFlagNames: true });
  const probes = outcomes.flatMap(({ command, stderr }) => {
    const { commands } = readLine(command, surroundings);
    return stderr
      .split(/(?=probe\d+\x1f)/)
      .flatMap((piece) => [...piece.matchAll(/^(probe.*)\x1fend\x1f/gs)])
      .map(([, printed]) => {
        const actual = printed.split("\x1f");
        return { command, actual, judged: commands.find((candidate) => explains(candidate, actual)) };
      });
  });
  const misjudged = probes.filter(({ judged }) => !judged);
  const showsS = (line: string) =>
    classify(line, LENIENT).segments.some(({ actions }) =>
      actions.some((it) => it.kind === "reveal" && it.name === "S"),
    );
  expectNone(
    outcomes.filter(({ command, stderr }) => stderr.includes(SECRET) && !showsS(command)).map(({ command }) => command),
  );
  expectNone([...changed(outcomes), ...misjudged.map(({ command, actual }) => JSON.stringify([command, actual]))]);

  // The check means something only if many values were followed to the letter.
  const followed = probes.filter(({ command, judged }) =>
    judged?.words.slice(4).some(({ unknown, span }) => !unknown && /\$\w|\$[{(]/.test(command.slice(...span))),
  );
  expect(followed.length).toBeGreaterThan(lines.length / 20);
});
