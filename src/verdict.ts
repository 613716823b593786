// Turns findings into the public verdict.
import type { Reason, Segment, Verdict } from "./contract.js";
import { EFFECTS, type Finding, strictest } from "./finding.js";
import { MAX_REASONS } from "./limits.js";
import { type Part, segmentOf } from "./policy/segment.js";
import type { Line } from "./shell/read.js";
import { render } from "./shell/render.js";
import type { Command } from "./shell/syntax.js";

/** All that was found out about one input. `line` is null if it is unreadable. */
export interface Examination {
  typed: string;
  line: Line | null;
  parts: readonly Part[];
  findings: readonly Finding[];
}

/** The verdict: the strictest finding decides. */
export function verdictOf({ typed, line, parts, findings }: Examination): Verdict {
  const { decision, tier } = EFFECTS[strictest(findings)];
  return {
    decision,
    tier,
    typed,
    resolved: line && render(line),
    exact: line?.words.every((word) => !word.unknown) ?? false,
    reasons: reasonsOf(findings),
    segments: segmentsOf(parts),
  };
}

function reasonsOf(findings: readonly Finding[]): Reason[] {
  const later = (finding: Finding): number => (finding.code === "unresolvable" ? 0 : 1);
  const reasons: Reason[] = [];
  const seen = new Set<string>();
  let rank = 0;
  for (const { effect, ...reason } of [...findings].sort((a, b) => later(a) - later(b) || a.span[0] - b.span[0])) {
    if (reasons.length >= MAX_REASONS && EFFECTS[effect].rank <= rank) continue;
    // Two readings of one command can find the same thing, and one cause is enough for an unknown word.
    const key = `${reason.span} ${reason.code === "unresolvable" ? "" : reason.message}`;
    if (seen.has(key)) continue;
    seen.add(key);
    rank = Math.max(rank, EFFECTS[effect].rank);
    reasons.push({ ...reason, span: [reason.span[0], reason.span[1]] });
  }
  return reasons;
}

const DECISIONS = ["allow", "ask", "deny"];

/** A compound's redirects are no segment: they are listed on its last command, and count for all of them. */
function segmentsOf(parts: readonly Part[]): Segment[] {
  const segments: Segment[] = [];
  const byCommand = new Map<Command, Segment>();
  const tighten = (segment: Segment, decision: Segment["decision"]): void => {
    if (DECISIONS.indexOf(decision) > DECISIONS.indexOf(segment.decision)) segment.decision = decision;
  };
  for (const part of parts) {
    const segment = segmentOf(part);
    const { command } = part;
    if (command?.inBackground) tighten(segment, "ask");
    if (command?.kind !== "redirects") {
      segments.push(segment);
      if (command) byCommand.set(command, segment);
      continue;
    }
    for (const covered of command.covers) {
      const inner = byCommand.get(covered) as Segment;
      inner.hasRedirect ||= segment.hasRedirect;
      inner.hasSubstitution ||= segment.hasSubstitution;
      tighten(inner, segment.decision);
      if (covered === command.covers.at(-1)) inner.redirects = [...inner.redirects, ...segment.redirects];
    }
  }
  return segments;
}
