// Decides whether an argument that a schema does not list could hide a change.
import { type Argument, certainText } from "../model/argument.js";
import { isChange } from "../model/finding.js";
import type { Tool } from "./compile.js";
import type { Form } from "./forms.js";
import { type Flag, raisesToChange, type Slot } from "./notation.js";
import type { Role } from "./roles.js";

/** Whether only a flag keeps the tool from making changes. An unknown argument may undo it: `git clean -n --no-dry-run`. */
export function changesByDefault({ plainForm: { effect, operands } }: Tool): boolean {
  return isChange(effect) || operands.some((slot) => slot.isTarget || raisesChange(slot));
}

/** Whether it matters if an unlisted flag takes `next` as its value, which gives the later words other roles. */
export function dependsOnArity(tool: Tool, next: Argument | undefined, followsOperand: boolean): boolean {
  if (!next) return false;
  // `git --namespace log push`
  if (!followsOperand && (tool.subcommands || tool.verbs)) return true;
  // `xargs --arg-f ls rm file`
  if (tool.schema.analyzer || [tool.plainForm, ...tool.otherForms].some(({ operands }) => operands.some(canDoHarm)))
    return true;
  // `sort --unlisted -k -o file`
  const flags = [tool.flags, ...tool.globalFlags].flatMap((byName) => [...byName.values()]);
  return (
    certainText(next)[0] === "-" &&
    flags.some(({ raise, values }) => raisesToChange(raise) || values.some((slot) => slot.isTarget || canDoHarm(slot)))
  );
}

export function formsSelectedBy(flag: Flag, { otherForms }: Tool): Form[] {
  return otherForms.filter(({ selectors }) => selectors.flat().some((condition) => condition.flag === flag));
}

function raisesChange({ alternatives }: Slot): boolean {
  return alternatives.some(({ raise }) => raisesToChange(raise));
}

function canDoHarm(slot: Slot): boolean {
  const isCode = ({ meaning }: Role): boolean => meaning === "SCRIPT" || meaning === "SED" || meaning === "AWK";
  return slot.language !== null || raisesChange(slot) || slot.alternatives.some(({ roles }) => roles.some(isCode));
}
