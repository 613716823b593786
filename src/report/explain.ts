import type { Reason, Verdict } from "../model/contract.js";
import { isVerdict } from "../model/shape.js";
import { clip } from "../model/text.js";
import { printable } from "./printable.js";

const SHOWN_REASONS = 3;
const CONTEXT = 30;
const MARKED = 60;

export const HEADLINES = { ask: "Needs approval:", deny: "Blocked:" } as const;

// Fixing any other reason would not help while one of these stands. The user's own rule comes first.
const FIRST_CODES: readonly Reason["code"][] = ["denied", "loss", "destructive", "redirect"];

/** A few lines for a model or a person: what was stopped, why, and what to do instead. */
export function explain(verdict: Verdict): string {
  isVerdict(verdict, "verdict");
  const { decision, typed, resolved, reasons } = verdict;
  if (decision === "allow") return `Allowed, read-only: ${printable(clip(resolved ?? typed, 200))}`;
  const [first] = FIRST_CODES.flatMap((code) => reasons.find((reason) => reason.code === code) ?? []);
  const shown = [...new Set(first ? [first, ...reasons] : reasons)].slice(0, SHOWN_REASONS);
  const lines = shown.flatMap(({ message, hint, span }, index) => [
    `${index === 0 ? HEADLINES[decision] : "Also:"} ${printable(message)}${/[.!?]$/.test(message) ? "" : "."}`,
    ...mark(typed, span),
    ...(hint ? [`  ${printable(hint)}`] : []),
  ]);
  const rest = reasons.length - shown.length;
  if (rest > 0) lines.push(rest === 1 ? "There is one more reason." : `There are ${rest} more reasons.`);
  return lines.join("\n");
}

/** The text around the span, and under it a line of carets. */
function mark(typed: string, [start, end]: Reason["span"]): string[] {
  if (start === end) return [];
  const before = printable((start > CONTEXT ? "…" : "") + typed.slice(Math.max(0, start - CONTEXT), start));
  const marked = printable(clip(typed.slice(start, end), MARKED));
  const after = printable(clip(typed.slice(end, end + CONTEXT + 1), CONTEXT));
  return [`    ${before}${marked}${after}`, `    ${" ".repeat(before.length)}${"^".repeat(marked.length)}`];
}
