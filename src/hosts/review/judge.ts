// Judges past calls with today's policy.
import { createHash } from "node:crypto";
import type { Answer, Call, Suggestion } from "../../guard/call.js";
import { checkCalls } from "../../guard/check.js";
import type { HostProfile } from "../../guard/session.js";
import { suggestionFor } from "../../guard/suggestion.js";
import type { Environment } from "../../node/folders.js";
import type { HostContext } from "../host.js";
import { failureRecordOf, recordOf } from "../log/record.js";
import { profileOf } from "../profile.js";
import { LIMITS } from "../receive.js";
import { withinTime } from "../time-limit.js";
import type { Cause, CauseFinder } from "./cause.js";
import { memo } from "./memo.js";

/** The calls of one use of a tool, and where they were made. */
export interface PastCalls {
  calls: Call[];
  host: { name: string; profile?(context: HostContext): HostProfile } | undefined;
  folder: string;
  cwd: string;
  isPlanning: boolean;
  transcript?: string;
}

export interface Judgement {
  decision: Answer["decision"];
  cause?: Cause;
  /** A piece of a policy file that was tried on the call. */
  suggestion?: Suggestion;
}

/** A short key that stands for some values of any size. */
export const keyOf = (...values: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(values)).digest("base64url");

/** Makes a function that judges past calls. It runs none of them and logs nothing. */
export function pastJudge(env: Environment, causeOf: CauseFinder): (past: PastCalls) => Judgement {
  const judgements = memo<Judgement>(20_000);

  function judge({ calls, host, folder, cwd, isPlanning, transcript }: PastCalls): Judgement {
    const context = { env, cwd, folder, event: { transcript_path: transcript }, input: {} };
    const profile = { ...host?.profile?.(context), ...profileOf(undefined, context) };
    const session = { folder, cwd, env, options: {}, host: profile, isReadOnly: false, isPlanning, canAsk: true };
    const outcome = checkCalls(() => calls, session);
    const { answer, call, failure = "" } = outcome;
    const { decision, verdict } = answer;
    if (decision === "allow") return { decision };
    const access = call?.kind === "command" ? undefined : call?.kind;
    const record = verdict ? recordOf(verdict, access) : failureRecordOf(failure);
    // Hosts keep their own rules for file tools, so no line would save that prompt.
    const isHosts = decision === "none" && access !== undefined;
    // A rule would spell out what the record hides.
    const isMasked = record.typed !== verdict?.typed || record.resolved !== verdict.resolved;
    const suggestion = isHosts || isMasked ? undefined : suggestionFor(calls, outcome, session);
    return { decision, cause: causeOf(record, decision, folder, verdict?.typed), suggestion };
  }

  return (past) =>
    judgements(keyOf(past.calls, past.host?.name, past.folder, past.cwd, past.isPlanning), () => {
      try {
        return withinTime(() => judge(past), LIMITS.milliseconds);
      } catch (error) {
        // The error's message might quote a secret.
        const { name, code = name } = error as NodeJS.ErrnoException;
        const message = `shell-verdict could not check this call (${code})`;
        return { decision: past.isPlanning ? "deny" : "ask", cause: { code: "internal", message, example: "" } };
      }
    });
}
