// The one check of actions: the write fence, the disk policy and the caller's `checkAction`.
// Programs, redirects and file tools all come through here. It does not need the tool table.

import type { Action, Objection, WriteAction } from "../model/action.js";
import type { Options, Segment, VerdictContext } from "../model/contract.js";
import { excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { fields, isString, oneOf } from "../model/shape.js";
import { consult } from "./callbacks.js";
import { isSink } from "./commands/redirects.js";
import { staysInFence, writeHint } from "./fence.js";
import type { LineFacts } from "./line-facts.js";

/** Checks a segment's actions. No permission clears what it finds. */
export type ActionCheck = (segment: () => Segment) => Finding[];

/** Denies a write that is neither discarded nor inside the write fence. `writer` is the subject of the message. */
export function judgeWrite(
  action: WriteAction,
  writer: Pick<Finding, "code" | "clearedBy" | "rule" | "hint"> & { name: string; span?: Finding["span"] },
  facts: LineFacts,
  options: Options,
): Finding[] {
  const { path } = action;
  if (isSink(path, facts.areRebound) || staysInFence(action, facts, options)) return [];
  const { name, span = action.span, hint = writeHint(options), ...kind } = writer;
  const message = `${name} writes to ${path === null ? "a path that is not known" : excerpt(path)}`;
  return [{ ...kind, effect: "write", message, span, hint }];
}

/** Starts the checks of one verdict. */
export function startActionCheck(options: Options): ActionCheck {
  const { diskPolicy, checkAction } = options;
  if (!diskPolicy && !checkAction) return () => [];
  const context: VerdictContext = { options };
  let checkDisk: ReturnType<NonNullable<Options["diskPolicy"]>["start"]> | undefined;
  return (segmentOf) => {
    const segment = segmentOf();
    return flatMap([...segment.actions], (action) => [
      ...objectionOf("diskPolicy", action, () => {
        checkDisk ??= diskPolicy?.start(options);
        return checkDisk?.(action, segment);
      }),
      ...objectionOf("checkAction", action, () => checkAction?.(action, segment, context)),
    ]);
  };
}

type Reply = ReturnType<NonNullable<Options["checkAction"]>>;

function objectionOf(name: string, action: Action, ask: () => Reply): Finding[] {
  const { answer, failures } = consult(name, action.span, ask);
  if (!answer) return failures;
  const { answer: finding, failures: malformed } = consult(name, action.span, () => findingOf(answer, name, action));
  return finding ? [finding] : malformed;
}

const isObjection = fields({
  message: isString,
  decision: oneOf(["ask", "deny"]),
  code: oneOf(["denied", "secret", "outside", "loss", "network", "unresolvable", "unknown-command"]),
  rule: isString,
  hint: isString,
});

function findingOf(answer: Objection | string | true, name: string, { kind, span }: Action): Finding {
  const objection =
    typeof answer === "object" ? answer : { message: answer === true ? `the policy denies this ${kind}` : answer };
  isObjection(objection, "its answer");
  isString(objection.message, "its answer.message");
  const { message, decision = "deny", code = "denied", rule = name, hint } = objection as Objection;
  return { code, effect: decision === "ask" ? "unknown" : "forbidden", clearedBy: "nobody", message, span, rule, hint };
}
