// A file with a secret's name is cleared by what it holds now, so `vercel env pull && cat .env.local` must not be.

import type { Segment } from "../../index.js";
import type { Action } from "../../model/action.js";
import type { Directory } from "../disk/locate.js";
import { realPath } from "../disk/locate.js";
import { dirname, resolve } from "../platform/path.js";
import { PathSet } from "../platform/path-set.js";

/** The files that the earlier commands of a line may have changed. */
export class FilledFiles {
  /** True after a command that may change any file. */
  mayBeAny = false;
  private readonly paths = new PathSet();
  private current: Segment | undefined;

  constructor(private readonly foldersOf: (directories: readonly string[] | null) => readonly Directory[]) {}

  /** Call this before each action is checked. A command does not count against itself. */
  enter(segment: Segment): void {
    const previous = this.current;
    this.current = segment;
    if (previous && previous !== segment) for (const action of previous.actions) this.note(action, previous);
  }

  /** Whether a command has named the file, or its folder as in `cp ../.env.test .`. */
  has(real: string): boolean {
    return this.paths.has(real) || this.paths.has(`${dirname(real)}/`);
  }

  private note(action: Action, { argv }: Segment): void {
    if (action.remote || (action.kind !== "write" && action.kind !== "run")) return;
    const isKnown = typeof action.path === "string";
    this.mayBeAny ||= !isKnown;
    for (const folder of this.foldersOf(action.directories)) {
      if (folder === null) this.mayBeAny = true;
      else if (!isKnown) for (const word of argv) this.paths.add(resolve(folder, word));
      else for (const end of ["", "/"]) this.paths.add(realPath(resolve(folder, action.path as string)) + end);
    }
  }
}
