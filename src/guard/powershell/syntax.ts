// Splits PowerShell text into commands. It reads any text, so that stops can be found in it, and refuses all but a subset.
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { MAX_DEPTH } from "../../model/limits.js";
import type { Span } from "../../model/span.js";

export interface Word {
  readonly typed: string;
  /** Without quotes and escapes. Variables and brackets stay as typed. */
  readonly text: string;
  readonly span: Span;
  /** True unless it starts with a quote. Only such a word can be a parameter. */
  readonly isBare: boolean;
  /** True when PowerShell computes some of it. */
  readonly isComputed: boolean;
  /** True when a comma joins it to the word before. */
  readonly continuesList: boolean;
  /** Where it uses variables. */
  readonly variables: readonly Span[];
  /** The pipelines in its brackets. */
  readonly inner: readonly Pipeline[];
}

/** One command or expression of a pipeline. */
export interface Stage {
  readonly words: Word[];
  /** The operator has its stream's number, as in `2>`. Redirects that write no file are left out. */
  readonly redirects: { operator: string; target: Word }[];
  /** True after `&` or `.`, which run whatever the first word names. */
  isCalled: boolean;
}

export type Pipeline = readonly Stage[];

export interface Script {
  readonly pipelines: readonly Pipeline[];
  /** Empty only for text in the subset. */
  readonly refusals: readonly Finding[];
}

const SUBSET = "Use commands with literal arguments, joined by | or ; and put unusual text in single quotes.";

const BLANKS = /(?:[^\S\r\n]|\x85|`\r?\n)+/y;
const COMMENT = /<#[\s\S]*?(?:#>|$)|#[^\r\n]*/y;
const SEPARATOR = /\r\n?|\n|&&|\|\||[;|&)}<]/y;
const REDIRECT = /[1-6*]?>(?:&[12]|>?(?:[ \t]*\$null(?![^\s;|]))?)/iy;
const HERE_STRING = /@(['"])[ \t]*\r?\n([\s\S]*?)(?:\r?\n\1@|$)/y;
const SINGLE_QUOTED = /'((?:[^']|'')*)'?/y;
const OPENING = /[$@]?\(|@?\{/y;
const VARIABLE = /\$(?:\{[^{}]{0,256}\}|[\p{L}\w?]+(?::[\p{L}\w]+)?|[$^])/uy;
const ESCAPE = /`(?:u\{([\da-f]{1,5})\}|([^\r\n]))?/iy;
const WORD_END = /[\s\x85,;|&)}<>]|`\r?\n/y;
const ESCAPED: Readonly<Record<string, string>> = {
  0: "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

// The words of the subset. A dollar sign is plain text where no name can follow, as at the end of a pattern.
const QUOTED = String.raw`'(?:[^']|'')*'|"(?:[^"$\x60]|""|\$(?=["|) ]))*"`;
const PLAIN = String.raw`[\p{L}\p{M}\w./\\:*?[\]=+~%!^-]`;
// PowerShell splits `].env` and `.'env'` into two words.
const LITERAL = `^(?!\\].|\\.['"])(?:${QUOTED}|${PLAIN}(?:${PLAIN}|[@#]|(?:${QUOTED})(?!['"]))*)$`;

/** The text must not be longer than a command may be. */
export function readScript(typed: string): Script {
  // PowerShell takes curly quotes for straight ones.
  const source = typed.replace(/[\u2018-\u201b]/g, "'").replace(/[\u201c-\u201e]/g, '"');
  const literal = new RegExp(LITERAL, "u");
  const refusals: Finding[] = [];
  let at = 0;

  function refuse(what: string, span: Span): void {
    if (refusals.length === 0) refusals.push(askFinding("unsupported", `${what} cannot be checked`, span, SUBSET));
  }

  function refuseText(start: number, end = at): void {
    refuse(`in PowerShell, ${excerpt(typed.slice(start, end))}`, [start, end]);
  }

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function isAt(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    return pattern.test(source);
  }

  /** Reads up to the closing bracket, or at the top to the end. */
  function readPipelines(depth: number): Pipeline[] {
    const pipelines: Stage[][] = [];
    let stage: Stage | undefined;
    // The last operator that still needs something after it.
    let open: { text: string; start: number } | undefined;
    // The numbers of the streams that the stage redirects. Each may be redirected only once.
    let streams = "";
    const current = (): Stage => {
      if (stage) return stage;
      streams = "";
      stage = { words: [], redirects: [], isCalled: false };
      if (open?.text === "|" && pipelines.length > 0) pipelines.at(-1)?.push(stage);
      else pipelines.push([stage]);
      return stage;
    };
    while (at < source.length) {
      const start = at;
      const blanks = take(BLANKS)?.[0];
      if (blanks || take(COMMENT)) {
        if (!blanks || /[^ \t]/.test(blanks)) refuseText(start);
        continue;
      }
      const redirect = take(REDIRECT)?.[0];
      const separator = redirect ? undefined : take(SEPARATOR)?.[0];
      if (redirect) {
        const isHarmless = /^(?:[2-6*]>&1|[1-6*]?> *\$null)$/i.test(redirect);
        streams = `${streams.slice(-6)}${redirect[0] === ">" ? 1 : redirect[0]}`;
        const isRepeated = /(.).*\1|\*.|.\*/.test(streams);
        if (!isHarmless || isRepeated || open || !stage || !/[ \t]/.test(source[start - 1] ?? "")) refuseText(start);
        if (!redirect.endsWith(">")) continue;
        take(BLANKS);
        current().redirects.push({ operator: redirect, target: readWord(depth, false) });
      } else if (separator) {
        if (depth > 0 && /[)}]/.test(separator)) return pipelines;
        const isLineEnd = /\s/.test(separator);
        if (isLineEnd && open) continue;
        const joins = /\||&&/.test(separator);
        if (open || (joins ? !stage : !isLineEnd && separator !== ";")) refuseText(start);
        if (separator === "<") continue;
        const calls = separator === "&" && !stage;
        if (calls) current().isCalled = true;
        else stage = undefined;
        open = joins ? { text: separator, start } : undefined;
      } else if (source[at] === ",") {
        at++;
        if (open || (stage?.words.length ?? 0) < 2 || /\$null\s*$|&1\s*$/i.test(source.slice(start - 16, start)))
          refuseText(start);
        open = { text: ",", start };
      } else {
        const word = readWord(depth, open?.text === ",");
        if (!literal.test(word.typed)) refuseText(start);
        current().words.push(word);
        open = undefined;
      }
    }
    if (open) refuseText(open.start, open.start + open.text.length);
    return pipelines;
  }

  function readWord(depth: number, continuesList: boolean): Word {
    const start = at;
    const [variables, inner]: [Span[], Pipeline[]] = [[], []];
    let [text, isComputed, inQuotes] = ["", false, false];
    while (at < source.length && (inQuotes || !isAt(WORD_END))) {
      const from = at;
      const here = inQuotes ? null : take(HERE_STRING);
      const single = inQuotes || here ? null : take(SINGLE_QUOTED);
      const escaped = here || single ? null : take(ESCAPE);
      if (here) {
        text += here[2];
        if (here[1] === '"') variables.push(...variablesIn(here[0], from));
      } else if (single) text += single[1]?.replaceAll("''", "'");
      else if (escaped) text += unescaped(escaped);
      else if (source[at] === '"') {
        const isDoubled: boolean = inQuotes && source[at + 1] === '"';
        at += isDoubled ? 2 : 1;
        if (isDoubled) text += '"';
        else inQuotes = !inQuotes;
      } else if (take(VARIABLE)) {
        variables.push([from, at]);
        text += source.slice(from, at);
        isComputed = true;
      } else if ((!inQuotes || source[at] === "$") && depth < MAX_DEPTH && take(OPENING)) {
        for (const pipeline of readPipelines(depth + 1)) inner.push(pipeline);
        text += source.slice(from, at);
        isComputed = true;
      } else text += source[at++];
    }
    const isBare = !/['"]/.test(source[start] ?? "");
    // PowerShell takes any dash for the start of a parameter.
    if (isBare) text = text.replace(/^[\u2013-\u2015]/, "-");
    return {
      typed: source.slice(start, at),
      text,
      span: [start, at],
      isBare,
      isComputed,
      continuesList,
      variables,
      inner,
    };
  }

  const odd = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f\u2018-\u201e]|\r(?!\n)/.exec(typed);
  if (odd) refuse("a curly quote or a control character", [odd.index, odd.index + 1]);
  return { pipelines: readPipelines(0), refusals };
}

function variablesIn(text: string, start: number): Span[] {
  return Array.from(text.matchAll(new RegExp(VARIABLE, "gu")), ({ 0: name, index }) => [
    start + index,
    start + index + name.length,
  ]);
}

function unescaped([, code, character = ""]: RegExpExecArray): string {
  if (code !== undefined) return String.fromCodePoint(Number.parseInt(code, 16));
  return ESCAPED[character] ?? character;
}
