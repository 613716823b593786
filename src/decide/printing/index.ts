// Follows what a command opens to where it ends up, and marks the actions whose content does not reach the line's output.
import type { Action, Printed } from "../../model/action.js";
import { type Argument, textsOf } from "../../model/argument.js";
import type { Assignment, Command, Redirection } from "../../model/command.js";
import { flatMap } from "../../model/lists.js";
import type { Span } from "../../model/span.js";
import type { Layer } from "../commands/layer.js";
import { allLayersOf, isTracing, type Part, withNested, wordsOf } from "../commands/parts.js";
import { copiesDescriptor, descriptorOf, opensForWriting } from "../commands/redirects.js";
import { usedWordsOf } from "./used-words.js";

// Each action is compared with the used words around it, so a longer line keeps all its actions as they are.
const MAX_WORDS = 2000;

const STREAM = /\/(?:dev\/(?!null$)|proc\/)/;
const TAKES_SECRET_INPUT = /^--(?:[\w-]*(?:password|token|key)-stdin|with-token|with-api-key)$/;
/** These can give a search further flags, or make it take a flag for a file. */
const STEERS_SEARCHES = /^(?:POSIXLY_CORRECT|(?:RIP)?GREP_\w+)$/;

/** The parts, with `prints` set on each read and reveal of which the line prints less than all. */
export function withPrinted(parts: readonly Part[]): readonly Part[] {
  const all = flatMap(parts, withNested);
  if (all.reduce((count, { words }) => count + words.length + 1, 0) > MAX_WORDS) return parts;
  // A trace prints every assignment and argument.
  const used = parts.some(({ command }) => command && isTracing(command)) ? [] : usedSpansOf(all);
  const consumers = new Map<Command | null, Part>();
  for (const part of parts) if (part.command?.input.kind === "pipe") consumers.set(part.command.input.from, part);
  // In `X=$(cat .env | sh)`, the shell's errors print the file.
  const capturing = used.filter((span) => all.every((part) => !contains(span, part.span) || isQuiet(part)));

  const isSteered = all.some(({ assignments }) => assignments.some(({ name }) => STEERS_SEARCHES.test(name ?? "")));
  const printedBy = (layer: Layer | undefined): Printed | undefined => (isSteered ? undefined : layer?.prints);

  /** What the line prints of the part's standard output. */
  function outputOf(part: Part, isPiped: boolean): Printed | undefined {
    if (escapes(part)) return undefined;
    const redirect = part.redirections.findLast((one) => opensForWriting(one) && descriptorOf(one) === "1");
    // The disk rules take a command's own output file for a copy, but not one further down a pipe.
    if (redirect) return !isPiped || redirect.target.text === "/dev/null" ? "nothing" : undefined;
    if (capturing.some((span) => contains(span, part.span))) return "nothing";
    const consumer = consumers.get(part.command);
    if (!consumer) return undefined;
    if (consumer.words.some(({ text }) => TAKES_SECRET_INPUT.test(text))) return "nothing";
    if (!isQuiet(consumer)) return undefined;
    const filter = printedBy(consumer.layers.at(-1));
    if (filter === "nothing" || outputOf(consumer, true) === "nothing") return "nothing";
    return passesLines(part) ? filter : undefined;
  }

  const loops = parts.filter(({ words }) => words[0]?.text === "for");

  /** The words from which an unknown path may come: `for f in .env*; do cat $f; done` and `echo .env | xargs cat`. */
  function likelyPathsOf({ words, command }: Part): string[] {
    const names = new Set(flatMap(words, ({ text, unknown }) => (unknown && text.match(/\w+/g)) || []));
    const [program, ...echoed] = command?.input.kind === "pipe" ? command.input.from.words : [];
    const listed = flatMap(loops, (loop) => (names.has(loop.words[1]?.text ?? "") ? loop.words.slice(3) : []));
    return textsOf([...listed, ...(program?.text === "echo" || program?.text === "printf" ? echoed : [])]);
  }

  function marked(part: Part, outermost: Part): Part {
    const layer = allLayersOf(part).at(-1);
    const output = part.command ? outputOf(part, false) : undefined;
    const ofInput = escapes(part) ? undefined : printedBy(layer);
    const printedOf = (action: Action): Printed | undefined => {
      const { kind, span } = action;
      // The `--key` of `aws s3api get-object` names an object to fetch, not a key to use.
      if (action.kind === "read" && action.fromHistory) return output === "nothing" ? output : (ofInput ?? output);
      if (used.some((one) => contains(one, span) && !contains(one, part.span))) return "nothing";
      // `while read line; do wc "$line"; done < .env` feeds every command of the loop.
      if (part.blocks.some(({ redirections }) => redirections.some((one) => contains(one.span, span))))
        return undefined;
      if (kind === "reveal") return output;
      // `wc --files0-from=.env` prints the file in its error message.
      const isFlagValue = layer?.match?.flags.some(({ values }) => values.some((value) => contains(value.span, span)));
      return isFlagValue && layer?.effect === "read" ? undefined : output === "nothing" ? output : (ofInput ?? output);
    };
    const actions = part.actions.map((action) => {
      const prints = action.kind === "read" || action.kind === "reveal" ? printedOf(action) : undefined;
      const likely = action.kind === "read" && action.path === null && !action.bounds ? likelyPathsOf(outermost) : [];
      return { ...action, ...(prints && { prints }), ...(likely.length > 0 && { likely }) };
    });
    return { ...part, actions, nested: part.nested.map((inner) => marked(inner, outermost)) };
  }
  return parts.map((part) => marked(part, part));
}

/** Whether a search behind it sees just the lines of one file or of the environment. `cat a b` can join two lines. */
function passesLines({ words: [program, ...rest] }: Part): boolean {
  if (program?.text !== "cat") return /^(?:print)?env$/.test(program?.text ?? "") && rest.length === 0;
  return rest.length <= 1 && rest.every(({ text, unknown }) => !unknown && text[0] !== "-");
}

/** The words that are only used, and the assignments to names that the line does not go on to show. */
function usedSpansOf(parts: readonly Part[]): Span[] {
  const used = new Set(flatMap(parts, usedWordsOf));
  const assignments = flatMap(parts, assignmentsOf).filter(({ word }) => word.unknown);
  const spans = [...used].map(({ span }) => span);
  const showsAll = parts.some(({ actions }) =>
    actions.some((one) => one.kind === "reveal" && one.what === "environment"),
  );
  if (showsAll || assignments.length === 0) return spans;

  const isShown = (word: Argument): boolean =>
    !used.has(word) && !assignments.some((one) => one.word.span[0] === word.span[0]);
  // A bare name counts too, as in `printenv TOKEN` and `node -p process.env.TOKEN`.
  const namesIn = ({ text }: Argument): string[] => text.match(/\w+/g) ?? [];
  const words = flatMap(parts, (part) => (isTest(part) ? [] : wordsOf(part.command ?? part)));
  const shown = new Set(flatMap(words.filter(isShown), namesIn));
  // `A=$(gh auth token); B=$A; echo $B`
  for (const name of shown)
    for (const { word } of assignments.filter((one) => one.name === name))
      for (const other of namesIn(word)) shown.add(other);
  return [...spans, ...assignments.filter(({ name }) => !shown.has(name)).map(({ word }) => word.span)];
}

/** Also those that may split into several words, as in `export TOKEN=$(gh auth token)`. */
function assignmentsOf({ assignments, words: [program, ...words] }: Part): Pick<Assignment, "name" | "word">[] {
  const declared = /^(?:export|local|readonly|declare)$/.test(program?.text ?? "") ? words : [];
  const named = [...assignments.map(({ word }) => word), ...declared];
  return flatMap(named, (word) => (/^\w+(?=\+?=)/.exec(word.text) ?? []).map((name) => ({ name, word })));
}

/** `[ -n "$TOKEN" ]` shows nothing, and `export TOKEN` only passes it on. */
function isTest({ words: [program, ...words] }: Part): boolean {
  if (program?.text === "export") return words.every(({ text }) => text[0] !== "-");
  return /^(?:\[\[?|test)$/.test(program?.text ?? "") && /^-[nz]$/.test(words[0]?.text ?? "") && words.length <= 3;
}

/** Whether what it takes in goes nowhere but to its standard output. */
function isQuiet(part: Part): boolean {
  if (part.nested.length > 0 || escapes(part)) return false;
  const isFed = part.command?.input.kind !== "inherited";
  // `gh auth token` takes nothing in.
  if (!isFed && !part.actions.some(({ kind }) => kind === "read")) return true;
  const onlyReads = allLayersOf(part).every(
    ({ effect, findings }) => effect === "read" && findings.every(({ code }) => code === "unresolvable"),
  );
  return onlyReads && !part.actions.some(({ kind }) => kind === "write" || kind === "network");
}

/** Whether its output may go round a pipe or redirect: `tee /dev/stderr`, `cp .env /dev/tty`, `cat .env >&2`. */
function escapes({ words, redirections, blocks }: Part): boolean {
  const leadsElsewhere = (redirection: Redirection): boolean =>
    copiesDescriptor(redirection)
      ? descriptorOf(redirection) === "1"
      : opensForWriting(redirection) && (redirection.target.unknown !== null || STREAM.test(redirection.target.text));
  return (
    words.some(({ text }) => STREAM.test(text) || text.startsWith(">(")) ||
    [...redirections, ...flatMap(blocks, (block) => block.redirections)].some(leadsElsewhere)
  );
}

function contains([start, end]: Span, inner: Span): boolean {
  return start <= inner[0] && inner[1] <= end;
}
