import type { Dirent } from "../platform/fs.js";
import { entriesOf, UncheckablePathError } from "./files.js";

/** How many entries one verdict may look at. A host lets the command run if its hook takes too long. */
const MAX_ENTRIES = 500_000;

// Opening a folder, or following one path, takes about as long as reading this many names.
const COST_OF_LOOKUP = 10;

/** Limits how much of the disk one verdict reads. */
export class Budget {
  constructor(private left = MAX_ENTRIES) {}

  /** Lists a folder, and charges for its entries. */
  list(folder: string): Dirent[] {
    const entries = entriesOf(folder);
    this.spend(COST_OF_LOOKUP + entries.length);
    return entries;
  }

  /** Charges for following one path. */
  lookUp(path: string): void {
    this.spend(COST_OF_LOOKUP + (path.length >> 3));
  }

  /** Charges for searching a file's text. */
  scan(bytes: number): void {
    this.spend(bytes >> 8);
  }

  private spend(cost: number): void {
    this.left -= cost;
    if (this.left >= 0) return;
    throw new UncheckablePathError(
      `reaches more than the ${MAX_ENTRIES.toLocaleString("en-US")} entries that are checked for one line`,
      "Name smaller folders, or use a tool that skips ignored ones, such as rg.",
      "walk-limit",
    );
  }
}
