// Reads the keys and values of a file without knowing its format: dotenv, JSON, YAML, TOML, INI, XML and their like.
import type { Span } from "../../model/span.js";
import { type Field, fieldsOf, matchAt, secretsOfPairs } from "./fields.js";

/** One value in a file. */
export interface Entry {
  name: string;
  /** Without its quotes and escapes. */
  value: string;
  /** Where the value is written, without its quotes. */
  span: Span;
  /** Where the name and the value are written. */
  whole: Span;
  /** `line` is a bare value that has its line to itself, and `word` one among other text. */
  form: "quoted" | "line" | "word" | "record";
}

/** Formats in which no `=` or `:` follows the name. A record without a name holds a password. */
const RECORDS: readonly { pattern: RegExp; name?: string; within?: RegExp }[] = [
  // .pgpass
  { pattern: /^[^\s:#=]+:(?:\d{4,5}|\*):(?!\d+:)[^\s:]+:[^\s:]+:(?<value>[^\r\n]+)/dgm },
  // .git-credentials
  { pattern: /^(?<value>[a-z]+:\/\/\S+)/dgm, name: "url" },
  // .netrc
  {
    pattern: /(?<!\S)(?<name>machine|login|password|account)\s+(?:"(?<quoted>(?:[^"\\\n]|\\.)*)"|(?<value>\S+))/dg,
    within: /^(?:machine[ \t]+\S+|default)\s+(?:login|password|port)\s/m,
  },
  // .npmrc and .yarnrc
  { pattern: /^"?\/\/[^\s=]{1,300}:(?<name>\w+)"?[ =]+(?:"(?<quoted>[^"\n]*)"|(?<value>\S+))/dgm },
  // PHP
  { pattern: /\bdefine\(\s*["'](?<name>\w+)["']\s*,\s*(["'])(?<quoted>(?:(?!\2)[^\\\n]|\\.)*)\2/dg },
  // The arguments of a program, in JSON.
  { pattern: /"--(?<name>[\w-]+)",\s*"(?!-)(?<quoted>[^"\n]*)"/dg },
];

const STARTS_LINE = /(?<=^\uFEFF?[ \t]{0,80}(?:[#;]+ ?)?(?:export +|- +)?["']?)/my;
const QUOTED = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'/dy;
const QUOTED_LINES =
  /(?:"""([\s\S]*?)"""|'''([\s\S]*?)'''|"((?:[^"\\]|\\[\s\S])*)"|'([^']*)'|`([^`]*)`)(?=[ \t]*(?:[#,;]|$))/dmy;
const REST_OF_LINE = /[^\r\n]*/y;
const WORD = /(?:\$\{[^\s{}]*\}|[^\s"',;}\]<])*/y;
const BLOCK = /[|>][\d+-]{0,2}[ \t]*\r?\n([ \t]+).*(?:\r?\n\1.*)*/y;
const LIST_ITEM = /[[,]\s*(?=["'](?!-))|\r?\n[ \t]*- +(?![\w.-]+(?::\s|=))/y;
const OPENS_GROUP = /[[{](?![{%]|\w+[:}]|redacted)|(?<=:[ \t]*)(?:#|\r?$)/my;

/** The values of a text, in order and apart. Those in comments count, since an old password is often kept in one. */
export function entriesOf(text: string): Entry[] {
  const fields = fieldsOf(text);
  const paired = secretsOfPairs(text, fields);
  const places = [...recordsOf(text), ...fields].sort((a, b) => startOf(a) - startOf(b));
  const entries: Entry[] = [];
  for (const place of places) {
    if (startOf(place) < (entries.at(-1)?.whole[1] ?? 0)) continue;
    if ("whole" in place) entries.push(place);
    else for (const entry of valuesOf({ ...place, name: paired.get(place) ?? place.name }, text)) entries.push(entry);
  }
  return entries;
}

function startOf(place: Entry | Field): number {
  return "whole" in place ? place.whole[0] : place.start;
}

function recordsOf(text: string): Entry[] {
  return RECORDS.filter(({ within }) => within?.test(text) ?? true).flatMap(({ pattern, name = "password" }) =>
    Array.from(text.matchAll(pattern), ({ index, 0: whole, groups, indices }): Entry => {
      const span = (indices?.groups?.quoted ?? indices?.groups?.value) as Span;
      const value = text.slice(...span).replace(/\\([\\:"'])/g, "$1");
      return { name: groups?.name ?? name, value, span, whole: [index, index + whole.length], form: "record" };
    }),
  );
}

/** One value, the items of a list, or nothing for a key that opens a group of others. */
function* valuesOf(field: Field, text: string): Generator<Entry> {
  const { name, start, valueStart, valueEnd } = field;
  if (valueEnd !== undefined) {
    const value = text.slice(valueStart, valueEnd).trim();
    if (value) yield { name, value, span: [valueStart, valueEnd], whole: [start, valueEnd], form: "quoted" };
  } else if (!matchAt(OPENS_GROUP, text, valueStart)) {
    yield valueAt(field, text, matchAt(STARTS_LINE, text, start) !== null);
  } else {
    for (let from = start, item = matchAt(LIST_ITEM, text, valueStart); item; item = matchAt(LIST_ITEM, text, from)) {
      const entry = valueAt(
        { name, start: from, valueStart: item.index + item[0].length },
        text,
        item[0].includes("-"),
      );
      yield entry;
      from = entry.whole[1];
    }
  }
}

function valueAt({ name, start, valueStart }: Field, text: string, startsLine: boolean): Entry {
  const quoted = (startsLine ? matchAt(QUOTED_LINES, text, valueStart) : null) ?? matchAt(QUOTED, text, valueStart);
  if (quoted) {
    const span = quoted.indices?.findLast(Boolean) as Span;
    const value = text[valueStart] === '"' ? unescaped(text.slice(...span)) : text.slice(...span);
    return { name, value, span, whole: [start, valueStart + quoted[0].length], form: "quoted" };
  }
  const block = matchAt(BLOCK, text, valueStart)?.[0];
  const rest = matchAt(startsLine ? REST_OF_LINE : WORD, text, valueStart)?.[0] ?? "";
  const isComment = rest[0] === "#" && /^[ \t]# /.test(text.slice(valueStart - 1, valueStart + 2));
  const written = block ?? (isComment ? "" : rest.replace(/[ \t]#.*/, "").trimEnd());
  const end = valueStart + written.length;
  const value = block ? block.replace(/^.*\r?\n/, "").replace(/^[ \t]+|\r/gm, "") : written;
  return { name, value, span: [valueStart, end], whole: [start, end], form: startsLine ? "line" : "word" };
}

function unescaped(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/\\([n"\\/$])/g, (_, letter: string) => (letter === "n" ? "\n" : letter));
}
