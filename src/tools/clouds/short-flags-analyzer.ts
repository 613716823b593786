import { certainText, wordFrom } from "../../model/argument.js";
import type { FlagUse } from "../../schema/flags.js";
import type { Call } from "../common/analyzer.js";

/** The call as Go's flag library reads it, where `-F=a=@file` means `-F a=@file`. */
export function withoutSigns(call: Call): Call {
  return { ...call, flags: call.flags.map(withoutSign) };
}

function withoutSign(use: FlagUse): FlagUse {
  const [value] = use.values;
  const hasSign = value && use.attached && use.name.length === 2 && certainText(value)[0] === "=";
  return hasSign ? { ...use, values: [wordFrom(value, 1)] } : use;
}
