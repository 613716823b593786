import type { AuditRecord, Reason, Verdict } from "../model/contract.js";
import { MAX_LENGTH } from "../model/limits.js";
import { isVerdict } from "../model/shape.js";
import type { Span } from "../model/span.js";
import { findSecrets, merge } from "./find-secrets.js";
import { mask } from "./mask.js";

// A secret is also masked where it is repeated without its name. The caps keep that search linear and its hits meaningful.
const MAX_REPEATED_SECRETS = 64;
const SHORTEST_REPEATED_SECRET = 4;
const SEARCHED_START = 64;

const QUOTATION = /`([^`]*)`/g;

/** The verdict for a log: JSON-ready, with every secret masked and the spans moved to fit. */
export function auditRecord(verdict: Verdict): AuditRecord {
  isVerdict(verdict, "verdict");
  const { decision, tier, exact } = verdict;
  if (verdict.typed.length > MAX_LENGTH) {
    // Any cut could fall between a secret and the sign that it is one.
    const reasons = verdict.reasons.map((reason): Reason => {
      const { code, message } = reason;
      return { ...(code === "too-large" && reason), code, message: message.replace(QUOTATION, "`***`"), span: [0, 0] };
    });
    return { decision, tier, typed: `<${verdict.typed.length} characters left out>`, resolved: null, exact, reasons };
  }
  const texts = [verdict.typed, verdict.resolved ?? ""];
  const inTyped = findSecrets(verdict.typed);
  const found = texts.map((text) => (text === verdict.typed ? inTyped : findSecrets(text)));
  const values = new Set(texts.flatMap((text, index) => found[index]?.map((span) => text.slice(...span)) ?? []));
  const repeated = [...values]
    .filter((value) => value.length >= SHORTEST_REPEATED_SECRET)
    .slice(0, MAX_REPEATED_SECRETS);
  const secretsOf = (text: string, named = findSecrets(text)): Span[] =>
    merge([...named, ...occurrences(text, repeated)]);
  const clean = (text: string): string => maskSpans(text, secretsOf(text));

  const typedSecrets = secretsOf(verdict.typed, found[0]);
  const typed = maskSpans(verdict.typed, typedSecrets);
  const resolved =
    verdict.resolved === null ? null : maskSpans(verdict.resolved, secretsOf(verdict.resolved, found[1]));
  // A quotation may be a clipped or unquoted piece of a secret, so it survives only if the masked line still shows it.
  const isShown = (text: string): boolean =>
    values.size === 0 || typed.includes(text) || resolved?.includes(text) === true;
  const reasons = verdict.reasons.map((reason): Reason => {
    const message = reason.message.replace(
      QUOTATION,
      (_, text: string) => `\`${isShown(text) ? clean(text) : "***"}\``,
    );
    const span: Span = [
      moved(reason.span[0], verdict.typed, typedSecrets),
      moved(reason.span[1], verdict.typed, typedSecrets),
    ];
    return {
      ...reason,
      message: maskSpans(message, merge(occurrences(message, repeated))),
      span,
      ...(reason.rule !== undefined && { rule: clean(reason.rule) }),
      // A hint may respell the command.
      ...(reason.hint !== undefined && values.size > 0 && { hint: clean(reason.hint) }),
    };
  });
  return { decision, tier, typed, resolved, exact, reasons };
}

/** Where the values stand. A long one is found by its start: searching for all of it can take quadratic time. */
function occurrences(text: string, values: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const value of values) {
    const head = value.slice(0, SEARCHED_START);
    for (let start = text.indexOf(head); start >= 0; ) {
      let end = start + head.length;
      while (end < text.length && text[end] === value[end - start]) end++;
      spans.push([start, end]);
      start = text.indexOf(head, end);
    }
  }
  return spans;
}

function maskSpans(text: string, spans: readonly Span[]): string {
  let masked = "";
  let from = 0;
  for (const [start, end] of spans) {
    masked += text.slice(from, start) + mask(text.slice(start, end));
    from = end;
  }
  return masked + text.slice(from);
}

/** Where an index of the text lies once the secrets are masked. */
function moved(index: number, text: string, secrets: readonly Span[]): number {
  let shift = 0;
  for (const [start, end] of secrets) {
    if (start >= index) break;
    shift += mask(text.slice(start, end)).length - (Math.min(end, index) - start);
  }
  return index + shift;
}
