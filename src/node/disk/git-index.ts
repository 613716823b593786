// Reads git's index, by gitformat-index(5).

import { child } from "../../model/path.js";
import { readFileSync } from "../platform/fs.js";
import { entriesOf, isGarbled, targetAt } from "./files.js";

/** One file of the index. */
export interface IndexEntry {
  /** From the top of the repository. */
  name: string;
  /** The blob's hash. Empty during a conflict, and where the index does not say. */
  hash: string;
  kind: "file" | "link" | "submodule";
  /** True when git has been told to assume that the file on the disk is unchanged. */
  isAssumedUnchanged: boolean;
  /** Ten 32-bit numbers: ctime and mtime in seconds and nanoseconds, device, inode, mode, user, group and size. */
  status: Buffer;
}

/** What an index file holds. */
export interface Index {
  entries: IndexEntry[];
  /** The hash of the tree that a folder's entries make, where git has noted it. A folder ends in a slash, or is empty. */
  trees: Map<string, string>;
  /** The hash in the name of the shared file that holds the other entries of a split index. */
  shared?: string;
}

const HEADER_SIZE = 12;
const MODE_AT = 24;
const HASH_AT = 40;
const ASSUME_UNCHANGED = 0x8000;
const HAS_MORE_FLAGS = 0x4000;
const STAGE = 0x3000;
const SKIP_WORKTREE = 0x4000;
const NAME_LENGTH = 0xfff;
const TYPE = 0o170000;
const MAX_INDEX_SIZE = 1 << 28;

/** What a file mode of git stands for. */
export function kindOf(mode: number): IndexEntry["kind"] {
  const type = mode & TYPE;
  return type === 0o120000 ? "link" : type === 0o160000 ? "submodule" : "file";
}

/**
 * The paths of the submodules, which `.gitmodules` need not list, and those of the folders that a sparse index does not
 * list, which end in a slash. Null if the index is not understood.
 */
export function submodulesIn(gitDirectory: string, hashSize: number): string[] | null {
  const files = entriesOf(gitDirectory).filter(({ name }) => /^(?:index$|sharedindex\.)/i.test(name));
  try {
    const paths = files
      .flatMap(({ name }) => readIndex(child(gitDirectory, name), hashSize).entries)
      .flatMap(({ name, kind }) => (kind === "submodule" || name.endsWith("/") ? name : []));
    // In a split index, an entry without a name replaces one of the shared index.
    return paths.some((path) => path === "" || isGarbled(path)) ? null : paths;
  } catch {
    return null;
  }
}

/** Throws if the file is not an index. */
export function readIndex(path: string, hashSize: number): Index {
  const stats = targetAt(path);
  if (!stats?.isFile() || stats.size > MAX_INDEX_SIZE) throw new Error(`${path} is too large, or not a regular file`);
  const bytes = readFileSync(path);
  const version = bytes.readUInt32BE(4);
  if (bytes.toString("latin1", 0, 4) !== "DIRC" || version < 2 || version > 4) throw new Error("unknown index format");
  const index: Index = { entries: [], trees: new Map() };
  let at = HEADER_SIZE;
  let name: Buffer = Buffer.alloc(0);
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = at + HASH_AT + hashSize;
    const flags = bytes.readUInt16BE(flagsAt);
    const moreFlags = flags & HAS_MORE_FLAGS ? bytes.readUInt16BE(flagsAt + 2) : 0;
    const nameAt = flagsAt + (flags & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 says how much to drop from the name before, and has no padding.
    const [dropped, start] = version === 4 ? offsetAt(bytes, nameAt) : [name.length, nameAt];
    const end = indexOf(bytes, 0, start);
    const before = name.length;
    const rest = bytes.subarray(start, end);
    name = dropped === name.length ? rest : Buffer.concat([name.subarray(0, name.length - dropped), rest]);
    // git goes by the stated length, and would read another name.
    if (dropped > before || Math.min(name.length, NAME_LENGTH) !== (flags & NAME_LENGTH))
      throw new Error("a name has the wrong length");
    index.entries.push({
      name: name.toString(),
      hash: flags & STAGE ? "" : bytes.toString("hex", at + HASH_AT, flagsAt),
      status: bytes.subarray(at, at + HASH_AT),
      kind: kindOf(bytes.readUInt32BE(at + MODE_AT)),
      isAssumedUnchanged: Boolean(flags & ASSUME_UNCHANGED || moreFlags & SKIP_WORKTREE),
    });
    at = version === 4 ? end + 1 : at + ((end - at + 8) & ~7);
  }
  for (; at < bytes.length - hashSize; at += 8 + bytes.readUInt32BE(at + 4)) {
    const signature = bytes.toString("latin1", at, at + 4);
    if (signature === "link") index.shared = bytes.toString("hex", at + 8, at + 8 + hashSize);
    if (signature === "TREE") readTrees(bytes, at + 8, "", hashSize, index.trees);
  }
  return index;
}

/** A number in git's offset encoding, and where it ends. */
export function offsetAt(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, at + 1];
    value++;
  }
}

/** The place of the next such byte. Throws if there is none. */
export function indexOf(bytes: Buffer, byte: number, start: number): number {
  const at = bytes.indexOf(byte, start);
  if (at < 0) throw new Error("the file is cut short");
  return at;
}

/** Each tree is its name, a line with its counts of entries and subtrees, its hash if it is current, and its subtrees. */
function readTrees(bytes: Buffer, start: number, above: string, hashSize: number, trees: Index["trees"]): number {
  const nameEnd = indexOf(bytes, 0, start);
  const folder = nameEnd === start ? "" : `${above}${bytes.toString("utf8", start, nameEnd)}/`;
  let at = indexOf(bytes, 0x0a, nameEnd) + 1;
  const [entries = -1, subtrees = 0] = bytes
    .toString("latin1", nameEnd + 1, at)
    .split(" ")
    .map(Number);
  if (entries >= 0) {
    trees.set(folder, bytes.toString("hex", at, at + hashSize));
    at += hashSize;
  }
  for (let left = subtrees; left > 0; left--) at = readTrees(bytes, at, folder, hashSize, trees);
  return at;
}
