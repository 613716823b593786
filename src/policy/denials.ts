// The caller's denials, which beat every permission.

import { type Layer, readLayer } from "../analyze/layer.js";
import { otherProgramsOf, otherReadingsOf } from "../analyze/other-readings.js";
import { allLayersOf, type Part } from "../analyze/parts.js";
import { basename } from "../analyze/programs.js";
import { type Argument, textsOf } from "../model/argument.js";
import type { Segment } from "../model/contract.js";
import { excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Span } from "../model/span.js";
import { canonicalText } from "../schema/match.js";
import { consult } from "./callbacks.js";
import type { Policy } from "./options.js";
import { fullText } from "./segment.js";

// Each reads all the words again.
const MOST_UNKNOWNS = 4;

/** The first denial that matches the part in any of its spellings. */
export function judgeDenials(part: Part, segment: () => Segment, policy: Policy): Finding[] {
  const { denyCommand } = policy.options;
  if (policy.denials.length === 0 && !denyCommand) return [];
  const layers = allLayersOf(part).toReversed();
  const texts = new Set(flatMap([...layers, ...flatMap(layers, alternativesTo)], spellingsOf));
  if (part.command) texts.add(fullText(part));
  // A predicate that fails on one spelling must not hide the denial of another.
  let failed: Finding[] = [];
  for (const text of texts) {
    const byPattern = deniedByPattern(text, part.span, policy);
    if (byPattern.length > 0) return [...byPattern, ...failed];
    if (failed.length > 0) continue;
    const { answer, failures } = consult("denyCommand", part.span, () => denyCommand?.(text, segment()));
    if (answer) return [denied(text, part.span, "denyCommand")];
    failed = failures;
  }
  return failed;
}

function alternativesTo(layer: Layer): Layer[] {
  const readings = [...otherReadingsOf(layer), ...withoutLeadingUnknowns(layer)];
  return readings.length === 0 ? [] : [...readings, ...otherProgramsOf(layer, readings)];
}

/** An unknown word in the place of a program or subcommand may be empty, or a flag: `$sudo git $options push`. */
function withoutLeadingUnknowns(layer: Layer, rounds = MOST_UNKNOWNS): Layer[] {
  const { words, match, setting, commands } = layer;
  const inPlace = match?.tool.subcommands || match?.tool.verbs ? match.operands[0] : commands[0]?.words[0];
  const word = [words[0], inPlace].find((candidate) => candidate?.unknown && candidate.unknown.prefix === "");
  if (!word || word === words.at(-1) || rounds === 0) return [];
  const shorter = readLayer(
    words.filter((other) => other !== word),
    setting,
  );
  return [shorter, ...withoutLeadingUnknowns(shorter, rounds - 1)];
}

/** As typed, by basename, without global flags (`git -C repo push`), and by main names without any flag (`npm v -s x`). */
function spellingsOf({ words, match }: Layer): string[] {
  const [program = "", ...rest] = textsOf(words);
  const typed = [program, basename(program), basename(program).toLowerCase()].map((name) => [name, ...rest].join(" "));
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
export function deniedByPattern(text: string, span: Span, { denials }: Policy): Finding[] {
  const denial = denials.find(({ pattern }) => pattern.test(text));
  return denial ? [denied(text, span, denial.pattern.source, denial.message)] : [];
}

function denied(text: string, span: Span, rule: string, message?: string): Finding {
  return {
    code: "denied",
    effect: "forbidden",
    message: `${excerpt(text)} is denied by the host's policy${message ? `: ${message}` : ""}`,
    span,
    rule,
    hint: message ? undefined : "No spelling of this command will pass. Find another way, or say what you need.",
  };
}
