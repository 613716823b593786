/** What a write throws away, where that may be gone for good. Whether anything is lost depends on the disk. */
export type Discard =
  /** The path and all that is below it, as for `rm -r`. */
  { what: "tree" };
