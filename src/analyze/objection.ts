import { type Argument, literalIn } from "../model/argument.js";
import { excerpt, type Finding, harm, opaque } from "../model/finding.js";

/** Why a program that is given as an argument does not pass. */
export interface ScriptObjection {
  /** `unreadable` stops the reading, so that anything may follow. */
  readonly kind: "writes" | "runs" | "unreadable" | "unproved";
  /** Completes "the script ...". */
  readonly problem: string;
}

/** The objection to text that a lexer does not know, or that implementations read differently. */
export function unclear(what: string): ScriptObjection {
  return { kind: "unreadable", problem: `has ${what}` };
}

/** The finding for an objection to a script in that language. */
export function findingFor({ kind, problem }: ScriptObjection, language: string, { text, span }: Argument): Finding {
  const message = `the ${language} script ${excerpt(text)} ${problem}`;
  if (kind === "runs") return { ...opaque(text, span), message };
  const finding = harm(kind === "writes" ? "write" : "unknown", text, span, `${language} script`);
  return { ...finding, message, mayHideChange: kind === "unreadable" };
}

/** The shell commands that a script holds, as text to look into. Each ends its line, since a layer's scripts are joined. */
export function scriptOf(commands: readonly string[], word: Argument): Argument[] {
  return commands.length > 0 ? [literalIn(word, `${commands.join("\n")}\n`)] : [];
}
