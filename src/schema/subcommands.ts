import type { Catalogue, Tool } from "./compile.js";
import { matchesWildcard } from "./wildcard.js";

const PLAIN_NAME = /^\w[\w.-]*$/;

/** One step down from a tool. */
export interface Descent {
  readonly tool: Tool;
  /** False for a verb or group, which no destructive pattern names. */
  readonly isListed: boolean;
}

/** The level that a word leads to: a subcommand, a verb, a group of verbs, or a verb that matches a wildcard. */
export function descend(tool: Tool, word: string): Descent | null {
  const listed = tool.subcommands?.get(word);
  if (listed) return { tool: below(tool, listed, word), isListed: true };
  if (!tool.verbs || !PLAIN_NAME.test(word)) return null;
  // A group takes the same verbs and flags as the level above it, but not its subcommands.
  const group = tool.groups.has(word) ? { ...tool, subcommands: null } : undefined;
  const next = tool.verbs.get(word) ?? group ?? wildcardVerb(tool.verbs, word);
  return next ? { tool: below(tool, next, word), isListed: false } : null;
}

function below(parent: Tool, child: Tool, word: string): Tool {
  const mainName = child.schema === parent.schema ? word : (child.schema.name ?? word);
  return { ...child, path: `${parent.path} ${word}`, mainPath: `${parent.mainPath} ${mainName}` };
}

/** The longest name that matches is the most specific, as `get-*-token` is beside `get-*`. */
function wildcardVerb(verbs: Catalogue, word: string): Tool | undefined {
  const matching = verbs.names().filter((name) => name.includes("*") && matchesWildcard(name, word));
  return verbs.get(matching.reduce((best, name) => (name.length > best.length ? name : best), ""));
}
