// Reads the hosts' settings files.

import {
  getNodeValue,
  type Node,
  type ParseError,
  type ParseOptions,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { causeOfFileError } from "../../node/file-error.js";
import { readFileSync, statSync } from "../../node/platform/fs.js";
import { nativePath } from "../../node/platform/index.js";
import { valueAt } from "./fields.js";

/** A file's text with its BOM, or undefined if there is no such file. */
export function readText(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error("it is not a regular file");
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
}

/** What a host accepts beyond plain JSON. */
export type Syntax = readonly ("a byte order mark" | "a comment" | "a trailing comma")[];

/** Throws if the text, which `parseSettings` can read, holds something that the host does not accept. */
export function checkSyntax(text: string, accepted: Syntax): void {
  const firstError = (options: ParseOptions): number | undefined => {
    const errors: ParseError[] = [];
    parseTree(text.replace(/^\ufeff/, " "), errors, { allowEmptyContent: true, ...options });
    return errors[0]?.offset;
  };
  const found = [
    ["a byte order mark", text.startsWith("\ufeff") ? 0 : undefined],
    ["a comment", firstError({ disallowComments: true, allowTrailingComma: true })],
    ["a trailing comma", firstError({})],
  ] as const;
  for (const [what, offset] of found)
    if (offset !== undefined && !accepted.includes(what))
      throw new Error(`line ${lineAt(text, offset)}: the host cannot read a file with ${what}, so remove it`);
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** The syntax tree of a JSON object, with comments and trailing commas. Undefined if the text holds no value. */
export function parseSettings(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\ufeff/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) throw new Error(`line ${lineAt(text, first.offset)}: ${printParseErrorCode(first.error)}`);
  if (tree && tree.type !== "object") throw new Error("it does not hold a JSON object");
  return tree;
}

/** A host's JSON settings, or undefined if there are none. With `syntax`, it is as strict as the host. */
export function readHostSettings(file: string, syntax?: Syntax): unknown {
  return namingFile(file, () => {
    const text = readText(file) ?? "";
    const tree = parseSettings(text);
    if (syntax) checkSyntax(text, syntax);
    return tree && getNodeValue(tree);
  });
}

/** The setting with which Claude Code, Qwen Code and Copilot CLI skip every hook. */
export const DISABLES_ALL_HOOKS = /\bdisableAllHooks\W{1,20}true\b/;

/** Names the setting and its file, if the last of the files that has the setting gives it this value. */
export function whereSet(files: readonly string[], keys: string[], value: boolean): string | undefined {
  const settingOf = (file: string): unknown => valueAt(readHostSettings(file), ...keys);
  const file = files.findLast((candidate) => settingOf(candidate) !== undefined);
  return file && settingOf(file) === value ? `"${keys.join(".")}" is ${value} in ${nativePath(file)}` : undefined;
}

/** Does the work, and names the file in any error. */
export function namingFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${nativePath(file)}: ${causeOfFileError(error)}`);
  }
}
