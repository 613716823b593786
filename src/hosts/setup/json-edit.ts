// Adds and removes one item of a JSON file. jsonc-parser's own `modify` reformats the neighbours and drops their comments.
import { createScanner, type Node } from "jsonc-parser";

const endOf = (node: Node): number => node.offset + node.length;

/** Where the comma after an item is, or -1. */
function commaAfter(text: string, item: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(item));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : -1;
}

function indentAt(text: string, offset: number): string {
  const lineStart = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? "";
}

/** The value of a property. Of two with one name, hosts read the last. */
export function childOf(object: Node | undefined, key: string): Node | undefined {
  return object?.type === "object"
    ? object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;
}

/** The text with a last item in the array, or with a key, in the object. It follows the file's own layout. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  // Never a lone CR, which does not end a comment in every host.
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const isOneLine = !/[\r\n]/.test(text.slice(container.offset, close));
  const outer = indentAt(text, container.offset);
  const lineStart = newline + ((last && indentAt(text, last.offset)) || outer + step);
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const item =
    last && isOneLine
      ? ` ${label}${JSON.stringify(value)}`
      : `\n${label}${JSON.stringify(value, null, step)}`.replaceAll("\n", lineStart);
  if (!last) return text.slice(0, at) + item + (isOneLine ? newline + outer + text.slice(close) : text.slice(at));
  if (commaAfter(text, last) >= 0) return `${text.slice(0, at)}${item},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${item}${text.slice(at)}`;
}

/** The text without a value, its key and its comma. This undoes `append`. */
export function remove(text: string, value: Node): string {
  const item = value.parent?.type === "property" ? value.parent : value;
  const container = item.parent as Node;
  const siblings = container.children ?? [];
  const rest = text.slice(endOf(item));
  // The line break may end a comment, so it goes only if another one follows.
  const endsLine = /^,?[ \t]*[\r\n]/.test(rest);
  const before = endsLine ? text.slice(0, item.offset).trimEnd() : text.slice(0, item.offset).replace(/[ \t]+$/, "");
  const comma = commaAfter(text, item);
  if (siblings.length === 1 && before.length === container.offset + 1 && /^\s*[\]}]/.test(rest))
    return before + rest.trimStart();
  if (comma >= 0) return before + text.slice(endOf(item), comma) + text.slice(comma + 1);
  const previous = siblings.at(-2);
  if (!previous) return before + rest;
  const previousComma = commaAfter(text, previous);
  return before.slice(0, previousComma) + before.slice(previousComma + 1) + rest;
}

/** Whether an object or array holds nothing but one item: no other item, and no comment. */
export function holdsOnly(text: string, container: Node, value: Node): boolean {
  const item = value.parent?.type === "property" ? value.parent : value;
  const key = item === value ? "" : text.slice(endOf(item.children?.[0] as Node), value.offset);
  const around = text.slice(container.offset + 1, item.offset) + key + text.slice(endOf(item), endOf(container) - 1);
  return /^[\s,:]*$/.test(around);
}

/** The text with another value in a node's place. */
export function replace(text: string, node: Node, value: unknown): string {
  return text.slice(0, node.offset) + JSON.stringify(value) + text.slice(endOf(node));
}
