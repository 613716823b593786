// What a redirect does.
import type { Action } from "../../model/action.js";
import { type Argument, certainText, isProcess } from "../../model/argument.js";
import type { Directories, Redirection } from "../../model/command.js";
import { reads, writes } from "../../tools/common/actions.js";

/** bash opens a connection for these. */
export const SOCKETS: readonly string[] = ["/dev/tcp/", "/dev/udp/"];

/** Whether it copies or closes a descriptor, as `2>&1` does. */
export function copiesDescriptor({ operator, target }: Redirection): boolean {
  return operator.endsWith("&") && !target.unknown && /^[\d-]$/.test(target.text);
}

/** Whether it opens its target for writing. */
export function opensForWriting(redirection: Redirection): boolean {
  return redirection.operator.includes(">") && !copiesDescriptor(redirection);
}

/** The descriptor that it binds. */
export function descriptorOf({ descriptor, operator }: Redirection): string {
  return descriptor || (operator[0] === "<" ? "0" : "1");
}

/** Whether writing to the path only discards or prints. After `1<file`, /dev/stdout reopens that file. */
export function isSink(path: string | null, streamsAreRebound: boolean): boolean {
  return path === "/dev/null" || ((path === "/dev/stdout" || path === "/dev/stderr") && !streamsAreRebound);
}

/** Whether the redirect writes to a file. */
export function writesFile(redirection: Redirection): boolean {
  const { text, unknown } = redirection.target;
  return opensForWriting(redirection) && !isSink(unknown ? null : text, false);
}

/** Whether the target names a connection. */
export function isSocket(target: Argument): boolean {
  return SOCKETS.some((socket) => certainText(target).startsWith(socket));
}

/** The actions of one redirect. */
export function actionsOfRedirection(redirection: Redirection, directories: Directories): Action[] {
  const { operator, target, span } = redirection;
  if (operator.startsWith("<<") || copiesDescriptor(redirection) || isProcess(target)) return [];
  if (isSocket(target)) return [{ kind: "network", tool: "bash", host: null, span }];
  return [
    ...(operator[0] === "<" ? [reads(target, { directories })] : []),
    ...(writesFile(redirection) ? [writes(target, { directories })] : []),
  ];
}
