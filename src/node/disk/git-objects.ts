// Reads loose and packed objects, by gitformat-pack(5).

import { child } from "../../model/path.js";
import { builtin } from "../builtins.js";
import { closeSync, openSync, readSync } from "../platform/fs.js";
import { resolve } from "../platform/path.js";
import { entriesOf, smallFile, targetAt } from "./files.js";
import { indexOf, offsetAt } from "./git-index.js";

/** A commit, tree, blob or tag. */
export interface GitObject {
  type: string;
  content: Buffer;
}

const TYPES = ["", "commit", "tree", "blob", "tag"];
const OFFSET_DELTA = 6;
const HASH_DELTA = 7;
const PACK_INDEX_HEADER = "ff744f6300000002";
const HASHES_AT = 8 + 256 * 4;
const MAX_OBJECT = 16 << 20;
const MAX_INFLATED = 256 << 20;
const MAX_DELTAS = 500;

/** The objects of one repository. Its methods throw for an object that is missing, damaged or too large. */
export class GitObjects {
  private readonly folders: readonly string[];
  /** Without their extension. */
  private readonly packs: readonly string[];
  private readonly unpacked = new Map<string, GitObject>();
  private inflated = 0;

  constructor(
    folder: string,
    readonly hashSize: number,
  ) {
    const alternates = smallFile(child(folder, "info/alternates"))?.match(/^[^#\n].*/gm) ?? [];
    this.folders = [folder, ...alternates.map((path) => resolve(folder, path))];
    this.packs = this.folders.flatMap((one) =>
      entriesOf(child(one, "pack")).flatMap(({ name }) =>
        name.endsWith(".idx") ? [child(one, `pack/${name.slice(0, -4)}`)] : [],
      ),
    );
  }

  /** The object whose hash starts with this text. git itself refuses a start that several objects share. */
  read(hash: string, deltas = 0): GitObject {
    for (const pack of this.packs) {
      const offset = withFile(`${pack}.idx`, (bytesAt) => this.offsetOf(hash, bytesAt));
      if (offset !== undefined)
        return withFile(`${pack}.pack`, (bytesAt) => this.unpack(pack, bytesAt, offset, deltas));
    }
    for (const folder of this.folders.map((one) => child(one, hash.slice(0, 2)))) {
      const isWhole = hash.length === this.hashSize * 2;
      const name = isWhole ? hash.slice(2) : entriesOf(folder).find(({ name }) => name.startsWith(hash.slice(2)))?.name;
      const size = name === undefined ? undefined : targetAt(child(folder, name))?.size;
      if (size === undefined) continue;
      const bytes = this.inflate(withFile(`${folder}/${name}`, (bytesAt) => bytesAt(0, size)));
      return {
        type: bytes.toString("latin1", 0, indexOf(bytes, 0x20, 0)),
        content: bytes.subarray(indexOf(bytes, 0, 0) + 1),
      };
    }
    throw new Error(`object ${hash} is missing`);
  }

  /** A pack's index has counts by first byte, the sorted hashes, checksums, offsets, and the offsets past 2 GiB. */
  private offsetOf(hash: string, bytesAt: BytesAt): number | undefined {
    const head = bytesAt(0, HASHES_AT);
    if (head.toString("hex", 0, 8) !== PACK_INDEX_HEADER) return undefined;
    const upTo = (byte: number): number => (byte < 0 ? 0 : head.readUInt32BE(8 + byte * 4));
    const first = Number.parseInt(hash.slice(0, 2), 16);
    const offsetsAt = HASHES_AT + upTo(255) * (this.hashSize + 4);
    for (let [low, high] = [upTo(first - 1), upTo(first)]; low < high; ) {
      const middle = (low + high) >>> 1;
      const found = bytesAt(HASHES_AT + middle * this.hashSize, this.hashSize).toString("hex");
      if (found.startsWith(hash)) {
        const offset = bytesAt(offsetsAt + middle * 4, 4).readUInt32BE();
        if (offset < 2 ** 31) return offset;
        return Number(bytesAt(offsetsAt + upTo(255) * 4 + (offset - 2 ** 31) * 8, 8).readBigUInt64BE());
      }
      if (found < hash) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  private unpack(pack: string, bytesAt: BytesAt, offset: number, deltas: number): GitObject {
    const known = this.unpacked.get(`${offset} ${pack}`);
    if (known) return known;
    if (deltas > MAX_DELTAS) throw new Error("too many deltas");
    const head = bytesAt(offset, 64);
    const kind = (head.readUInt8(0) >> 4) & 7;
    const [more, end] = head.readUInt8(0) & 0x80 ? sizeAt(head, 1) : [0, 1];
    const size = more * 16 + (head.readUInt8(0) & 15);
    // Deflating can make data slightly longer.
    const dataAt = (at: number): Buffer => this.inflate(bytesAt(offset + at, size + (size >> 3) + 128));
    let object: GitObject;
    if (kind === OFFSET_DELTA) {
      const [back, at] = offsetAt(head, end);
      object = this.patched(this.unpack(pack, bytesAt, offset - back, deltas + 1), dataAt(at));
    } else if (kind === HASH_DELTA) {
      const at = end + this.hashSize;
      object = this.patched(this.read(head.toString("hex", end, at), deltas + 1), dataAt(at));
    } else object = { type: TYPES[kind] ?? "", content: dataAt(end) };
    this.unpacked.set(`${offset} ${pack}`, object);
    return object;
  }

  /** A delta has two sizes, and then instructions that insert their own bytes or copy those of the base. */
  private patched(base: GitObject, delta: Buffer): GitObject {
    let [size, at] = sizeAt(delta, sizeAt(delta, 0)[1]);
    const content = Buffer.alloc(this.spend(size));
    const operand = (present: number): number =>
      [0, 1, 2, 3].reduce((sum, byte) => (present & (1 << byte) ? sum + delta.readUInt8(at++) * 256 ** byte : sum), 0);
    for (let filled = 0; at < delta.length; ) {
      const code = delta.readUInt8(at++);
      if (code & 0x80) {
        const from = operand(code & 15);
        filled += base.content.copy(content, filled, from, from + (operand((code >> 4) & 7) || 0x10000));
      } else {
        filled += delta.copy(content, filled, at, at + code);
        at += code;
      }
    }
    return { type: base.type, content };
  }

  private inflate(bytes: Buffer): Buffer {
    const content = builtin("node:zlib").inflateSync(bytes, { maxOutputLength: MAX_OBJECT, chunkSize: 2048 });
    this.spend(content.length);
    return content;
  }

  private spend(size: number): number {
    this.inflated += size;
    if (size > MAX_OBJECT || this.inflated > MAX_INFLATED) throw new Error("the objects are too large");
    return size;
  }
}

type BytesAt = (position: number, length: number) => Buffer;

function withFile<T>(path: string, use: (bytesAt: BytesAt) => T): T {
  // Opening a pipe would block.
  if (!targetAt(path)?.isFile()) throw new Error(`${path} is not a regular file`);
  const descriptor = openSync(path, "r");
  try {
    return use((position, length) => {
      if (position < 0) throw new Error(`${path} is damaged`);
      const bytes = Buffer.allocUnsafe(Math.min(length, MAX_OBJECT));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, position));
    });
  } finally {
    closeSync(descriptor);
  }
}

/** A number in git's size encoding, and where it ends. */
function sizeAt(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    value += (byte & 0x7f) * 128 ** (at - start);
    if (byte < 0x80) return [value, at + 1];
  }
}
