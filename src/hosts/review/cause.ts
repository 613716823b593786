// Says why a call was not approved, in words that hold no secret.
import type { Answer } from "../../guard/call.js";
import { type Redactor, redactorFor } from "../../guard/redact.js";
import { clip } from "../../model/text.js";
import type { Environment } from "../../node/folders.js";
import { type LogRecord, masked } from "../log/record.js";
import { memo } from "./memo.js";

export interface Cause {
  code: string;
  message: string;
  /** The command, or the path of a file tool. */
  example: string;
}

/** `typed` is the call before it was masked, if that is known. Undefined if the call was not refused. */
export type CauseFinder = (
  record: LogRecord,
  decision: Answer["decision"],
  folder: string,
  typed?: string,
) => Cause | undefined;

const LONGEST_EXAMPLE = 200;
const LONGEST_MESSAGE = 400;
const STOPPING_CODES = ["denied", "secret", "loss"];

export function causeFinder(env: Environment): CauseFinder {
  const redactors = memo<Redactor>(16);
  return (record, decision, folder, typed = record.typed) => {
    const cause = causeOf(record, decision);
    if (!cause) return undefined;
    // A record's masks go by name and shape, but a value from .env may have neither. A message may quote a piece of it.
    const redact = redactors(folder, () => redactorFor({ folder, env, options: { redactOutput: true } }));
    const text = [typed, record.resolved, cause.message].join("\n");
    try {
      if (redact(text, "other") === text) return cause;
      const example = masked(redact(typed, "other"));
      return {
        code: cause.code,
        message: "the call holds a secret, so its reason is left out",
        example: clip(example, LONGEST_EXAMPLE),
      };
    } catch {
      return {
        code: cause.code,
        message: "the call is left out, because its folder's secrets could not be read",
        example: "",
      };
    }
  };
}

function causeOf({ reasons, typed, access }: LogRecord, decision: Answer["decision"]): Cause | undefined {
  // Outside a read-only mode every edit is left to the host, and so is a read that we may not approve.
  if (decision === "allow" || (decision === "none" && (access === "write" || reasons.length === 0))) return undefined;
  const { code = "host", message = "a rule in the agent's own settings may cover it" } =
    reasons.find((reason) => STOPPING_CODES.includes(reason.code)) ?? reasons[0] ?? {};
  return {
    code,
    message: clip(message || "the command is too long to show", LONGEST_MESSAGE),
    example: clip(typed, LONGEST_EXAMPLE),
  };
}
