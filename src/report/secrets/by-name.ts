// Secrets that a name marks, in the shell, JSON, YAML, XML and their like. A NUL marks the end of a word.
import type { Span } from "../../model/span.js";
import { holdsSecret } from "../mask.js";
import { type Field, fieldsOf, matchAt, secretsOfPairs } from "./fields.js";

// What follows a YAML or INI key: the rest of its line, then the lines that are indented further.
const YAML_KEY = /(?<=^([ \t]*(?:- +)?)["']?)[\w.-]+["']?(?::| +=)/my;
const YAML_BLOCK = /(?:[|>][\d+-]{0,2}[ \t]*)?(?:#.{0,200})?\r?$/my;
// A quote before an operator closes the shell's word, and the commands after it must stay in the log.
const REST_OF_LINE = /(?:"[^"\0\r\n]*"(?=[ \t\r]*\n)|(?:(?!["'][ \t]*[;&|>])[^\0\r\n])*)/y;
const NEXT_LINE = new RegExp(String.raw`\r?\n([ \t]*)(${REST_OF_LINE.source})`, "y");

// A heredoc's line is no command, so an operator is part of the value: PASSWORD=a&b.
const SETTING_IN_FILE = /(?<=\n[\w.-]+=)[^\s\0"']+(?=\r?\n)/y;

// All that a Kubernetes Secret holds is secret, whatever its keys are called.
const SECRET_MANIFEST = /\bkind: ["']?Secret\b/;
const MANIFEST_DATA = /^(?:data|stringData)$/;

// `sort --key 2,2n` names columns.
const COLUMNS =
  /["']?\d{1,3}(?:\.\d{1,3})?[bdfgiMhnRrV]{0,3}(?:,\d{1,3}(?:\.\d{1,3})?[bdfgiMhnRrV]{0,3})?(?![^\s\0"'`;&|<>)])/y;

/** The values of secret-bearing names. `value` is a sticky pattern for one value in this view of the line. */
export function secretsByName(text: string, value: RegExp): Span[] {
  const fields = fieldsOf(text);
  const paired = secretsOfPairs(text, fields);
  const spans: Span[] = [];
  const isManifest = SECRET_MANIFEST.test(text);
  const isSecret = (field: Field): boolean =>
    paired.has(field) || holdsSecret(field.name) || (isManifest && MANIFEST_DATA.test(field.name));
  const heredoc = text.search(/<<[^<]/);
  let maskedTo = 0;
  for (const field of fields) {
    if (field.valueStart < maskedTo || !isSecret(field)) continue;
    if (field.name === "--key" && matchAt(COLUMNS, text, field.valueStart)) continue;
    const isInFile = heredoc >= 0 && heredoc < field.start && matchAt(SETTING_IN_FILE, text, field.valueStart);
    for (const span of valuesOf(field, text, isInFile ? SETTING_IN_FILE : value)) {
      spans.push(span);
      maskedTo = span[1];
    }
  }
  return spans;
}

function valuesOf({ start, valueStart, valueEnd }: Field, text: string, value: RegExp): Span[] {
  if (valueEnd !== undefined) return [[valueStart, valueEnd]];
  const indent = matchAt(YAML_KEY, text, start)?.[1]?.length;
  const block = text.slice(start, valueStart).includes(":") ? matchAt(YAML_BLOCK, text, valueStart) : null;
  if (block) return linesBelow(text, valueStart + block[0].length, indent ?? 0);
  const found = matchAt(indent === undefined ? value : REST_OF_LINE, text, valueStart)?.[0];
  if (!found) return [];
  const end = valueStart + found.length;
  const quotes = /^(["']).*\1$/.test(found) ? 1 : 0;
  return [[valueStart + quotes, end - quotes], ...(indent === undefined ? [] : linesBelow(text, end, indent))];
}

/** The text of the lines after `from` that are indented further than `indent`. */
function linesBelow(text: string, from: number, indent: number): Span[] {
  const spans: Span[] = [];
  for (let line = matchAt(NEXT_LINE, text, from); line; line = NEXT_LINE.exec(text)) {
    const [, blanks = "", content = ""] = line;
    if (content === "" || (content[0] === "#" && blanks.length <= indent)) continue;
    // A list may stand level with its key.
    const isItem = blanks.length === indent && /^- [^:]*$/.test(content);
    if (blanks.length <= indent && !isItem) break;
    spans.push([NEXT_LINE.lastIndex - content.length, NEXT_LINE.lastIndex]);
  }
  return spans;
}
