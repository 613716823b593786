import type { Line, Redirection } from "../model/command.js";
import { flatMap } from "../model/lists.js";
import { wordsOf } from "./commands/parts.js";
import { copiesDescriptor, descriptorOf, opensForWriting } from "./commands/redirects.js";

/** What the rules need to know about the whole line while they judge one part of it. */
export interface LineFacts {
  /** Standard output or error is tied to something else, which /dev/stdout would then reopen. */
  readonly areRebound: boolean;
  /** A descriptor from 3 on may be something that was opened for reading. */
  readonly hasSpareInput: boolean;
  /** A word leads up a folder with `..`. */
  readonly climbs: boolean;
}

/** Whether the descriptor is standard output or error. */
export function isOutput(descriptor: string): boolean {
  return descriptor === "1" || descriptor === "2";
}

/** Whether the descriptor gets anything but a file for writing, or standard output or error. */
export function leavesOutput(redirection: Redirection): boolean {
  return copiesDescriptor(redirection) ? !isOutput(redirection.target.text) : !opensForWriting(redirection);
}

/** Looks at all the words and redirects of a line. */
export function lineFactsOf({ commands, blocks }: Pick<Line, "commands" | "blocks">): LineFacts {
  const leaving = flatMap([...commands, ...blocks], ({ redirections }) => redirections.filter(leavesOutput));
  return {
    areRebound: leaving.some((redirection) => isOutput(descriptorOf(redirection))),
    hasSpareInput: leaving.some((redirection) => descriptorOf(redirection) > "2" && redirection.target.text !== "-"),
    climbs: [...commands, ...blocks].some((owner) =>
      wordsOf(owner).some(({ text }) => text.endsWith("..") || text.includes("../") || text.includes("..\\")),
    ),
  };
}

/** The facts for a file tool, which has no line around it. */
export const NO_LINE: LineFacts = { areRebound: false, hasSpareInput: false, climbs: false };
