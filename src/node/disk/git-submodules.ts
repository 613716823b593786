// Finds the submodules in a repository's index, which is where git looks for them. `.gitmodules` need not list them.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { child, entriesOf, entryAt } from "./files.js";

// gitformat-index(5): a header, then for each file its status, hash and flags, and its name.
const HEADER_SIZE = 12;
const MODE_AT = 24;
const HASH_AT = 40;
const HAS_MORE_FLAGS = 0x4000;
const NAME_LENGTH = 0xfff;
const TYPE = 0o170000;
const PLAIN_TYPES = [0o100000, 0o120000];
const MAX_INDEX_SIZE = 1 << 28;

/**
 * The paths of the submodules, and those of the folders that a sparse index does not list, which end in a slash.
 * Null if the index is not understood.
 */
export function submodulesIn(gitDirectory: string, hashSize: number): string[] | null {
  const indexes = entriesOf(gitDirectory).filter(({ name }) => /^(?:index$|sharedindex\.)/i.test(name));
  const lists = indexes.map(({ name }) => {
    const path = child(gitDirectory, name);
    const entry = entryAt(path);
    return entry?.isFile() && entry.size <= MAX_INDEX_SIZE ? pathsIn(readFileSync(path), hashSize) : null;
  });
  return lists.every((list) => list !== null) ? lists.flat() : null;
}

function pathsIn(index: Buffer, hashSize: number): string[] | null {
  const version = index.length < HEADER_SIZE ? 0 : index.readUInt32BE(4);
  if (version < 2 || version > 4) return null;
  const paths: string[] = [];
  const name = Buffer.alloc(NAME_LENGTH);
  for (let left = index.readUInt32BE(8), at = HEADER_SIZE, length = 0; left > 0; left--) {
    let start = at + HASH_AT + hashSize + 2;
    if (start > index.length) return null;
    const flags = index.readUInt16BE(start - 2);
    if (flags & HAS_MORE_FLAGS) start += 2;
    // Version 4 says how much of the previous name to drop.
    let dropped = length;
    if (version === 4) {
      dropped = (index[start] ?? 0) & 0x7f;
      while ((index[start++] ?? 0) & 0x80) dropped = (dropped + 1) * 0x80 + ((index[start] ?? 0) & 0x7f);
    }
    const kept = length - dropped;
    const end = index.indexOf(0, start);
    length = kept + end - start;
    if (end < 0 || kept < 0 || length !== (flags & NAME_LENGTH) || length === NAME_LENGTH) return null;
    const isPlain = PLAIN_TYPES.includes(index.readUInt32BE(at + MODE_AT) & TYPE);
    if (version === 4 || !isPlain) index.copy(name, kept, start, end);
    if (!isPlain) {
      // In a split index, an entry without a name replaces one of the shared index.
      if (length === 0 || !isUtf8(name.subarray(0, length))) return null;
      paths.push(name.toString("utf8", 0, length));
    }
    at = version === 4 ? end + 1 : at + ((end - at + 8) & ~7);
  }
  return paths;
}
