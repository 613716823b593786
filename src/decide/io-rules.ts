// The rules for what a program takes in and sends out, apart from its writes.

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

/** A tool must not obey what the write fence lets a command write. */
export function judgeLoads(layer: Layer, { tool }: Match, options: Options): Finding[] {
  const obeyed = layer.actions.filter(
    (action) => action.kind === "load" && loadsFromFence(action, options, neededOptions(layer).length > 0),
  );
  return obeyed.map(({ span }) => {
    const message = `${excerpt(tool.path)} could obey files that were written inside the write fence`;
    return askFinding("unknown-argument", message, span, undefined, tool.path);
  });
}

/** A request needs the network to be on, and must carry no local data. */
export function judgeNetwork(layer: Layer, { tool }: Match, options: Options): Finding[] {
  const { words, actions } = layer;
  if (!actions.some(({ kind }) => kind === "network")) return [];
  // Without its option only a permission admits a check, and that covers what the check fetches: extraSafe: [/^npx tsc/].
  if (missingOption(layer, options) && !tool.network) return [];
  const sent = words.filter(({ unknown }) => unknown?.carriesData);
  const leaks = sent.map((word) => unproved(word, "send local data to another machine"));
  if (options.allowNetwork !== false) return leaks;
  const message = `${excerpt(tool.path)} talks to another machine, and the network is off`;
  return [
    askFinding("network", message, (words[0] as Argument).span, "The host can set allowNetwork.", tool.path),
    ...leaks,
  ];
}
