import type { Decision, Reason, ReasonCode, Tier } from "./contract.js";
import { MAX_DEPTH } from "./limits.js";
import type { Span } from "./span.js";
import { clip } from "./text.js";
import type { Effect, Refusal } from "./tool-schema.js";

/** The weakest permission that clears a finding. `allowCommand` clears all that `extraSafe` does. */
export type Permission = "extraSafe" | "allowCommand" | "nobody";

/** A reason, with the effect that decides how strict it is. */
export interface Finding extends Reason {
  effect: Exclude<Effect, "read">;
  /** More confirmation than the effect demands. */
  tier?: Tier;
  clearedBy: Permission;
}

/** The one scale, and its two public views. */
export const EFFECTS: Readonly<Record<Effect, { rank: number; decision: Decision; tier: Tier }>> = {
  read: { rank: 0, decision: "allow", tier: "auto-allow" },
  unknown: { rank: 1, decision: "ask", tier: "standard-prompt" },
  write: { rank: 2, decision: "deny", tier: "standard-prompt" },
  irreversible: { rank: 3, decision: "deny", tier: "typed-prompt" },
  forbidden: { rank: 4, decision: "deny", tier: "hard-deny" },
};

/** Whether the effect is a known change, and not merely unknown. */
export function isChange(effect: Effect): boolean {
  return EFFECTS[effect].decision === "deny";
}

/** The stricter of two effects. */
export function stricter(a: Effect, b: Effect): Effect {
  return EFFECTS[b].rank > EFFECTS[a].rank ? b : a;
}

/** The first of the strictest findings, or none if there are none. */
export function strictestOf(findings: readonly Finding[]): Finding[] {
  let strictest = findings[0];
  for (const finding of findings)
    if (strictest && stricter(strictest.effect, finding.effect) !== strictest.effect) strictest = finding;
  return strictest ? [strictest] : [];
}

/** The decision that the findings come to. */
export function decisionOf(findings: readonly Finding[]): Decision {
  return EFFECTS[strictestOf(findings)[0]?.effect ?? "read"].decision;
}

const EXCERPT_LENGTH = 80;

/** The only way that a command's text enters a message: clipped and in backticks, where masking looks for it. */
export function excerpt(text: string): string {
  const clipped = clip(text, EXCERPT_LENGTH);
  return `\`${clipped.includes("`") ? clipped.replaceAll("`", "ˋ") : clipped}\``;
}

/** A finding that makes the verdict `ask`. A hint is fixed text and never quotes the command. */
export function askFinding(code: ReasonCode, message: string, span: Span, hint?: string, rule?: string): Finding {
  const clearedBy = code === "unknown-command" || code === "unknown-argument" ? "extraSafe" : "nobody";
  return { code, effect: "unknown", clearedBy, message, span, rule, hint };
}

/** The finding for an unknown argument that could hide a change, so that no pattern clears it. */
export function hiddenChange(message: string, span: Span, hint?: string, rule?: string): Finding {
  return { ...askFinding("unknown-argument", message, span, hint, rule), clearedBy: "allowCommand" };
}

const EFFECT_PHRASES = {
  unknown: "is not known to be read-only",
  write: "makes changes",
  irreversible: "makes changes that cannot be undone",
  forbidden: "can wreck the system",
} as const;

/** The finding for a command, flag or operand whose effect the tool table states. */
export function effectFinding(
  effect: Finding["effect"],
  subject: string,
  span: Span,
  rule: string,
  why: Refusal = {},
): Finding {
  const message = `${excerpt(subject)} ${why.reason ?? EFFECT_PHRASES[effect]}`;
  if (effect === "unknown") return askFinding("unknown-argument", message, span, why.hint, rule);
  return { code: "destructive", effect, clearedBy: "allowCommand", message, span, rule, hint: why.hint };
}

/** The finding for text that is handed to a shell, which no permission clears. */
export function opaque(subject: string, span: Span): Finding {
  const message = `${excerpt(subject)} hands text to a shell, where it cannot be judged`;
  return askFinding("opaque-wrapper", message, span, "Write the inner command directly.", "<opaque-bash-wrapper>");
}

/** The finding for an error in the caller's code or in ours. */
export function internal(where: string, error: unknown, span: Span): Finding {
  const cause = error instanceof Error ? error.message : error;
  return askFinding(
    "internal",
    `${where} failed: ${typeof cause === "string" ? excerpt(cause) : "it gave no message"}`,
    span,
  );
}

/** The rule of a line that cannot be judged. */
export const UNREADABLE_RULE = "<unparseable-bash-command>";

/** Thrown to stop at a line that cannot be judged. It is no Error, because a stack trace costs more than a verdict. */
export class Unreadable {
  readonly finding: Finding;

  constructor(code: ReasonCode, message: string, span: Span, hint?: string) {
    this.finding = askFinding(code, message, span, hint, UNREADABLE_RULE);
  }
}

/** The finding for nesting that is past the limit. */
export function tooDeep(span: Span): Finding {
  const message = `the command nests more than ${MAX_DEPTH} levels deep`;
  return askFinding("too-large", message, span, "Run the parts one by one.", UNREADABLE_RULE);
}

/** Stops at nesting that is past the limit. */
export function checkDepth(depth: number, span: Span): void {
  if (depth <= MAX_DEPTH) return;
  const { code, message, hint } = tooDeep(span);
  throw new Unreadable(code, message, span, hint);
}
