import type { Action } from "../../model/action.js";
import { type Argument, literalIn } from "../../model/argument.js";
import { MAX_LENGTH } from "../../model/limits.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reads, writes, writesAnywhere } from "../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";
import { COREUTILS } from "./base-schemas.js";

// A copy or a move is judged by its paths, unless a flag brings in a path that they do not show.
const TRANSFER: ToolSchema = { source: COREUTILS, effect: "write", analyzer: analyzeCpMv };
const TRANSFER_FLAGS = `-f,--force -i,--interactive -n,--no-clobber -u,--update -v,--verbose -t,--target-directory=TEXT
  -T,--no-target-directory`;
const BACKUPS = "-b --backup[=TEXT] -S,--suffix=TEXT";

/** Like `rm`, these pass inside `writablePaths` only with `allowEdits`. */
export const CP_MV_TOOLS: ToolTable = {
  mv: { ...TRANSFER, flags: TRANSFER_FLAGS, raises: { write: `${BACKUPS} --exchange` } },
  cp: {
    ...TRANSFER,
    flags: `${TRANSFER_FLAGS} -p -L,--dereference`,
    // A copied tree can hold links and settings under names that the line does not show.
    raises: {
      write: `${BACKUPS} -r,-R,--recursive -a,--archive -d -P,--no-dereference -l,--link -s,--symbolic-link --parents`,
    },
  },
};

/**
 * Only the disk says whether the destination is a folder, so both it and each source's name inside it count.
 * Each of those paths repeats the destination, so past a limit they are left unknown.
 */
export function analyzeCpMv(call: Call): Report {
  const folders = valuesOf(call, "-t");
  const sources = folders.length > 0 ? call.operands : call.operands.slice(0, -1);
  const destination = folders.at(-1) ?? call.operands.at(-1);
  if (!destination || sources.length === 0) return {};
  const moves = call.tool.path === "mv";
  const takesTrees = moves || hasFlag(call, "-r", "-a");
  return {
    actions: [
      ...sources.map((word) => reads(word, call, takesTrees ? "walk" : "open")),
      ...(moves ? sources.map((word) => writes(word, call, "edit")) : []),
      ...(sources.length * destination.text.length > MAX_LENGTH
        ? [writesAnywhere(destination, call)]
        : sources.map((word) => writesInside(destination, word, call))),
      // The destination may be a folder of `writablePaths` itself, which may be written into but not edited.
      writes(destination, call),
    ],
    onlyWritesItsTargets: folders.length <= 1,
    prints: destination.unknown ? undefined : "nothing",
  };
}

function writesInside(folder: Argument, source: Argument, call: Call): Action {
  if (folder.unknown || source.unknown) return writesAnywhere(folder, call);
  const name = source.text.split("/").findLast((part) => part !== "") ?? "";
  return writes(literalIn(folder, `${folder.text}${folder.text.endsWith("/") ? "" : "/"}${name}`), call, "edit");
}
