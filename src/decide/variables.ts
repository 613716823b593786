// The rules for the variables that a line sets.

import { isLiteral } from "../model/argument.js";
import type { Assignment } from "../model/command.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { VARIABLE_NAME } from "../model/text.js";
import type { Catalogue } from "../schema/compile.js";
import { parseVariables, type VariableRule } from "../schema/notation.js";
import { schemasByName, variablesOf } from "../schema/table.js";
import { matchesWildcard } from "../schema/wildcard.js";
import { isShellVariable } from "../shell/resolve/index.js";
import { BUILTIN_FAMILIES } from "../tools/shell/index.js";
import { GENERAL_VARIABLES, SETTING_NAME } from "../tools/shell/variables.js";
import { TOOL_VARIABLES } from "../tools/summary.js";
import type { Part } from "./commands/parts.js";
import { BUILT_IN, type CallerTools } from "./commands/programs.js";

const PLAIN_TOKEN = /^(?!-)[\w.,:=@%+-]*$/;
const SHELL_WORDS = schemasByName(Object.assign({}, ...BUILTIN_FAMILIES));

const rulesByCatalogue = new WeakMap<Catalogue, readonly VariableRule[]>();

function rulesOf(catalogue: Catalogue): readonly VariableRule[] {
  let rules = rulesByCatalogue.get(catalogue);
  if (!rules) {
    const list =
      catalogue === BUILT_IN
        ? `${GENERAL_VARIABLES} ${TOOL_VARIABLES}`
        : variablesOf(Object.fromEntries(catalogue.schemas));
    rules = parseVariables(list);
    rulesByCatalogue.set(catalogue, rules);
  }
  return rules;
}

/** Objects to each variable that could steer a program or the shell. `exported` holds every name that the line exports. */
export function judgeAssignments(
  { command, assignments }: Part,
  exported: ReadonlySet<string>,
  tools: CallerTools,
): Finding[] {
  // In `IFS=, read a b`, it only says where read splits its line.
  const isForRead = (assignment: Assignment): boolean =>
    assignment.name === "IFS" &&
    assignment.value !== null &&
    command?.kind === "program" &&
    isLiteral(command.words[0], "read");
  return flatMap(assignments, (assignment) =>
    isForRead(assignment) ? [] : judgeAssignment(assignment, exported, tools),
  );
}

function judgeAssignment(assignment: Assignment, exported: ReadonlySet<string>, tools: CallerTools): Finding[] {
  const { name, value, word } = assignment;
  const objection = (problem: string, hint: string): Finding[] => [
    askFinding("environment", `the variable ${excerpt(name)} ${problem}`, word.span, hint),
  ];
  if (!VARIABLE_NAME.test(name)) return objection("is not a plain name", "Use letters, digits and underscores.");

  const lowerCase = name.toLowerCase();
  const applies = (rule: VariableRule): boolean =>
    rule.name.includes("*")
      ? matchesWildcard(rule.name, name) || matchesWildcard(rule.name, lowerCase)
      : rule.name === name || rule.name === lowerCase;
  const rules = flatMap([BUILT_IN, ...tools], (catalogue) => rulesOf(catalogue).filter(applies));
  if (value !== null && rules.some((rule) => rule.values?.some((pattern) => isHarmlessValue(pattern, value))))
    return [];

  // `_` is the usual name for a field that `read` should drop, and every command sets it anyway.
  if ((isShellVariable(name) && name !== "_") || rules.some((rule) => rule.values === null)) {
    return objection("steers what runs or where data goes", "Leave it out, or choose another name.");
  }
  if (!exported.has(name)) return [];
  // No list of steering variables is complete, so a name that looks like one must be listed as harmless.
  if (SETTING_NAME.test(name) || hasToolPrefix(lowerCase)) {
    return objection("looks like a program's setting, and is not known to be harmless", "Leave it out.");
  }
  if (value !== null && PLAIN_TOKEN.test(value)) return [];
  return objection(
    "would reach a program with a value that is no plain token",
    "Use a literal value without slash, blank or leading dash.",
  );
}

/** As in `TMUX_TMPDIR` and `MAKEFLAGS`. Without an underscore only a long name counts, or `CATEGORY` would be cat's. */
function hasToolPrefix(lowerCase: string): boolean {
  const head = /^_*([a-z\d]*)/.exec(lowerCase)?.[1] as string;
  const isTool = (name: string): boolean => BUILT_IN.has(name) && !SHELL_WORDS.has(name);
  const isJoined = (length: number): boolean =>
    isTool(head.slice(0, length)) && !BUILT_IN.schemaOf(head.slice(0, length))?.inert;
  return isTool(head) || [4, 5, 6, 7, 8, 9, 10].some(isJoined);
}

function isHarmlessValue(pattern: string, value: string): boolean {
  if (pattern === "NUMBER") return /^\d+$/.test(value);
  // A wildcard covers names such as Europe/Paris, but not a path that leads to a file of the writer's choice.
  return (
    pattern === value || (matchesWildcard(pattern, value) && /^\w[\w+-]*(?:\/\w[\w+-]*)*(?:\.[\w-]+)?$/.test(value))
  );
}
