import { policyOf } from "../../decide/options.js";
import { allowedByRule } from "../../decide/rules/allow.js";
import type { Segment } from "../../index.js";
import { matchesCommand } from "../../model/text.js";
import type { DiskCheck } from "./disk-check.js";

/** Whether an `allow` entry or one of `extraSafe` names the command. */
export function isPermitted({ command, argv, span }: Segment, disk: DiskCheck): boolean {
  const { options, allowRules } = disk.once(policyOf, "", () => policyOf(disk.options));
  if (options.extraSafe?.some((pattern) => matchesCommand(pattern, command, argv[0] ?? ""))) return true;
  const words = argv.map((text) => ({ text, span, unknown: null }));
  return allowedByRule(allowRules, words) !== undefined;
}
