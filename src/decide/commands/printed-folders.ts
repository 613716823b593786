// The commands that print a folder which the disk policy can work out, so that `ls "$(pwd)/src"` has a known path.
import type { Command, Surroundings } from "../../model/command.js";
import type { FolderQuery, Options } from "../../model/contract.js";
import { CONTROL_CHARACTER } from "../../model/text.js";

const QUERIES: ReadonlyMap<string, FolderQuery> = new Map([
  ["pwd", "logical"],
  ["pwd\0-L", "logical"],
  ["pwd\0-P", "physical"],
  ["git\0rev-parse\0--show-toplevel", "repository"],
]);

/** The `textOf` of one verdict. */
export function printedFoldersUnder(options: Options): Surroundings["textOf"] {
  let folderFor: ((query: FolderQuery, directory: string) => string | undefined) | undefined;
  return ({ words, directories }: Command) => {
    const query = QUERIES.get(words.map(({ text, unknown }) => (unknown ? "" : text)).join("\0"));
    const [directory, other] = directories ?? [];
    if (!query || directory === undefined || other !== undefined) return undefined;
    folderFor ??= options.diskPolicy?.printedFolders?.(options);
    const folder = folderFor?.(query, directory);
    // The replacement character stands for bytes that are not UTF-8.
    return folder?.startsWith("/") && !CONTROL_CHARACTER.test(folder) && !/[\t\n\ufffd]/.test(folder)
      ? folder
      : undefined;
  };
}
