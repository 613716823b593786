// Reads a host's event from standard input.
import { type Fields, parseEvent } from "./common/fields.js";

/** The limits of one call: bytes of the event, and milliseconds for it to arrive and again for it to be judged. */
export const LIMITS = { bytes: 64 * 1024 * 1024, milliseconds: 10_000 };

export type Limits = typeof LIMITS;

/** The event. It rejects with a cause that quotes nothing of it. */
export function receiveEvent(input: NodeJS.ReadableStream, { bytes, milliseconds }: Limits): Promise<Fields> {
  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const timer = setTimeout(() => reject(new Error("the event did not arrive in time")), milliseconds);
    // The excess is read too: a host may take a broken pipe for a crash.
    input.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= bytes) chunks.push(chunk);
    });
    input.on("error", reject).on("end", () => {
      clearTimeout(timer);
      if (size <= bytes) resolve(Buffer.concat(chunks));
      else reject(new Error(`the event is larger than ${bytes} bytes`));
    });
  }).then(parseEvent);
}
