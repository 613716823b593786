import { type Argument, textsOf } from "../../model/argument.js";
import type { RemoteBranches } from "../../model/remote-discard.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { writesAnywhere } from "../common/actions.js";
import { type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";

export const GIT_PUSH: ToolTable = {
  push: {
    effect: "write",
    flags: "-q -u,--set-upstream --tags -o,--push-option=TEXT",
    raises: { irreversible: "-f,--force --force-with-lease[=WORD] -d,--delete --mirror --prune" },
    operands: "{+*,:*}:irreversible|TEXT...",
    analyzer: analyzeGitPush,
  },
};

const PUSHES_NOTHING = /^(?:--dry-run|--help|-[vqfdu46]*[nh][vqfdun46]*)$/;
const CURRENT_BRANCH = /\$\(git (?:branch --show-current|rev-parse --abbrev-ref HEAD|symbolic-ref --short HEAD)\)/g;

function analyzeGitPush(call: Call): Report {
  const words = textsOf(call.words);
  if (words.some((word) => PUSHES_NOTHING.test(word))) return {};
  const [remote, ...refs] = call.operands;
  if (refs.length === 0 && hasFlag(call, "--tags")) return {};
  const isMirror = hasFlag(call, "--mirror");
  const pushesAll = isMirror || words.includes("--all") || words.includes("--branches");
  const discards: RemoteBranches = {
    what: "remote-branches",
    ...(remote && { remote: remote.text }),
    refspecs: pushesAll ? ["refs/heads/*"] : refspecsOf(refs, hasFlag(call, "--delete")),
    isForced: isMirror || usesOf(call, "--force", "--force-with-lease").some(({ values }) => values.length === 0),
    leases: valuesOf(call, "--force-with-lease").map(({ text }) => text.replace(/:.*/s, "")),
  };
  return { actions: [{ ...writesAnywhere(call.program, call), discards }] };
}

/** In `git push origin tag v1`, two words name one tag. */
function refspecsOf(refs: readonly Argument[], deletes: boolean): string[] {
  return refs.map(({ text }, index) => {
    const ref = refs[index - 1]?.text === "tag" ? `refs/tags/${text}` : text.replace(CURRENT_BRANCH, "HEAD");
    return deletes ? `:${ref}` : ref;
  });
}
