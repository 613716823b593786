import { didYouMean } from "../model/shape.js";
import { UsageError } from "../node/usage-error.js";
import { HOSTS } from "./adapters/index.js";
import type { Host } from "./host.js";

export const HOST_NAMES: string = HOSTS.map(({ name }) => name).join(", ");

export function hostNamed(operands: readonly string[]): Host {
  const [given] = operands;
  if (given === undefined || operands.length > 1) throw new UsageError(`give one host: ${HOST_NAMES}`);
  const host = HOSTS.find(({ name }) => name === given);
  if (host) return host;
  const names = HOSTS.map(({ name }) => name);
  throw new UsageError(`there is no host "${given}"${didYouMean(given, names) || `; use one of: ${HOST_NAMES}`}`);
}
