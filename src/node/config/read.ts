// Reads one policy file. Every mistake throws, because a file that is half understood may be half as strict.

import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { fieldPath } from "../../model/shape.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { printable } from "../../report/printable.js";
import { decodeText } from "../decode-text.js";
import { lstatSync, readFileSync, statSync } from "../platform/fs.js";
import { nativePath } from "../platform/index.js";
import { type Config, checkConfig } from "./schema.js";

const MAX_BYTES = 4 << 20;

/** A mistake at a known place in the file. */
class Mistake extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/**
 * The content of the file, or null if there is none. A mistake throws an Error that names the file, line and field.
 * The caller checks the tool schemas, because that takes the whole core, and redaction must start without it.
 */
export function readConfig(file: string, checkTools?: (tools: ToolTable) => void): Config | null {
  let text = "";
  try {
    if (!exists(file)) return null;
    text = textOf(file);
    return parse(text, checkTools);
  } catch (error) {
    const lines = error instanceof Mistake ? text.slice(0, error.offset).split(/\r\n?|\n/) : null;
    const place = nativePath(file) + (lines ? `:${lines.length}:${(lines.at(-1) as string).length + 1}` : "");
    throw new Error(printable(`${place}: ${(error as Error).message}`));
  }
}

/** Whether anything is at the path, even a dangling link. Throws if that cannot be known. */
export function exists(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return false;
    throw error;
  }
}

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error("it is a symlink to a file that does not exist");
  if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it must be a regular file of at most 4 MiB");
  const text = decodeText(readFileSync(file));
  if (text === null || text.includes("\0")) throw new Error("it is not text; save it as UTF-8");
  return text;
}

function parse(text: string, checkTools?: (tools: ToolTable) => void): Config {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const what = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
    // The usual cause is a Windows path, as in "C:\Users".
    const advice = /Escape|Unicode/.test(what) ? "; in a path, write / in place of each backslash" : "";
    throw new Mistake(errors[0].offset, `this is not JSON: ${what.toLowerCase()}${advice}`);
  }
  if (!tree) throw new Mistake(0, 'the file is empty; write { "version": 1 }, or remove it');
  const nodes = new Map(nodesByPath(tree, ""));
  const content: unknown = structuredClone(getNodeValue(tree));
  try {
    checkConfig(content);
    const { $schema: _, version: __, ...config } = content as Config & Record<string, unknown>;
    if (config.extraTools) checkTools?.(config.extraTools);
    return config;
  } catch (error) {
    const message = (error as Error).message.replace(/^options\./, "");
    throw new Mistake(offsetOf(message, nodes) ?? tree.offset, message);
  }
}

/** Each value by the path that the validator gives it. A repeated key throws, because its first value would be lost. */
function* nodesByPath(node: Node, path: string): Generator<[path: string, value: Node]> {
  const seen = new Set<string>();
  for (const [index, item] of (node.children ?? []).entries()) {
    const [key, value] = item.type === "property" ? (item.children as [Node, Node]) : [undefined, item];
    const inner = key ? fieldPath(path, key.value) : `${path}[${index}]`;
    if (key && seen.has(key.value)) throw new Mistake(key.offset, `${inner} is given twice; join the two`);
    seen.add(key?.value);
    yield [inner, value];
    yield* nodesByPath(value, inner);
  }
}

/** Where the field is that a message starts with. For a field that is missing, that is the object around it. */
function offsetOf(message: string, nodes: ReadonlyMap<string, Node>): number | undefined {
  const [path] = [...nodes.keys()]
    .filter((one) => message.startsWith(one) && /[ .:]/.test(message.charAt(one.length)))
    .sort((a, b) => b.length - a.length);
  const node = path === undefined ? undefined : nodes.get(path);
  return (message.startsWith(`${path} is not a known field`) ? node?.parent : node)?.offset;
}
