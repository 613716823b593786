// Reads a file of JSON lines of any size, holding one line at a time.
import { closeSync, openSync, readSync } from "../../node/platform/fs.js";
import { type Fields, isFields } from "../common/fields.js";

const CHUNK_BYTES = 1 << 20;

/** The most characters that a line may have. */
export const LONGEST_LINE = 16 << 20;

export interface Line {
  number: number;
  /** Undefined for a line that is too long, or is not a JSON object. */
  record: Fields | undefined;
}

/** The lines that are not blank. `onRead` gets the size of each piece of the file. */
export function* jsonLines(file: string, onRead?: (bytes: number) => void): Generator<Line> {
  let number = 0;
  for (const line of linesOf(textOf(file, onRead))) {
    number++;
    // Trimming drops a CR, and the BOM of a file that was appended to another.
    const text = line?.trim();
    if (text !== "") yield { number, record: text === undefined ? undefined : parse(text) };
  }
}

function parse(text: string): Fields | undefined {
  try {
    const value: unknown = text.startsWith("{") && JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function* linesOf(pieces: Iterable<string>): Generator<string | undefined> {
  let line: string | undefined = "";
  for (const piece of pieces)
    for (const [index, part] of piece.split("\n").entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      line = line !== undefined && line.length + part.length <= LONGEST_LINE ? line + part : undefined;
    }
  yield line;
}

function* textOf(file: string, onRead?: (bytes: number) => void): Generator<string> {
  const descriptor = openSync(file, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let size = readSync(descriptor, buffer);
    const mark = size < 2 ? 0 : buffer.readUInt16BE();
    const decoder = new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8");
    for (; size > 0; size = readSync(descriptor, buffer)) {
      onRead?.(size);
      yield decoder.decode(buffer.subarray(0, size), { stream: true });
    }
    yield decoder.decode();
  } finally {
    closeSync(descriptor);
  }
}
