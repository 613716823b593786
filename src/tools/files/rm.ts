// Programs that delete files and folders.
import type { WriteAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Deletion } from "../../model/discard.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { writes } from "../common/actions.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { COREUTILS } from "./base-schemas.js";

export const DELETING_TOOLS: ToolTable = {
  // Inside `writablePaths`, these two pass with `allowEdits`.
  rm: {
    source: COREUTILS,
    effect: "write",
    flags: "-iI -d,--dir -f,--force -v,--verbose -r,-R,--recursive --one-file-system",
    raises: { forbidden: "--no-preserve-root" },
    operands: "EDIT...",
    when: { "-r": { effect: "irreversible", operands: "ROOT:forbidden|EDIT..." } },
    analyzer: analyzeRm,
  },
  rmdir: {
    source: COREUTILS,
    effect: "write",
    flags: "-v,--verbose --ignore-fail-on-non-empty",
    raises: { write: "-p,--parents" },
    operands: "EDIT...",
  },
  rimraf: {
    source: "the source of rimraf's command line",
    effect: "unknown",
    flags: "-rf -g,--glob -G,--no-glob -v,--verbose -V,--no-verbose -i,--interactive -I,--no-interactive",
    operands: "TEXT...",
    analyzer: analyzeRimraf,
  },
};

const STARTS_WITH_VARIABLE = /^\$(?:(\w+)|\{(\w+)\})(\/[^$`]*)$/;

function analyzeRm(call: Call): Report {
  if (hasFlag(call, "-r") || call.words.some(abbreviatesRecursive))
    return { actions: call.operands.map((word) => deletesTree(word, call)) };
  // In `find . -type f -exec rm {} +`, it is find that recurses.
  const found = call.operands.filter(({ unknown }) => unknown?.bounds?.some(({ kind }) => kind === "listing"));
  return {
    actions: found.map((word) => ({ ...writes(word, call, "edit"), discards: { what: "found-files" } as const })),
  };
}

function abbreviatesRecursive({ text }: Argument): boolean {
  return text.length > 2 && "--recursive".startsWith(text);
}

function analyzeRimraf(call: Call): Report {
  const expands = hasFlag(call, "-g");
  const actions = call.operands.map((word): WriteAction => {
    const action = deletesTree(word, call);
    return expands && !word.unknown
      ? { ...action, path: null, bounds: [{ kind: "glob", pattern: word.text }] }
      : action;
  });
  return { actions };
}

function deletesTree(word: Argument, call: Call): WriteAction {
  const [, bare, braced, pattern = ""] = STARTS_WITH_VARIABLE.exec(word.text) ?? [];
  const variable = word.unknown?.variables.find((name) => name === (bare ?? braced));
  const discards: Deletion = { what: "tree", ...(variable && { ifEmpty: { variable, pattern } }) };
  return { ...writes(word, call, "edit"), discards };
}
