// Turns findings into the public verdict.
import type { Reason, Tier, Verdict } from "../model/contract.js";
import { decisionOf, EFFECTS, type Finding, strictestOf } from "../model/finding.js";
import { MAX_REASONS } from "../model/limits.js";

const TIERS: readonly Tier[] = ["auto-allow", "standard-prompt", "typed-prompt", "hard-deny"];

/** All that is known about one input. An unreadable line has no resolved text and no segments. */
export interface Examination extends Pick<Verdict, "resolved" | "exact" | "segments"> {
  readonly findings: readonly Finding[];
}

/** The verdict. The strictest finding decides. */
export function verdictOf(typed: string, { findings, resolved, exact, segments }: Examination): Verdict {
  const tiers = findings.map(({ effect, tier }) => tier ?? EFFECTS[effect].tier);
  const tier = TIERS.findLast((candidate) => tiers.includes(candidate)) ?? "auto-allow";
  return { decision: decisionOf(findings), tier, typed, resolved, exact, reasons: reasonsOf(findings), segments };
}

/** The first findings, and past the limit those that a host must not miss. */
function listed(findings: readonly Finding[]): Finding[] {
  if (findings.length <= MAX_REASONS) return [...findings];
  const rest = findings.slice(MAX_REASONS);
  const first = findings.slice(0, MAX_REASONS);
  const isNew = (code: string): boolean => !first.some((finding) => finding.code === code);
  const vital = ["internal", "denied", "secret", "outside", "loss"]
    .filter(isNew)
    .flatMap((code) => rest.find((finding) => finding.code === code) ?? []);
  return [...new Set([...first, ...strictestOf(findings), ...vital])];
}

function reasonsOf(findings: readonly Finding[]): Reason[] {
  if (findings.length === 0) return [];
  const rank = ({ code }: Finding): number => (code === "unresolvable" ? 0 : 1);
  const sorted = listed(findings).sort((a, b) => rank(a) - rank(b) || a.span[0] - b.span[0]);
  const reasons: Reason[] = [];
  for (const { code, message, span, rule, hint } of sorted) {
    // Two readings of one command can find the same thing, and one cause is enough for an unknown word.
    const repeats = (other: Reason): boolean =>
      other.span[0] === span[0] && other.code === code && (code === "unresolvable" || other.message === message);
    if (reasons.some(repeats)) continue;
    reasons.push({
      code,
      message,
      span: [span[0], span[1]],
      ...(rule !== undefined && { rule }),
      ...(hint !== undefined && { hint }),
    });
  }
  return reasons;
}
