import type { ReadAction } from "../../model/action.js";
import { type Argument, isLiteral, literalIn } from "../../model/argument.js";
import { quote } from "../../model/quote.js";
import type { TrackedFiles } from "../../model/tracked.js";
import { itemsOf } from "../../schema/notation.js";
import { readsAnything, readsStored } from "../common/actions.js";
import { type Call, hasFlag, usesOf, valuesOf, withOwnFlags } from "../common/analyzer.js";

const PRINT_UNCHANGED = itemsOf("--find-copies-harder -C");
const ADD_REFS = itemsOf("--all --branches --tags --remotes --glob");
const ADD_REVISIONS = [...ADD_REFS, ...itemsOf("--reflog -g --merge --merge-base --not")];
// With any other flag, `git log -p -3` may skip commits, and so reach further back than three.
const KEEP_COUNT =
  itemsOf(`-NUM -n --max-count -p -u -U -W -w -b -M --stat --numstat --shortstat --oneline --pretty --format
  --date --decorate --no-decorate --color --no-color --no-ext-diff --abbrev-commit --first-parent --reverse --word-diff`);

/** The action for reading the tracked files that a command prints. `operands` are its revisions and paths. */
export function readsTracked(
  fullCall: Call,
  operands: readonly Argument[],
  files: Omit<TrackedFiles, "operands" | "pathspecs"> & Partial<TrackedFiles>,
): ReadAction {
  // The repository is not the one around the working directory.
  if (hasFlag(fullCall, "--git-dir")) return readsAnything(fullCall.program, fullCall);
  const dashes = fullCall.words.findIndex((word) => isLiteral(word, "--"));
  const afterDashes = new Set(dashes < 0 ? [] : fullCall.words.slice(dashes));
  // `:!a` is then a file's name, and leaves nothing out.
  const isLiteralOnly = hasFlag(fullCall, "--literal-pathspecs");
  const textsOf = (words: readonly Argument[]): (string | null)[] =>
    words.flatMap(valuesOfWord).map((text) => (isLiteralOnly && text?.startsWith(":") ? null : text));
  const tracked: TrackedFiles = {
    operands: textsOf(operands.filter((word) => !afterDashes.has(word))),
    pathspecs: textsOf(operands.filter((word) => afterDashes.has(word))),
    ...files,
  };
  return { ...readsStored(literalIn(fullCall.program, "."), fullCall, "walk"), tracked };
}

/** The files that a diff, a log or one of their relatives prints, given that it prints content. */
export function readsChanges(fullCall: Call): ReadAction[] {
  const call = withOwnFlags(fullCall);
  const files = changesOf(call);
  if (!files) return [];
  const isOpenEnded = hasFlag(call, ...PRINT_UNCHANGED, ...ADD_REVISIONS);
  const readsLogs = hasFlag(call, "--reflog", "-g") || /^git (?:reflog|stash list)/.test(call.tool.path);
  const alsoFrom = readsLogs ? "reflogs" : hasFlag(call, ...ADD_REFS) ? "refs" : undefined;
  const entersSubmodules = valuesOf(call, "--submodule").some(({ text, unknown }) => unknown || text === "diff");
  const instead = hasFlag(call, "--full-diff") ? "git log -p" : undefined;
  return [
    readsTracked(fullCall, call.operands, {
      ...(isOpenEnded && { isOpenEnded }),
      ...(entersSubmodules && { entersSubmodules }),
      ...(alsoFrom && { alsoFrom }),
      ...(instead && { instead }),
      ...files,
    }),
  ];
}

function changesOf(call: Call): Parameters<typeof readsTracked>[2] | undefined {
  const { operands, tool } = call;
  switch (tool.path.slice("git ".length)) {
    case "blame":
    case "annotate":
    case "rev-list":
    case "shortlog":
      return undefined;
    case "cat-file":
      return operands.some(({ text, unknown }) => unknown || /^[\da-f]{4,}/i.test(text))
        ? { prints: "blobs" }
        : undefined;
    case "format-patch":
      return hasFlag(call, "--stdout") ? { prints: "commits", isOpenEnded: true } : undefined;
    case "merge-tree":
      return { prints: "diff", isOpenEnded: true, instead: "git diff BASE BRANCH" };
    case "diff":
    case "diff-files":
    case "diff-index":
      return { prints: hasFlag(call, "--cached", "--staged") ? "staged" : "diff" };
    case "status":
      // The second -v adds what is not staged.
      return usesOf(call, "--verbose").length > 1
        ? { prints: "diff", operands: ["HEAD"], instead: "git diff HEAD" }
        : { prints: "staged", operands: [], instead: "git diff --cached" };
    case "stash show":
    case "stash list": {
      const [given] = operands.flatMap(valuesOfWord);
      const stash = given === undefined ? "stash" : (given?.replace(/^\d+$/, "stash@{$&}") ?? null);
      const name = stash ?? "stash";
      const instead = `git diff ${quote(`${name}^`)} ${quote(name)}`;
      if (tool.path === "git stash list")
        return { prints: "commits", operands: [stash], count: 1, isOpenEnded: true, instead };
      const needs = call.flags.length === 0 && { needs: "stash.showpatch" };
      return { prints: "commits", operands: [stash], count: 1, instead, ...needs };
    }
    case "diff-tree":
      return { prints: "commits", count: 1, ...(operands.length > 1 && { isOpenEnded: true }) };
    case "range-diff":
      return { prints: "commits", isOpenEnded: true };
    case "show":
      return usesOf(call, "-NUM", "-n", "--max-count", "--do-walk").length > 0
        ? { prints: "commits" }
        : { prints: "commits", count: 1 };
    case "log":
      // -L prints only the file that it names.
      return hasFlag(call, "-L") ? undefined : { prints: "commits", isLog: true, ...countOf(call) };
    default:
      return { prints: "commits", isOpenEnded: true };
  }
}

function countOf(call: Call): Pick<TrackedFiles, "count"> {
  const uses = usesOf(call, "-NUM", "-n", "--max-count");
  const [use] = uses;
  if (!use || uses.length > 1 || usesOf(call, ...KEEP_COUNT).length < call.flags.length) return {};
  const { text, unknown } = use.values[0] ?? use.word;
  const digits = unknown ? undefined : (use.values[0] ? /^(\d{1,4})$/ : /^-(\d{1,4})$/).exec(text)?.[1];
  return digits === undefined ? {} : { count: Number(digits) };
}

/** As a pathspec, a shell's glob matches all that the shell would make of it. */
function valuesOfWord({ text, unknown }: Argument): (string | null)[] {
  if (!unknown) return [text];
  return (unknown.bounds ?? [null]).map((bound) =>
    bound?.kind === "glob" && !/^:|(?:^|\/)\.[*?[]|\*\*/.test(bound.pattern) ? bound.pattern : null,
  );
}
