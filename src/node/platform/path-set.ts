import { comparable } from "./index.js";

/** Real paths that need not exist yet, so that on Windows only their spelling gives them a letter case. */
export class PathSet {
  private readonly paths = new Set<string>();

  add(path: string): void {
    this.paths.add(comparable(path));
  }

  has(path: string): boolean {
    return this.paths.has(comparable(path));
  }
}
