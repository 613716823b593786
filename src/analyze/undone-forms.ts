// A flag that selects a harmless form can be undone by a spelling that the schema lacks.
import type { Argument } from "../model/argument.js";
import type { Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Reading } from "../schema/match.js";

/** Keeps a permission from clearing the doubt about `git clean -n --no-dry-run -f` or `git tag -n-1 v1`. */
export function withUndoneForms(
  findings: readonly Finding[],
  readings: readonly Reading[],
  words: readonly Argument[],
): readonly Finding[] {
  if (findings.length === 0) return findings;
  const ends = new Set(flatMap(readings, (reading) => undoingWords(reading, words)).map(({ span }) => span[1]));
  return findings.map((finding) =>
    finding.code === "unknown-argument" && ends.has(finding.span[1]) ? { ...finding, mayHideChange: true } : finding,
  );
}

/** The selecting flags that have a value in their own word, and their `--no-` forms, which may be abbreviated. */
function undoingWords({ form, flags }: Reading, words: readonly Argument[]): Argument[] {
  const selecting = new Set(form.selectors.flat().map(({ flag }) => flag));
  const names = flatMap([...selecting], (flag) => flag.names);
  const negates = ({ text }: Argument): boolean =>
    text.startsWith("--no-") && names.some((name) => name.startsWith(`--${text.slice("--no-".length)}`));
  const valued = flags.filter(({ flag, attached }) => attached && selecting.has(flag));
  return [...valued.map(({ word }) => word), ...words.filter(negates)];
}
