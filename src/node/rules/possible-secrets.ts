import type { Segment } from "../../index.js";
import type { Objection, ReadAction } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";

export const POSSIBLE_SECRET = "possible-secret";

/** For a command that uses a secret or might show one, but is not known to print it. It is neither approved nor stopped. */
export function possibleSecret(message: string): Objection {
  return { decision: "ask", code: "unresolvable", rule: POSSIBLE_SECRET, message };
}

const ARCHIVE_OR_ARGUMENTS = /\.(?:tar(?:\.\w+)?|t[gx]z|tbz2?)$|(?:^|\/)(?:\d+|self)\/cmdline$/;
// Their analyzers say when they print an archive's members.
const ARCHIVER = /(?:^|\/)(?:\w*tar|7z\w?)$/;

/** For a read that prints a whole archive or a process's arguments, as `zcat a.tgz` and `cat /proc/1/cmdline` do. */
export function unseenContent({ access, prints }: ReadAction, path: string, { argv }: Segment): Objection | undefined {
  if (access === "list" || prints === "nothing" || !ARCHIVE_OR_ARGUMENTS.test(path)) return undefined;
  return ARCHIVER.test(argv[0] ?? "") ? undefined : possibleSecret(`${excerpt(path)} can hold a credential`);
}
