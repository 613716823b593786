// The rules for a program's input, the settings that it loads, and its use of the network.

import { type Argument, unproved } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { askFinding, excerpt, type Finding } from "../model/finding.js";
import type { Match } from "../schema/match.js";
import type { Layer } from "./commands/layer.js";
import { loadsFromFence } from "./fence.js";
import { missingOption, neededOptions } from "./switches.js";

/** An interactive tool must get no input: `echo '!rm f' | less`. */
export function judgeInput({ words, setting }: Layer, { tool }: Match): Finding[] {
  if (!tool.schema.interactive || setting.input.kind === "inherited") return [];
  const { text, span } = words[0] as Argument;
  return [askFinding("unsupported", `${excerpt(text)} takes commands from its input`, span, "Give it no input.")];
}

/** A tool must not load settings from a place where the write fence lets commands write. */
export function judgeLoads(layer: Layer, { tool }: Match, options: Options): Finding[] {
  const loaded = layer.actions.filter(
    (action) => action.kind === "load" && loadsFromFence(action, options, neededOptions(layer).length > 0),
  );
  return loaded.map(({ span }) => {
    const message = `${excerpt(tool.path)} could load settings that were written inside the writable folders`;
    return askFinding("unknown-argument", message, span, undefined, tool.path);
  });
}

/** A request needs the network to be on, and must carry no local data. */
export function judgeNetwork(layer: Layer, { tool }: Match, options: Options): Finding[] {
  const { words, actions } = layer;
  if (!actions.some(({ kind }) => kind === "network")) return [];
  // Without `allowChecks`, only a permission such as `extraSafe: [/^npx tsc/]` allows a check, and it covers the download too.
  if (missingOption(layer, options) && !tool.network) return [];
  const sent = words.filter(({ unknown }) => unknown?.carriesData);
  const leaks = sent.map((word) => unproved(word, "send local data to another machine"));
  if (options.allowNetwork !== false) return leaks;
  const message = `${excerpt(tool.path)} talks to another machine, and the network is off`;
  return [
    askFinding(
      "network",
      message,
      (words[0] as Argument).span,
      "The user can allow this by setting allowNetwork.",
      tool.path,
    ),
    ...leaks,
  ];
}
