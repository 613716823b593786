import { allowedByRule } from "../../decide/rules/allow.js";
import { compileRule } from "../../decide/rules/index.js";
import type { Segment } from "../../index.js";
import { matchesCommand } from "../../model/text.js";
import type { DiskCheck } from "./disk-check.js";

/** Whether an `allow` entry or one of `extraSafe` names the command. */
export function isPermitted({ command, argv, span }: Segment, { options }: DiskCheck): boolean {
  const { extraSafe = [], commandRules = [] } = options;
  const allowed = commandRules.filter(({ decision }) => decision === "allow");
  if (extraSafe.some((pattern) => matchesCommand(pattern, command, argv[0] ?? ""))) return true;
  const words = argv.map((text) => ({ text, span, unknown: null }));
  return (
    allowedByRule(
      allowed.map((rule) => compileRule(rule, [])),
      words,
    ) !== undefined
  );
}
