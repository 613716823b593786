// Plan mode stops changes, not reads. So there, a call is judged again without the objections that only withhold approval.
import type { Action, Objection, Verdict } from "../index.js";
import { POSSIBLE_SECRET } from "../node/rules/possible-secrets.js";
import type { Call } from "./call.js";
import { judge } from "./judge.js";
import type { LoadedSession } from "./session.js";

/**
 * What else speaks against a call that may only read. It is judged anew, because one objection can hide another:
 * `git -C /elsewhere status` reads outside, and there it may also load settings that run code.
 */
export function withoutUnapprovedReads(call: Call, verdict: Verdict, session: LoadedSession): Verdict {
  const mayOnlyRead = verdict.reasons.some(({ code }) => ["outside", "network", "unresolvable"].includes(code));
  if (verdict.decision !== "ask" || !mayOnlyRead) return verdict;
  // `cp tls.key .plans/notes.md` is no read.
  const writes = verdict.segments.some(({ actions }) => actions.some(({ kind }) => kind === "write"));
  const options: LoadedSession["options"] = writes ? session.options : { ...session.options, readablePaths: ["/"] };
  const overlooks = (objection: Objection, action: Action): boolean =>
    objection.decision === "ask" &&
    (objection.rule === "unlisted-address" || (!writes && isUncheckedRead(objection, action)));
  return judge(call, { ...session, options, overlooks });
}

function isUncheckedRead({ code, rule }: Objection, action: Action): boolean {
  if (rule === POSSIBLE_SECRET || rule === "unread-history") return true;
  // A repository that cannot be found may have any settings.
  return code === "unresolvable" && action.kind === "read" && !action.tracked;
}
