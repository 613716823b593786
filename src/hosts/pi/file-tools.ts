// Turns a use of one of pi's file tools into calls for the guard.

import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import type { Call } from "../../guard/call.js";
import { fromHome } from "../../node/folders.js";
import { existsSync } from "../../node/platform/fs.js";
import { portablePath } from "../../node/platform/index.js";
import { isAbsolute, resolve } from "../../node/platform/path.js";
import { editsOf, newTextOf } from "../common/tools.js";

const KINDS = { read: "read", write: "write", edit: "write", grep: "search", find: "list", ls: "list" } as const;

export function isFileTool(name: string): name is keyof typeof KINDS {
  return Object.hasOwn(KINDS, name);
}

export function fileCalls(tool: keyof typeof KINDS, input: object, cwd: string): Call[] {
  const { path, glob, pattern, ignoreCase } = input as Readonly<Record<string, unknown>>;
  const kind = KINDS[tool];
  const given = path || (kind === "search" || kind === "list" ? "." : "");
  if (typeof given !== "string" || given === "") return [{ kind: "read", path: "" }];
  const paths = possiblePaths(given, cwd, tool === "read");
  const lines = typeof pattern === "string" && { pattern, matchesCase: !ignoreCase };
  if (kind === "search") return [{ kind, paths, globs: glob ? [String(glob)] : [], skipsIgnored: true, ...lines }];
  return paths.map((one) => ({
    kind,
    path: one,
    ...(kind === "write" && { content: newTextOf(input) }),
    ...(tool === "edit" && { edits: editsOf(input) }),
  }));
}

/** Each file that pi may take the text for: it drops an `@`, and for a read also tries the spellings of macOS. */
function possiblePaths(text: string, cwd: string, triesVariants: boolean): string[] {
  const plain = text.replace(/^@/, "").replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ");
  const named = portablePath(plain.startsWith("file://") ? fileURLToPath(plain) : plain, cwd);
  const path = fromHome(named, portablePath(homedir()));
  const paths = [resolve(cwd, path), ...(isAbsolute(path) ? [path] : [])];
  const variants = paths.flatMap((one) => {
    const curly = one.replaceAll("'", "\u2019");
    return [one.replace(/ (AM|PM)\./gi, "\u202f$1."), one.normalize("NFD"), curly, curly.normalize("NFD")];
  });
  return [...new Set([...paths, ...(triesVariants ? variants.filter((one) => existsSync(one)) : [])])];
}
