// Checks values and operands against their slots.

import { type Argument, unproved } from "../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Raise, Refusal } from "../model/tool-schema.js";
import type { Alternative, Slot } from "./notation.js";
import { type Fit, isBinding, type Language, type Meaning } from "./roles.js";

/** What a flag or word can say about a command without making it any less read-only. */
type Mark = "network" | "credential" | "environment" | "possible";

/** One thing that matching shows about some words. */
export type Fact =
  | { readonly kind: "finding"; readonly finding: Finding }
  | { readonly kind: "mark"; readonly mark: Mark; readonly word: Argument }
  | { readonly kind: "role"; readonly meaning: Meaning; readonly word: Argument }
  | {
      readonly kind: "language";
      readonly language: Language;
      readonly words: readonly Argument[];
      readonly owner: Argument;
    };

/** A finding as a fact. */
export function found(finding: Finding): Fact {
  return { kind: "finding", finding };
}

/** The words that the facts give this meaning. */
export function wordsWith(meaning: Meaning, facts: readonly Fact[]): Argument[] {
  return flatMap(facts, (fact) => (fact.kind === "role" && fact.meaning === meaning ? [fact.word] : []));
}

function isMark(raise: Raise): raise is Mark {
  return raise === "network" || raise === "credential" || raise === "environment" || raise === "possible";
}

/** The fact that a flag or word raises the command. `rule` names the table's entry, `subject` what was typed. */
export function raised(raise: Raise, subject: string, word: Argument, rule: string, why?: Refusal): Fact {
  return isMark(raise)
    ? { kind: "mark", mark: raise, word }
    : found(effectFinding(raise, subject, word.span, rule, why));
}

/** Whether the fact only describes the command, so that the built-in verdict is the same without it. */
export function isDescription(fact: Fact): boolean {
  return fact.kind === "role" ? !isBinding(fact.meaning) : fact.kind === "mark" && fact.mark !== "network";
}

function fitOf({ roles }: Alternative, word: Argument, attached: boolean): Fit {
  const fits = roles.map((role) => role.fit(word, attached));
  return fits.includes("no") ? "no" : fits.includes("maybe") ? "maybe" : "yes";
}

/** Checks one value or operand against its slot. `rule` is the tool's path, with the flag if there is one. */
export function fillSlot(slot: Slot, word: Argument, attached: boolean, rule: string): Fact[] {
  const facts: Fact[] = [];
  for (const alternative of slot.alternatives) {
    const fit = fitOf(alternative, word, attached);
    if (fit === "no") continue;
    const { raise, roles } = alternative;
    const following: Fact[] = raise ? [raised(raise, `${rule} ${word.text}`, word, rule)] : [];
    for (const { meaning } of roles) {
      // An effect replaces the action that the role would give, as in `OUT:unknown`.
      if (meaning && !(raise && isBinding(meaning))) following.push({ kind: "role", meaning, word });
    }
    if (fit === "yes") return [...facts, ...following];
    if (!following.every(isDescription)) break;
    facts.push(...following);
  }
  return [...facts, found(misfit(slot, word, rule))];
}

function misfit({ alternatives }: Slot, word: Argument, rule: string): Finding {
  if (word.unknown) return unproved(word, `change what ${excerpt(rule)} does`);
  const choices = flatMap(
    alternatives.filter(({ raise }) => raise === null),
    ({ roles }) => roles[0]?.choices ?? [],
  ).filter((choice) => !choice.includes("*"));
  const hint = choices.length > 0 ? `It takes ${choices.slice(0, 8).join(", ")} here.` : undefined;
  const message = `${excerpt(word.text)} is not known to be harmless for ${excerpt(rule)}`;
  return askFinding("unknown-argument", message, word.span, hint, rule);
}

/** Checks operands against their slots, up to any language. From a word that may be several, no word's place is certain. */
export function fillOperands(path: string, slots: readonly Slot[], operands: readonly Argument[]): Fact[] {
  const last = slots.at(-1);
  const plainCount = last?.language ? slots.length - 1 : slots.length;
  const facts: Fact[] = [];
  let floatsFrom = -1;
  let hasSurplus = false;
  for (const [index, word] of operands.entries()) {
    if (index >= plainCount && last?.language) break;
    if (floatsFrom < 0 && word.unknown?.several) floatsFrom = index;
    const isSurplus = !last?.repeats && (index >= slots.length || word.unknown?.several === true);
    if (isSurplus && !hasSurplus) facts.push(found(surplus(path, word)));
    hasSurplus ||= isSurplus;
    const first = floatsFrom < 0 ? index : floatsFrom;
    const place = last?.repeats ? Math.min(first, plainCount - 1) : first;
    for (const slot of slots.slice(place, floatsFrom < 0 ? place + 1 : plainCount)) {
      const filled = fillSlot(slot, word, false, path);
      facts.push(...(hasSurplus ? filled.filter(isDescription) : filled));
    }
  }
  return facts;
}

function surplus(path: string, word: Argument): Finding {
  if (word.unknown) return unproved(word, `be more operands than ${excerpt(path)} only reads`);
  const message = `${excerpt(word.text)} is not a known operand of ${excerpt(path)}`;
  return askFinding("unknown-argument", message, word.span, undefined, path);
}
