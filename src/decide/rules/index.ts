// The caller's `commandRules`: commands written as people type them, to allow, ask about or deny.
import type { Argument } from "../../model/argument.js";
import type { CommandRule } from "../../model/contract.js";
import { type Layer, readLayer } from "../commands/layer.js";
import type { CallerTools } from "../commands/programs.js";
import { hasFlagsOf } from "./flags.js";

/** A rule, ready for matching. */
export interface CompiledRule extends CommandRule {
  readonly words: readonly string[];
  /** Matches the text of a command that starts with the words, or for an exact rule is just those. */
  readonly pattern: RegExp;
  /** Whether the command has the rule's flags, wherever they stand and however they are spelled. */
  readonly matchesFlags: (layer: Layer) => boolean;
}

export function compileRule(rule: CommandRule, tools: CallerTools): CompiledRule {
  const words = rule.command.trim().split(/\s+/);
  const source = words.join(" ").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const hasFlag = words.some((word) => /^-./.test(word));
  // Reading the rule loads its tool, so that waits until a command with a flag comes.
  let read: Layer | undefined;
  const matchesFlags = (layer: Layer): boolean => {
    if (!hasFlag || (!read && !layer.words.some(({ text }) => text[0] === "-"))) return false;
    read ??= readLayer(
      words.map((text, index): Argument => ({ text, span: [index, index + 1], unknown: null })),
      { tools, directories: null, input: { kind: "inherited" }, pipedOutput: () => null },
    );
    return hasFlagsOf(read, layer);
  };
  return {
    ...rule,
    words,
    pattern: new RegExp(`^${source}${rule.exact && rule.decision === "allow" ? "$" : "(?: |$)"}`),
    matchesFlags,
  };
}
