// Judges the line behind ssh, `docker exec` or `kubectl exec`, once a permission has allowed the connection.

import type { Action } from "../model/action.js";
import type { Argument } from "../model/argument.js";
import type { Input, Line } from "../model/command.js";
import type { Span } from "../model/span.js";
import { readLine } from "../shell/resolve/index.js";
import { type Part, partsOf } from "./commands/parts.js";
import type { Policy } from "./options.js";

/** The policy without what holds only on this machine: its variables, and the places that may be written. */
export function remotePolicy(policy: Policy): Policy {
  return {
    ...policy,
    options: { ...policy.options, env: undefined, writablePaths: undefined, allowRedirects: false },
    // The shell there may be dash, which takes `((a > b))` for a redirect.
    surroundings: { ...policy.surroundings, env: undefined, followsValues: false },
  };
}

/** The line and its parts, whose actions are marked as remote. Throws `Unreadable`. */
export function readRemoteLine({ text, span }: Argument, input: Input, policy: Policy): { line: Line; parts: Part[] } {
  const line = readLine(text, policy.surroundings, input.kind !== "inherited");
  const parts = partsOf(line, policy.tools).map((part) => withDestroyedData(part, input, policy));
  return { line, parts: parts.map((part) => asRemote(part, span)) };
}

/** A heredoc may not arrive whole, so it never allows `docker exec -i db psql <<< "…"`. It does show what that would destroy. */
function withDestroyedData(part: Part, input: Input, { tools }: Policy): Part {
  const { command, actions } = part;
  const destroys = (action: Action): boolean => action.kind === "write" && action.discards?.what === "remote-data";
  const isShown = input.kind === "text" || input.kind === "pipe";
  if (!command || !isShown || !["fed", "unknown"].includes(command.input.kind) || actions.some(destroys)) return part;
  const [fed] = partsOf({ commands: [{ ...command, input }], blocks: [] }, tools);
  return { ...part, actions: [...actions, ...(fed?.actions.filter(destroys) ?? [])] };
}

function asRemote(part: Part, span: Span): Part {
  return {
    ...part,
    actions: part.actions.map((action) => ({ ...action, remote: true, span })),
    nested: part.nested.map((inner) => asRemote(inner, span)),
  };
}
