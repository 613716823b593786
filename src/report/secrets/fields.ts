// Finds names with values in the shell, JSON, YAML, XML and their like. A NUL marks the end of a word.
import { holdsSecret } from "../mask.js";

/** A name in the text, and where its value starts. */
export interface Field {
  name: string;
  start: number;
  valueStart: number;
  /** Where the value ends, if its syntax tells. */
  valueEnd?: number;
}

// NAME=value, "name": "value", name => value, Header: value, or --flag value.
const FIELD =
  /(?<![\w.-])(?:([\w.-]+)(?:\\?["'])?(?:\[\d*\]|\])?(?:[ \t]*(?:=>|:=|:)|\+?=|[ \t]+=)[ \t]*|(-[\w.-]+)[ \t\0]+)/g;
// A comment or a <value> may stand before the text, and sed's scripts escape the slash.
const ELEMENT =
  /<([\w:.-]+)(\s[^<>]*)?>(?:\s*<(?:!--[^<>]*|value)>)?(?:\s*<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)|([^<]+)(?=<\\?\/))/dg;

// In a pair, one field gives the name and another the value: {"name": "API_TOKEN", "value": "x"}.
const PAIR_NAME = /(?:name|key)$/i;
const PAIR_VALUE = /(?:values?|^val|^string)$/i;
const PAIR_BOUNDARY = /(?<![\w$])\{|\n[ \t]*- |\/>/;
const GIVEN_NAME = /\\?["'][\w ./:-]{1,200}|[\w./:-]{1,200}/y;

/** Runs a sticky or global pattern from an index. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Every name that has a value, also inside other values, in the order of the values. */
export function fieldsOf(text: string): Field[] {
  const fields = Array.from(
    text.matchAll(FIELD),
    ({ index, 0: whole, 1: name, 2: flag = "" }): Field => ({
      name: name ?? flag,
      start: index,
      valueStart: index + whole.length,
    }),
  );
  for (const { index, indices, 1: tag = "", 2: attributes = "" } of text.matchAll(ELEMENT)) {
    const [valueStart, valueEnd] = indices?.findLast(Boolean) ?? [0, 0];
    // <entry key="password">x</entry>
    const given = /\s(?:name|key)=["']?([\w.-]+)/.exec(attributes)?.[1];
    fields.push({ name: given && holdsSecret(given) ? given : tag, start: index, valueStart, valueEnd });
  }
  return fields.sort((a, b) => a.valueStart - b.valueStart);
}

/** The value fields of those pairs whose name field gives a secret-bearing name, in either order, with that name. */
export function secretsOfPairs(text: string, fields: readonly Field[]): Map<Field, string> {
  const pairs: Map<string, Field>[] = [];
  let from = 0;
  for (const field of fields.filter(({ name }) => PAIR_NAME.test(name) || PAIR_VALUE.test(name))) {
    const isNext = pairs.at(-1)?.has(field.name) ?? true;
    if (isNext || PAIR_BOUNDARY.test(text.slice(from, field.start))) pairs.push(new Map());
    pairs.at(-1)?.set(field.name, field);
    from = field.valueStart;
  }
  const givenName = ({ name, valueStart }: Field): string =>
    PAIR_NAME.test(name) ? (matchAt(GIVEN_NAME, text, valueStart)?.[0].replace(/^\\?["']/, "") ?? "") : "";
  return new Map(
    pairs.flatMap((pair) => {
      const given = [...pair.values()].map(givenName).find(holdsSecret);
      return [...pair.values()].flatMap((field) => (given && PAIR_VALUE.test(field.name) ? [[field, given]] : []));
    }),
  );
}
