// Adds settings to the user's policy file, and keeps its comments and layout.
import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node, parseTree } from "jsonc-parser";
import { readConfig } from "../../node/config/read.js";
import { type Config, checkConfig } from "../../node/config/schema.js";
import { change } from "./install.js";
import { append, childOf, replace } from "./json-edit.js";

const NEW_FILE = '{\n  "version": 1\n}\n';

/** Adds a list's new items, and sets any other field. A file that has a mistake is left as it is, and the error names it. */
export function addToPolicyFile(file: string, additions: Config): void {
  checkConfig(additions);
  readConfig(file);
  change(file, (text = NEW_FILE) => Object.entries(additions).reduce(withField, text), false);
}

function withField(text: string, [field, value]: [string, unknown]): string {
  const { root, node } = find(text, field);
  if (!node) return append(text, root, value, field);
  if (!Array.isArray(value)) return replace(text, node, value);
  return value.reduce((edited: string, item: unknown) => {
    const list = find(edited, field).node as Node;
    const isThere = list.children?.some((one) => isDeepStrictEqual(structuredClone(getNodeValue(one)), item));
    return isThere ? edited : append(edited, list, item);
  }, text);
}

function find(text: string, field: string): { root: Node; node?: Node } {
  // A blank in place of the BOM keeps the offsets.
  const root = parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true }) as Node;
  return { root, node: childOf(root, field) };
}
