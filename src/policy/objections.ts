// The caller's objections to actions, which beat every permission.
import type { Action, Objection } from "../model/action.js";
import type { Hearing, Segment } from "../model/contract.js";
import type { Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { fields, isString, oneOf } from "../model/shape.js";
import { consult } from "./callbacks.js";

const isObjection = fields({
  message: isString,
  decision: oneOf(["ask", "deny"]),
  code: oneOf(["denied", "secret", "outside", "network", "unresolvable", "unknown-command"]),
  rule: isString,
  hint: isString,
});

/** What `checkAction` has against the segment's actions. */
export function judgeActions(segment: () => Segment, hearing: Hearing): Finding[] {
  const { checkAction } = hearing.options;
  if (!checkAction) return [];
  const seen = segment();
  return flatMap([...seen.actions], (action) => {
    const { answer, failures } = consult("checkAction", action.span, () => checkAction(action, seen, hearing));
    if (!answer) return failures;
    const { answer: finding, failures: malformed } = consult("checkAction", action.span, () =>
      findingOf(answer, action),
    );
    return finding ? [finding] : malformed;
  });
}

function findingOf(answer: Objection | string | true, { kind, span }: Action): Finding {
  const objection =
    typeof answer === "object"
      ? answer
      : { message: answer === true ? `this ${kind} is denied by the host's policy` : answer };
  isObjection(objection, "its answer");
  isString(objection.message, "its answer.message");
  const { message, decision = "deny", code = "denied", rule = "checkAction", hint } = objection as Objection;
  return { code, effect: decision === "ask" ? "unknown" : "forbidden", message, span, rule, hint };
}
