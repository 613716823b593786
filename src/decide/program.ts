// Judges one program and its arguments by the two pattern lists and the table, before the caller's permissions.

import type { WriteAction } from "../model/action.js";
import { type Argument, unproved } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { askFinding, effectFinding, excerpt, type Finding, isChange } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Span } from "../model/span.js";
import type { Switch } from "../model/tool-schema.js";
import type { Match } from "../schema/match.js";
import { alwaysChanges, hasSubcommands, isShellOrWrapper } from "../schema/table.js";
import type { Layer } from "./commands/layer.js";
import { staysInFence, writeHint } from "./fence.js";
import { hintForFlag, hintForSed, nearestForms } from "./hints.js";
import { judgeInput, judgeLoads, judgeNetwork } from "./io-rules.js";
import type { LineFacts } from "./line-facts.js";
import { judgeWrite } from "./path-check.js";
import { DESTRUCTIVE, SAFE } from "./patterns.js";
import { missingOption } from "./switches.js";
import { unknownWordsUnderPermission } from "./unresolved.js";

const GENERAL_REASON = "is not known to be read-only in this form";

const OPTION_REASONS: Readonly<Record<Switch, string>> = {
  allowChecks: "runs the project's own tools, config or plugins",
  allowInlinePython: "runs Python",
};

/** The findings for one layer. Patterns say which command it is, and its schema says which arguments it may have. */
export function judgeLayer(layer: Layer, facts: LineFacts, options: Options): Finding[] {
  const { words, program, match } = layer;
  const first = words[0] as Argument;
  if (first.unknown) return [unproved(first, "be any program")];
  if (!program || !match) return judgeUncatalogued(layer);
  return [
    ...layer.findings.map((finding) => withHint(finding, layer, options)),
    ...(program.trusted ? [] : [unknownProgram(first)]),
    ...judgeCommand(layer, match, facts, options),
    ...judgeOutputFiles(layer, match, facts, options),
    ...judgeInput(layer, match),
    ...judgeLoads(layer, match, options),
    ...judgeNetwork(layer, match, options),
  ];
}

/** The pattern step: a DESTRUCTIVE match denies unless the write fence clears it, and a pass needs a SAFE match. */
function judgeCommand(layer: Layer, match: Match, facts: LineFacts, options: Options): Finding[] {
  const isBuiltIn = layer.program?.builtIn === true;
  const isFenced = onlyWritesInFence(layer, facts, options);
  const destructive = DESTRUCTIVE.find(layer);
  // The fence knows only what the built-in table says a command writes, so it clears no pattern that says more.
  if (destructive) return isFenced && destructive.isBuiltIn && isBuiltIn ? [] : [change(layer, match, facts, options)];
  if (isFenced) return [];
  const refusal = judgeForm(layer, match, facts, options);
  // A schema that the caller wrote counts as a SAFE match.
  return refusal ?? (!isBuiltIn || SAFE.find(layer) ? [] : [unknownForm(layer, match, options)]);
}

/** Only a pattern that a program has added can match here. A SAFE match then allows any arguments. */
function judgeUncatalogued(layer: Layer): Finding[] {
  const first = layer.words[0] as Argument;
  const destructive = DESTRUCTIVE.find(layer);
  if (destructive) return [effectFinding("write", first.text, first.span, destructive.pattern.source)];
  return SAFE.find(layer) ? unknownWordsUnderPermission(layer.words) : [unknownProgram(first)];
}

/** Refuses what the name does not show: `git branch -d` changes something, and `git branch` does not. */
function judgeForm(layer: Layer, match: Match, facts: LineFacts, options: Options): Finding[] | undefined {
  // Where the name alone shows a change, its pattern decides, and a program may have removed that.
  const hasPattern = layer.program?.builtIn && match.isListed && alwaysChanges(match.tool.schema);
  if (isChange(layer.effect) && !hasPattern) return [change(layer, match, facts, options)];
  if (layer.effect !== "read") return [unknownForm(layer, match, options)];
  const missing = missingOption(layer, options);
  return missing && lacksOption(layer, match, missing);
}

function writesOf({ actions }: Layer): WriteAction[] {
  return actions.filter((action) => action.kind === "write");
}

/** Whether the command changes nothing but its targets, as mkdir does, and they all lie inside the write fence. */
function onlyWritesInFence(layer: Layer, facts: LineFacts, options: Options): boolean {
  const writes = layer.onlyWritesItsTargets ? writesOf(layer) : [];
  return writes.length > 0 && writes.every((action) => staysInFence(action, facts, options));
}

/** The files that a reading command is told to write, as in `sort -o out`. */
function judgeOutputFiles(layer: Layer, { tool }: Match, facts: LineFacts, options: Options): Finding[] {
  // A command that is a change anyway needs no second reason.
  if (isChange(layer.effect) || layer.findings.some(({ effect }) => isChange(effect))) return [];
  const writer = { code: "destructive", clearedBy: "allowCommand", rule: tool.path } as const;
  return flatMap(writesOf(layer), (one) => judgeWrite(one, { ...writer, name: excerpt(tool.path) }, facts, options));
}

function withHint(finding: Finding, layer: Layer, options: Options): Finding {
  if (finding.hint !== undefined || finding.code !== "unknown-argument") return finding;
  return { ...finding, hint: hintForFlag(finding, layer, options) };
}

function unknownProgram({ text, span }: Argument): Finding {
  return askFinding("unknown-command", `${excerpt(text)} is not a program that is known to be read-only`, span);
}

function change(layer: Layer, match: Match, facts: LineFacts, options: Options): Finding {
  const { effect } = layer;
  const { path, schema } = match.tool;
  const writes = layer.onlyWritesItsTargets ? writesOf(layer) : [];
  const fenceCouldClear = writes.length > 0 && (options.allowEdits || writes.every(({ access }) => access !== "edit"));
  const hint =
    hintForSed(layer, (other) => other.findings.length === 0 && onlyWritesInFence(other, facts, options)) ??
    (fenceCouldClear && options.writablePaths?.length ? writeHint(options) : hintFor(layer, match, options));
  const kind = effect === "read" || effect === "unknown" ? "write" : effect;
  return effectFinding(kind, path, nameSpanOf(layer, match), path, { reason: schema.reason, hint });
}

/** From the program to its last subcommand. */
function nameSpanOf({ words }: Layer, { chain }: Match): Span {
  return [(words[0] as Argument).span[0], (words[chain.at(-1) ?? 0] as Argument).span[1]];
}

function hintFor(layer: Layer, { tool }: Match, options: Options): string | undefined {
  return tool.schema.hint ?? nearestForms(layer, options);
}

function unknownForm(layer: Layer, match: Match, options: Options): Finding {
  const { tool, chain, operands } = match;
  const { path, schema } = tool;
  const expectsSubcommand = layer.effect !== "read" && hasSubcommands(schema) && !isShellOrWrapper(schema);
  const subcommand = expectsSubcommand ? operands[0] : undefined;
  const hint = hintFor(layer, match, options);
  if (subcommand) {
    const message = `${excerpt(`${path} ${subcommand.text}`)} ${GENERAL_REASON}`;
    return askFinding("unknown-argument", message, subcommand.span, hint, path);
  }
  const code = chain.length > 0 ? "unknown-argument" : "unknown-command";
  return askFinding(code, `${excerpt(path)} ${schema.reason || GENERAL_REASON}`, nameSpanOf(layer, match), hint, path);
}

function lacksOption(layer: Layer, match: Match, option: Switch): Finding[] {
  // The option would not help.
  if (layer.findings.some(({ code }) => code === "unknown-command")) return [];
  const { path } = match.tool;
  const code = match.chain.length > 0 ? "unknown-argument" : "unknown-command";
  const hint = layer.findings.length === 0 ? `The user can allow this by setting ${option}.` : undefined;
  return [askFinding(code, `${excerpt(path)} ${OPTION_REASONS[option]}`, nameSpanOf(layer, match), hint, path)];
}
