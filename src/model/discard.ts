import type { RemoteBranches, RemoteData } from "./remote-discard.js";

/** What a write throws away, where that may be gone for good. Whether anything is lost depends on the disk. */
export type Discard =
  | RemoteBranches
  | RemoteData
  /** The path and all that is below it, as for `rm -r`. */
  | { what: "tree" };
