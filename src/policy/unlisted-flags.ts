import type { Layer } from "../analyze/layer.js";
import { hasTooManyReadings, otherProgramsOf, otherReadingsOf } from "../analyze/other-readings.js";
import type { Argument } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { doubt, excerpt, type Finding, isChange } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { LineFacts } from "./line-facts.js";
import { judgeLayer } from "./program.js";

/** A permission for an unlisted flag must not hide what the command does if that flag takes a value. */
export function judgeUnlistedFlags(layer: Layer, facts: LineFacts, options: Options): Finding[] {
  const isRefused = isChange(layer.effect) || layer.findings.some(isGrave);
  if (isRefused && !options.allowCommand) return [];
  if (hasTooManyReadings(layer)) return [ifItTakesValue(layer, "the command is too long to tell what it does")];
  const readings = otherReadingsOf(layer);
  if (readings.length === 0) return [];
  const programs = otherProgramsOf(layer, readings);
  // allowCommand clears all else that is found here, but must not clear a shell: `sudo -R dir sh -c text`.
  const findings = flatMap(options.allowCommand ? [...readings, ...programs] : [], (other) => other.findings);
  const opaque = findings.find(({ code }) => code === "opaque-wrapper");
  if (opaque || isRefused) return opaque ? [opaque] : [];
  for (const other of readings) {
    const grave = judgeLayer(other, facts, options).find(isGrave);
    if (grave && other.match?.tool.path !== layer.match?.tool.path) return [grave];
    if (grave) return [ifItTakesValue(layer, grave.message)];
    const runsMore = other.commands.length > layer.commands.length || (other.remote && !layer.remote);
    if (runsMore) return [ifItTakesValue(layer, "another command runs")];
  }
  for (const other of programs) {
    // A permission for `uv run` covers the tool that it starts. One for xargs does not.
    const hidden = judgeLayer(other, facts, options).find((finding) => !other.setting.runner || isGrave(finding));
    if (hidden) return [ifItTakesValue(layer, hidden.message)];
  }
  return [];
}

function isGrave({ effect, code, mayHideChange }: Finding): boolean {
  return isChange(effect) || code === "opaque-wrapper" || mayHideChange === true;
}

function ifItTakesValue({ words, match }: Layer, consequence: string): Finding {
  const { text, span } = words[match?.unlisted[0] ?? 0] as Argument;
  return {
    ...doubt("unknown-argument", `if ${excerpt(text)} takes a value, ${consequence}`, span),
    mayHideChange: true,
  };
}
