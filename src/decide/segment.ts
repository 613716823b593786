// The public view of a part, and its text.

import { type Argument, textsOf } from "../model/argument.js";
import type { Block, Redirection } from "../model/command.js";
import type { Decision, Segment } from "../model/contract.js";
import { type Part, wordsOf } from "./commands/parts.js";
import { writesFile } from "./commands/redirects.js";

function redirectionText({ descriptor, operator, target }: Redirection): string {
  const isJoined = target.text === "/dev/null" || (operator.endsWith("&") && /^[\d-]$/.test(target.text));
  return `${descriptor}${operator}${isJoined ? "" : " "}${target.text}`;
}

/** The whole command as text, without quotes: assignments, wrappers, words and redirects. */
export function fullText({ command, words, redirections }: Part): string {
  // The variable of a loop is one of its words already.
  const typed = command?.kind === "program" ? wordsOf({ ...command, redirections: [] }) : (command?.words ?? words);
  return [...textsOf(typed), ...redirections.map(redirectionText)].join(" ");
}

/** What a segment reports about its redirects and words. */
interface Traits {
  hasRedirect: boolean;
  hasSubstitution: boolean;
}

function traitsOf(redirections: readonly Redirection[], words: readonly Argument[]): Traits {
  return {
    hasRedirect: redirections.some(writesFile),
    hasSubstitution: words.some((word) => word.hasSubstitution || word.unknown?.needsAllowSubstitution),
  };
}

// A block can have thousands of redirects and thousands of commands.
const traitsByBlock = new WeakMap<Block, Traits>();

function traitsOfBlock(block: Block): Traits {
  const traits = traitsByBlock.get(block) ?? traitsOf(block.redirections, wordsOf(block));
  traitsByBlock.set(block, traits);
  return traits;
}

/** The segment of a part. A block's redirects are listed on its last command, and count for all. */
export function segmentOf(part: Part, decision: Decision): Segment {
  const { command, blocks, layers, words, redirections, actions, span } = part;
  const argv = textsOf(words);
  const traits = [traitsOf(redirections, command ? wordsOf(command) : words), ...blocks.map(traitsOfBlock)];
  return {
    command: argv.join(" "),
    argv,
    wrappers: layers.slice(0, -1).map(({ program }) => program?.tool.path ?? ""),
    redirects: redirections.map((redirection) => ({
      operator: redirection.descriptor + redirection.operator,
      target: redirection.target.text,
      writes: writesFile(redirection),
      span: redirection.span,
    })),
    hasRedirect: traits.some(({ hasRedirect }) => hasRedirect),
    hasSubstitution: traits.some(({ hasSubstitution }) => hasSubstitution),
    actions: [...actions],
    span,
    decision,
  };
}
