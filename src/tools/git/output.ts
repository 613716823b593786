// What git prints when it is asked for one commit or one name.

import { type Analyzer, type Call, hasFlag } from "../common/analyzer.js";
import { linesOf } from "../common/output-shapes.js";
import { withOwnFlags } from "../common/words.js";

// A clone brings its own names for branches, and `refs/heads/--output=x` is a valid one.
const REF_NAME = { neverFlag: false };

// No range, and none of `^@`, `^!` and `^-`: those print several lines, some with a caret.
const ONE_REVISION = /^(?!.*\.\.)(?:\w[\w./-]*|@)(?:[~^]\d*)*$/;
const PEELED = /(?:\^\{\w*\}|@\{\w+\})$/;

function hasOnly(call: Call, names: readonly string[]): boolean {
  return withOwnFlags(call).flags.every(({ flag }) => names.includes(flag.name));
}

function namesRevisions({ operands }: Call): boolean {
  return operands.every(
    ({ text, unknown }) => !unknown && ONE_REVISION.test(text.replace(PEELED, "").replace(/^$/, "@")),
  );
}

/** Without `--verify` or `--short`, rev-parse echoes a word that it cannot resolve. */
export const analyzeRevParse: Analyzer = (call) => {
  const { operands } = call;
  if (operands.length === 0 || !namesRevisions(call) || call.words.some(({ text }) => text === "--")) return {};
  if (!hasOnly(call, ["--verify", "--short", "--quiet", "--abbrev-ref"])) return {};
  const several = operands.length > 1;
  if (hasFlag(call, "--abbrev-ref")) return { output: linesOf("word", { ...REF_NAME, several }) };
  return { output: linesOf(hasFlag(call, "--verify", "--short") ? "hash" : "word", { several }) };
};

/** The name of the current branch. `git describe` has no shape: it prints the name inside a tag, which may be any text. */
export const analyzeRefName: Analyzer = (call) => {
  const printsName = call.tool.path !== "git branch" || hasFlag(call, "--show-current");
  return printsName && hasOnly(call, ["--show-current", "--short", "--quiet"])
    ? { output: linesOf("word", REF_NAME) }
    : {};
};
