// The caller's denials, which no permission overrides.

import { type Argument, textsOf } from "../model/argument.js";
import type { Options, Segment } from "../model/contract.js";
import { askFinding, excerpt, type Finding, isChange } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Span } from "../model/span.js";
import { canonicalText } from "../schema/match.js";
import { consult } from "./callbacks.js";
import type { Layer } from "./commands/layer.js";
import { allLayersOf, type Part } from "./commands/parts.js";
import { basename } from "./commands/programs.js";
import { suffixesOf } from "./commands/suffixes.js";
import type { LineFacts } from "./line-facts.js";
import type { Denial, Policy } from "./options.js";
import { judgeLayer } from "./program.js";
import { fullText } from "./segment.js";

/**
 * The built-in denials in what a command may be after a flag of unknown arity: another subcommand that makes changes, as
 * in `git --namespace x push`, or a shell, as in `sudo -R dir sh -c text`.
 */
export function judgeSuffixes(layer: Layer, facts: LineFacts, options: Options): Finding[] {
  if (!layer.match?.unlisted.length || !layer.findings.some(({ clearedBy }) => clearedBy !== "extraSafe")) return [];
  const { readings, isComplete } = suffixesOf(layer);
  const found = flatMap(readings, (reading) => {
    if (reading.remote && !layer.remote) return [hiddenConnection(reading)];
    const isOtherChange = isChange(reading.effect) && reading.match?.tool.path !== layer.match?.tool.path;
    return isOtherChange
      ? judgeLayer(reading, facts, options).filter(({ effect }) => isChange(effect))
      : reading.findings.filter(({ code }) => code === "opaque-wrapper");
  });
  return isComplete ? found : [...found, tooManySuffixes((layer.words[0] as Argument).span)];
}

/** A permission must not allow the command behind a connection without judging it: `docker --unknown ps exec web rm a`. */
function hiddenConnection({ words }: Layer): Finding {
  const { text, span } = words[0] as Argument;
  const message = `after an unknown flag, ${excerpt(text)} may run a command on another machine`;
  return { ...askFinding("unknown-argument", message, span, "Leave out the unknown flag."), clearedBy: "nobody" };
}

function tooManySuffixes(span: Span): Finding {
  const message = "the command has too many unknown flags to tell what it does";
  return { ...askFinding("unknown-argument", message, span, "Use fewer flags."), clearedBy: "nobody" };
}

/** The first of the caller's denials that matches the part in any of its spellings. */
export function judgeDenials(part: Part, segment: () => Segment, policy: Policy): Finding[] {
  const { denyCommand } = policy.options;
  if (policy.denials.length === 0 && !denyCommand) return [];
  const layers = allLayersOf(part).toReversed();
  const suffixes = layers.map(suffixesOf);
  const readings = [...layers, ...flatMap(suffixes, (one) => one.readings)];
  const texts = [...new Set([...flatMap(readings, spellingsOf), ...(part.command ? [fullText(part)] : [])])];
  const matched = firstDenial(
    policy,
    part.span,
    ({ pattern, matchesFlags }) =>
      texts.find((text) => pattern.test(text)) ?? (matchesFlags && readings.some(matchesFlags) ? texts[0] : undefined),
  );
  if (matched[0]?.effect === "forbidden") return matched;
  for (const text of denyCommand ? texts : []) {
    const { answer, failures } = consult("denyCommand", part.span, () => denyCommand?.(text, segment()));
    if (answer) return [denied(text, part.span, "denyCommand")];
    if (failures.length > 0) return [...matched, ...failures];
  }
  return suffixes.every(({ isComplete }) => isComplete) ? matched : [...matched, tooManySuffixes(part.span)];
}

/** As typed, by basename, without global flags (`git -C repo push`), and by main names without any flag (`npm v -s x`). */
function spellingsOf({ words, match }: Layer): string[] {
  const [program = "", ...rest] = textsOf(words);
  const bareName = basename(program)
    .toLowerCase()
    .replace(/^.*\\|\.(?:exe|cmd|bat|ps1)$/g, "");
  const typed = [program, basename(program), basename(program).toLowerCase(), bareName].map((name) =>
    [name, ...rest].join(" "),
  );
  if (words.some(({ unknown }) => unknown?.bounds)) typed.push(flatMap(words, listedIn).join(" "));
  if (!match || match.printsHelp) return match?.chain.length ? [...typed, canonicalText(match, words)] : typed;
  const { tool, operands } = match;
  const canonical = canonicalText(match, words);
  const bare = [tool.path, tool.mainPath].map((path) => [path, ...textsOf(operands)].join(" "));
  return [...typed, canonical, tool.mainPath + canonical.slice(tool.path.length), ...bare];
}

/** The words of a brace list, as in `git {push,origin}`. Any other word stays as it is. */
function listedIn(word: Argument): string[] {
  const bounds = word.unknown?.bounds;
  return bounds?.every((bound) => bound.kind === "glob") ? bounds.map(({ pattern }) => pattern) : textsOf([word]);
}

/** The finding for text that one of the caller's patterns denies, if one does. */
export function deniedByPattern(text: string, span: Span, policy: Policy): Finding[] {
  return firstDenial(policy, span, ({ pattern }) => (pattern.test(text) ? text : undefined));
}

/** `matchedText` gives the spelling of the command that a denial matches, if there is one. */
function firstDenial({ denials }: Policy, span: Span, matchedText: (denial: Denial) => string | undefined): Finding[] {
  for (const denial of denials) {
    const text = matchedText(denial);
    if (text === undefined) continue;
    const { pattern, message, command, decision } = denial;
    if (decision !== "ask") return [denied(command ?? text, span, pattern.source, message)];
    const cause = `the policy asks before ${excerpt(command ?? text)}`;
    return [askFinding("denied", message ? `${message} (${cause})` : cause, span, undefined, pattern.source)];
  }
  return [];
}

function denied(text: string, span: Span, rule: string, message?: string): Finding {
  return {
    code: "denied",
    effect: "forbidden",
    clearedBy: "nobody",
    message: message ? `${message} (the policy denies ${excerpt(text)})` : `the policy denies ${excerpt(text)}`,
    span,
    rule,
    hint: message ? undefined : "No spelling of this command will pass. Find another way, or say what you need.",
  };
}
