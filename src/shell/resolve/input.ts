// What feeds a command.
import { type Argument, isLiteral } from "../../model/argument.js";
import type { Input, Redirection } from "../../model/command.js";
import { expansionsIn, hasSubstitution, type Redirect, type Statement, type Token } from "../syntax/tree.js";

/** The line may feed it. */
export const MAY_BE_FED: Input = { kind: "unknown" };

/** The line certainly feeds it. */
export const FED: Input = { kind: "fed" };

/** Whether the tokens open input on any descriptor but 0, copy one, or may keep a redirect with `exec`. */
export function rewiresInput(tokens: readonly Token[]): boolean {
  return tokens.some((token) => {
    if (token.kind === "operator") {
      const reads = token.text[0] === "<";
      return token.text === "<&" || (reads ? /[1-9]/.test(token.descriptor) : token.descriptor === "0");
    }
    const parts = token.kind === "word" ? token.parts : token.kind === "heredoc" ? token.body.parts : token.terms;
    if (parts.length === 1 && parts[0]?.kind === "text") return parts[0].text === "exec";
    return expansionsIn(parts).some((part) => part.kind === "substitution" && rewiresInput(part.tokens));
  });
}

/** Whether the redirect replaces standard input. */
export function feeds({ operator, descriptor }: Redirect | Redirection): boolean {
  return descriptor === "0" || (descriptor === "" && operator[0] === "<");
}

/** The input of one among several commands that share it. */
export function shared(input: Input): Input {
  return input.kind === "pipe" || input.kind === "text" ? FED : input;
}

/** The input of a statement with these redirects. In zsh a pipe and every redirect feed it, one after the other. */
export function inputOf(
  { command, redirects }: Statement,
  expanded: readonly Redirection[],
  outer: Input,
  isPiped: boolean,
): Input {
  const index = redirects.findLastIndex(feeds);
  const [typed, redirection] = [redirects[index], expanded[index]];
  if (!typed || !redirection) return outer;
  const { operator, target, body } = redirection;
  const isOnlyInput = !isPiped && redirects.findIndex(feeds) === index;
  if (isOnlyInput && operator === "<" && isLiteral(target, "/dev/null")) return { kind: "unknown", isEmpty: true };
  // A path may name a device or a folder, and rg then searches the working directory.
  if (!operator.startsWith("<<")) return typed.target.raw.startsWith("<(") ? FED : MAY_BE_FED;
  // bash 3 splits an unquoted here-string, and joins it again with blanks.
  const isSplit =
    !body && typed.target.parts.some((part) => part.kind !== "text" && part.kind !== "tilde" && !part.quoted);
  if (!isOnlyInput || (isSplit && !target.unknown && /\s/.test(target.text))) return FED;
  // A substitution that runs after the redirect can read the start of the text: `python3 <<E 3<<<"$(head -c1)"`.
  const later = redirects.slice(index + 1).map((redirect) => redirect.body ?? redirect.target);
  const assigned = command.kind === "simple" ? command.assignments.map(({ word }) => word) : [];
  if ([...later, ...assigned].some(({ parts }) => hasSubstitution(parts))) return FED;
  return { kind: "text", text: body ?? withNewline(target) };
}

function withNewline(word: Argument): Argument {
  return { ...word, text: `${word.text}\n` };
}
