import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "../../node/platform/fs.js";
import { dirname } from "../../node/platform/path.js";

/** Replaces a file in one step and keeps its permissions, or without `text` removes it. */
export function replaceFile(file: string, text: string | Uint8Array | undefined): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A rename would replace even a file that the user made read-only.
  if (old) accessSync(file, constants.W_OK);
  if (text === undefined) {
    rmSync(file);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: "wx", mode: old?.mode, flush: true });
    if (old) chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
