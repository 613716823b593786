// The rules for redirects.

import { certainText, unproved } from "../model/argument.js";
import type { Directories, Redirection } from "../model/command.js";
import type { Options } from "../model/contract.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import { writes } from "../tools/common/actions.js";
import { copiesDescriptor, descriptorOf, isSocket, opensForWriting, SOCKETS } from "./commands/redirects.js";
import { isOutput, type LineFacts, leavesOutput } from "./line-facts.js";
import { judgeWrite } from "./path-check.js";

/** With a terminal as its output, as after `1</dev/ptmx`, less reads keys and nohup writes a file. */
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
    findings.push(
      askFinding(
        "unsupported",
        "the redirect connects an output to an input, which could give a program a terminal",
        span,
        "Leave it out.",
      ),
    );
  }
  if (operator.startsWith("<<") || copiesDescriptor(redirection)) return findings;
  const { text, unknown } = target;
  const writer = { code: "redirect", clearedBy: "nobody", span } as const;
  if (isSocket(target)) {
    const message = `${excerpt(text)} opens a network connection`;
    return [...findings, { ...writer, effect: "write", message, hint: "Use curl for a GET request." }];
  }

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
      askFinding("unsupported", `${excerpt(text)} after ${operator} is not supported`, span, "Write > file 2>&1."),
    );
  }
  if (!isWrite || options.allowRedirects) return findings;
  return [
    ...findings,
    ...judgeWrite(writes(target, { directories }), { ...writer, name: "the redirect" }, facts, options),
  ];
}
