import { type Argument, literalIn } from "../../model/argument.js";
import { effectFinding, excerpt, type Finding, opaque } from "../../model/finding.js";

/** Why a sed or awk script is not known to be read-only. */
export interface ScriptProblem {
  /** After an `unreadable` problem the rest of the script is not checked, so it could do anything. */
  readonly kind: "writes" | "runs" | "unreadable" | "unproved";
  /** Completes "the script ...". */
  readonly problem: string;
}

/** The problem of text that the lexer does not know, or that implementations read differently. */
export function unclear(what: string): ScriptProblem {
  return { kind: "unreadable", problem: `has ${what}` };
}

export function findingFor({ kind, problem }: ScriptProblem, language: string, { text, span }: Argument): Finding {
  const message = `the ${language} script ${excerpt(text)} ${problem}`;
  if (kind === "runs") return { ...opaque(text, span), message };
  const finding = effectFinding(kind === "writes" ? "write" : "unknown", text, span, `${language} script`);
  return { ...finding, message, ...(kind === "unreadable" && { clearedBy: "allowCommand" }) };
}

/** The shell commands that a script holds, to be checked too. Each ends in a newline, since a call's scripts are joined. */
export function scriptOf(commands: readonly string[], word: Argument): Argument[] {
  return commands.length > 0 ? [literalIn(word, `${commands.join("\n")}\n`)] : [];
}
