import { type Argument, literalIn } from "../../model/argument.js";
import { effectFinding, excerpt, type Finding, opaque } from "../../model/finding.js";

/** Why a program that is given as an argument does not pass. */
export interface ScriptProblem {
  /** `unreadable` stops the reading, so that anything may follow. */
  readonly kind: "writes" | "runs" | "unreadable" | "unproved";
  /** Completes "the script ...". */
  readonly problem: string;
}

/** The objection to text that a lexer does not know, or that implementations read differently. */
export function unclear(what: string): ScriptProblem {
  return { kind: "unreadable", problem: `has ${what}` };
}

/** The finding for an objection to a script in that language. */
export function findingFor({ kind, problem }: ScriptProblem, language: string, { text, span }: Argument): Finding {
  const message = `the ${language} script ${excerpt(text)} ${problem}`;
  if (kind === "runs") return { ...opaque(text, span), message };
  const finding = effectFinding(kind === "writes" ? "write" : "unknown", text, span, `${language} script`);
  return { ...finding, message, ...(kind === "unreadable" && { clearedBy: "allowCommand" }) };
}

/** The shell commands that a script holds, as text to look into. Each ends its line, since a layer's scripts are joined. */
export function scriptOf(commands: readonly string[], word: Argument): Argument[] {
  return commands.length > 0 ? [literalIn(word, `${commands.join("\n")}\n`)] : [];
}
