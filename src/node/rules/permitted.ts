import { compileRule } from "../../decide/rules/index.js";
import type { Segment } from "../../index.js";
import { matchesCommand } from "../../model/text.js";
import type { DiskCheck } from "./disk-check.js";

/** Whether an `allow` entry or one of `extraSafe` names the command. */
export function isPermitted({ command, argv: [program = ""] }: Segment, { options }: DiskCheck): boolean {
  const { extraSafe = [], commandRules = [] } = options;
  const allowed = commandRules.filter(({ decision }) => decision === "allow");
  const patterns = [...extraSafe, ...allowed.map((rule) => compileRule(rule, []).pattern)];
  return patterns.some((pattern) => matchesCommand(pattern, command, program));
}
