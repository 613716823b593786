/** Data on a server that a command destroys. */
export interface RemoteData {
  what: "remote-data";
  /** As a message names it, such as "a bucket". */
  name: string;
}

/** The branches on a remote that `git push` overwrites or deletes. */
export interface RemoteBranches {
  what: "remote-branches";
  /** Left out, git's settings choose it. */
  remote?: string;
  /** As git takes them, with `:` before one that a flag deletes. Empty if the settings choose. */
  refspecs: readonly string[];
  /** True when a flag forces whatever is pushed. */
  isForced: boolean;
  /** The refs that `--force-with-lease=REF` forces. */
  leases: readonly string[];
}
