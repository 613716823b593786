// Adds settings to the user's policy file, and keeps its comments and layout.

import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node } from "jsonc-parser";
import { readConfig } from "../../node/config/read.js";
import { type Config, checkConfig } from "../../node/config/schema.js";
import { realPath } from "../../node/disk/locate.js";
import { existsSync, readFileSync } from "../../node/platform/fs.js";
import { parseSettings } from "../common/settings-files.js";
import { append, childOf, replace } from "./json-edit.js";
import { replaceFile } from "./replace-file.js";

const NEW_FILE = '{\n  "version": 1\n}\n';

/** Adds a list's new items, and sets any other field. A file that has a mistake is left as it is, and the error names it. */
export function addToPolicyFile(file: string, additions: Config): void {
  checkConfig(additions);
  readConfig(file);
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.from(NEW_FILE);
  const edited = editText(bytes, (text) => {
    const result = Object.entries(additions).reduce(withField, text);
    // This throws if the edit broke the file, which would stop every call.
    parseSettings(result);
    return result;
  });
  replaceFile(realPath(file), edited);
}

/** Keeps the encoding, which is UTF-16 if a byte order mark says so. */
function editText(bytes: Buffer, edit: (text: string) => string): Buffer {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "feff") return editText(bytes.swap16(), edit).swap16();
  const encoding = mark === "fffe" ? "utf16le" : "utf8";
  return Buffer.from(edit(bytes.toString(encoding)), encoding);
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
  const root = parseSettings(text) as Node;
  return { root, node: childOf(root, field) };
}
