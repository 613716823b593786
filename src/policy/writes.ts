// The rule for the paths that a program writes. Where a path lies is for `fence.ts` to say.
import type { Layer } from "../analyze/layer.js";
import { isSink } from "../analyze/redirects.js";
import type { WriteAction } from "../model/action.js";
import type { Options } from "../model/contract.js";
import { excerpt, type Finding, isChange } from "../model/finding.js";
import type { Match } from "../schema/match.js";
import { staysInFence, writeHint } from "./fence.js";
import type { LineFacts } from "./line-facts.js";
import { isGenerated, type Listing } from "./patterns.js";

/**
 * Refuses each write outside the fence. For a command such as mkdir, which changes nothing but its targets, this
 * `standsForEffect`: the command is not refused for being a change.
 */
export function judgeWrites(
  layer: Layer,
  { tool }: Match,
  listing: Listing,
  facts: LineFacts,
  options: Options,
): { findings: Finding[]; standsForEffect: boolean } {
  const { actions, effect, findings, writesNothingElse } = layer;
  const writes = actions.filter((action): action is WriteAction => action.kind === "write");
  const standsForEffect =
    writesNothingElse &&
    !overrulesSchema(listing, layer) &&
    writes.some(({ path }) => path !== null) &&
    writes.every((action) => action.access !== "edit" || staysInFence(action, facts, options));
  const isRefusedAnyway =
    findings.some((finding) => isChange(finding.effect)) || (isChange(effect) && !standsForEffect);
  // Even /dev/null is a change for such a command: touch sets its time.
  const passes = (action: WriteAction): boolean =>
    (!standsForEffect && isSink(action.path, facts.areRebound)) || staysInFence(action, facts, options);
  const refusal = ({ path, span }: WriteAction): Finding => {
    const message = `${excerpt(tool.path)} writes to ${path === null ? "a path that is not known" : excerpt(path)}`;
    return { code: "destructive", effect: "write", message, span, rule: tool.path, hint: writeHint(options) };
  };
  return { standsForEffect, findings: isRefusedAnyway ? [] : writes.filter((action) => !passes(action)).map(refusal) };
}

/** Whether a destructive pattern says more than the schema: a program added it, or the schema is the caller's. */
function overrulesSchema({ destructive }: Listing, { program }: Layer): boolean {
  return destructive.some((pattern) => !program?.builtIn || !isGenerated(pattern));
}
