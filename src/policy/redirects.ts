// The rules for redirects.

import { writes } from "../analyze/actions.js";
import { copiesDescriptor, descriptorOf, isSink, isSocket, opensForWriting, SOCKETS } from "../analyze/redirects.js";
import { certainText, unproved } from "../model/argument.js";
import type { Directories, Redirection } from "../model/command.js";
import type { Options } from "../model/contract.js";
import { doubt, excerpt, type Finding } from "../model/finding.js";
import { staysInFence, writeHint } from "./fence.js";
import { isOutput, type LineFacts, leavesOutput } from "./line-facts.js";

/** With a terminal as its output, as after `1</dev/ptmx`, less obeys keys and nohup writes a file. */
function turnsInputIntoOutput(redirection: Redirection, { hasSpareInput }: LineFacts): boolean {
  if (!isOutput(descriptorOf(redirection)) || !leavesOutput(redirection)) return false;
  const { text } = redirection.target;
  return !copiesDescriptor(redirection) || text === "0" || (text !== "-" && hasSpareInput);
}

/** The findings for one redirect. */
export function judgeRedirection(
  redirection: Redirection,
  directories: Directories,
  facts: LineFacts,
  options: Options,
): Finding[] {
  const { operator, target, span } = redirection;
  const findings: Finding[] = [];
  if (turnsInputIntoOutput(redirection, facts)) {
    findings.push(doubt("unsupported", "the redirect ties an output to something that is read", span, "Leave it out."));
  }
  if (operator.startsWith("<<") || copiesDescriptor(redirection)) return findings;
  const { text, unknown } = target;
  const change = (problem: string, hint: string): Finding[] => [
    ...findings,
    { code: "redirect", effect: "write", message: problem, span, hint },
  ];
  if (isSocket(target)) return change(`${excerpt(text)} opens a network connection`, "Use curl for a GET request.");

  const isWrite = opensForWriting(redirection);
  if (unknown && isWrite) findings.push(unproved(target, "be any file"));
  else if (unknown && (operator === "<&" || SOCKETS.some((socket) => socket.startsWith(certainText(target))))) {
    findings.push(
      unproved(target, "be a network connection", 'Give it a literal start, as in "./$name", or pipe it from cat.'),
    );
  }
  // bash expands the word after >& a second time.
  if (operator.endsWith("&") && !unknown && !/^(?!\d+-?$)[\w./-]+$/.test(text)) {
    findings.push(
      doubt("unsupported", `${excerpt(text)} after ${operator} is not supported`, span, "Write > file 2>&1."),
    );
  }
  if (!isWrite || options.allowRedirects) return findings;
  const action = writes(target, { directories });
  if (isSink(action.path, facts.areRebound) || staysInFence(action, facts, options)) return findings;
  return change(`the redirect writes to ${excerpt(text)}`, writeHint(options));
}
