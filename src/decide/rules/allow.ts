import { type Argument, textsOf } from "../../model/argument.js";
import { matchesCommand } from "../../model/text.js";
import { runsScriptEitherWay, scriptCallOf } from "../../tools/projects/npm/scripts.js";
import { BUILT_IN } from "../commands/programs.js";
import type { CompiledRule } from "./index.js";

/**
 * Undefined unless a rule allows the command. Otherwise the words that only choose workspace packages, which a rule for a
 * package's script covers although the tool's schema may not list them.
 */
export function allowedByRule(
  rules: readonly CompiledRule[],
  words: readonly Argument[],
): readonly Argument[] | undefined {
  const texts = textsOf(words);
  if (rules.some(({ pattern }) => matchesCommand(pattern, texts.join(" "), texts[0] ?? ""))) return [];
  const call = scriptCallOf(texts);
  if (!call || words.slice(0, call.start + 1).some(({ unknown }) => unknown)) return undefined;
  // Choosing packages can turn a built-in command into a script: `pnpm -r view` runs each package's script `view`.
  const isOtherCommand = isBuiltIn(call.words) && call.words[1] !== "exec" && !runsScriptEitherWay(call.words);
  if (isOtherCommand && !call.hasRun) return undefined;
  const covers = (rule: CompiledRule): boolean => {
    const allowed = scriptCallOf(rule.words);
    // A rule that chooses packages itself covers no others.
    if (!allowed || allowed.start > (allowed.hasRun ? 2 : 1)) return false;
    if (rule.exact && call.words.length > allowed.words.length) return false;
    // The rule `pnpm check` names a script if it is no built-in command, and `pnpm run check` can then only be that script.
    const isSameScript =
      allowed.hasRun === call.hasRun ||
      runsScriptEitherWay(call.words) ||
      (call.hasRun && /^(?:pnpm|yarn)$/.test(call.words[0] ?? "") && !isBuiltIn(call.words));
    return isSameScript && allowed.words.every((word, at) => word === call.words[at]);
  };
  return rules.some(covers) ? words.slice(1, call.start) : undefined;
}

function isBuiltIn([program = "", name = ""]: readonly string[]): boolean {
  return BUILT_IN.get(program)?.subcommands?.has(name) === true;
}
