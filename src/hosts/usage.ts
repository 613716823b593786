import { HOSTS } from "./adapters/index.js";
import type { Host } from "./host.js";

export const HOST_NAMES: string = HOSTS.map(({ name }) => name).join(", ");

/** A mistake in the arguments, with a code like those of `parseArgs`. */
export class UsageError extends Error {
  readonly code = "ERR_PARSE_ARGS_USAGE";
}

export function hostNamed(operands: readonly string[]): Host {
  const host = operands.length === 1 && HOSTS.find(({ name }) => name === operands[0]);
  if (!host) throw new UsageError(`give one host: ${HOST_NAMES}`);
  return host;
}
