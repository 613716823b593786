// The options that allow whole families of commands.

import type { Options } from "../model/contract.js";
import { flatMap } from "../model/lists.js";
import type { Switch } from "../model/tool-schema.js";
import type { Layer } from "./commands/layer.js";

/** What the layer needs: one option out of each list. */
export function neededOptions({ program, match, setting }: Layer): Switch[][] {
  const needed = flatMap(match?.readings ?? [], ({ form }) => (form.needs ? [form.needs.split("|") as Switch[]] : []));
  // What a runner needs is its own schema's to say, as for `python -m pip`.
  return program?.packaged && program.trusted && !setting.runner ? [["allowChecks"], ...needed] : needed;
}

/** An option that the layer needs and the caller has not set. */
export function missingOption(layer: Layer, options: Options): Switch | undefined {
  return neededOptions(layer).find((names) => !names.some((name) => options[name]))?.[0];
}
