// What the two pattern lists and the table say about one program and its arguments, before the caller's permissions.
import type { Layer } from "../analyze/layer.js";
import { type Argument, unproved } from "../model/argument.js";
import type { Options } from "../model/contract.js";
import { doubt, excerpt, type Finding, harm, isChange } from "../model/finding.js";
import type { Span } from "../model/span.js";
import type { Switch } from "../model/tool-schema.js";
import type { Match } from "../schema/match.js";
import { alwaysChanges, hasSubcommands, isShellOrWrapper } from "../schema/table.js";
import { judgeInput, judgeLoads, judgeNetwork } from "./circumstances.js";
import { hintForFlag, hintForSed, nearestForms } from "./hints.js";
import type { LineFacts } from "./line-facts.js";
import { type Listing, listingOf } from "./patterns.js";
import { missingOption } from "./switches.js";
import { unknownWordsUnderPermission } from "./unresolved.js";
import { judgeWrites } from "./writes.js";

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

  const listing = listingOf(layer);
  if (!program || !match) return judgeUncatalogued(words, listing);

  const fenced = judgeWrites(layer, match, listing, facts, options);
  const ofArguments = layer.findings.map((finding) => withHint(finding, layer, options));
  const ofEffect = fenced.standsForEffect ? [] : judgeEffect(layer, match, listing, options);
  const isAdmitted = (other: Layer): boolean =>
    other.findings.length === 0 && judgeWrites(other, match, listing, facts, options).standsForEffect;
  const hint = ofEffect.length > 0 ? hintForSed(layer, isAdmitted) : undefined;
  return [
    // The fence has seen only the targets that the schema knows: `cp --target-d=/etc a .plans/b`.
    ...(fenced.standsForEffect ? ofArguments.map((finding) => ({ ...finding, mayHideChange: true })) : ofArguments),
    ...(program.trusted ? [] : [unknownProgram(first)]),
    ...(hint ? ofEffect.map((finding) => ({ ...finding, hint })) : ofEffect),
    ...fenced.findings,
    ...judgeInput(layer, match),
    ...judgeLoads(layer, match, options),
    ...judgeNetwork(layer, match, options),
  ];
}

function unknownProgram({ text, span }: Argument): Finding {
  return doubt("unknown-command", `${excerpt(text)} is not a program that is known to be read-only`, span);
}

/** Only a pattern that a program has added can match here. A safe one stands in for a schema. */
function judgeUncatalogued(words: readonly Argument[], { safe, destructive: [pattern] }: Listing): Finding[] {
  const first = words[0] as Argument;
  if (pattern) return [harm("write", first.text, first.span, pattern.source)];
  return safe ? unknownWordsUnderPermission(words) : [unknownProgram(first)];
}

function withHint(finding: Finding, layer: Layer, options: Options): Finding {
  if (finding.hint !== undefined || finding.code !== "unknown-argument") return finding;
  return { ...finding, hint: hintForFlag(finding, layer, options) };
}

/** The effect of the command's form: a change, a read, or not known. */
function judgeEffect(layer: Layer, match: Match, listing: Listing, options: Options): Finding[] {
  const { effect, program } = layer;
  const { tool, isListed } = match;
  const isCallers = !program?.builtIn;
  // Where the name alone means a change, the pattern decides. Elsewhere the flags and operands do.
  const hasPattern = !isCallers && isListed && alwaysChanges(tool.schema);
  if (listing.destructive.length > 0 || (isChange(effect) && !hasPattern)) {
    const change = effect === "read" || effect === "unknown" ? "write" : effect;
    const why = { reason: tool.schema.reason, hint: hintForForm(layer, match, options) };
    return [harm(change, tool.path, nameSpanOf(layer, match), tool.path, why)];
  }
  if (effect !== "read") return [unprovedForm(layer, match, options)];
  const missing = missingOption(layer, options);
  if (missing) return lacksOption(layer, match, missing);
  return listing.safe || isCallers ? [] : [unprovedForm(layer, match, options)];
}

/** From the program to its last subcommand. */
function nameSpanOf({ words }: Layer, { chain }: Match): Span {
  return [(words[0] as Argument).span[0], (words[chain.at(-1) ?? 0] as Argument).span[1]];
}

function hintForForm(layer: Layer, { tool }: Match, options: Options): string | undefined {
  return tool.schema.hint ?? nearestForms(layer, options);
}

function unprovedForm(layer: Layer, match: Match, options: Options): Finding {
  const { tool, chain, operands } = match;
  const { path, schema } = tool;
  const expectsSubcommand = layer.effect !== "read" && hasSubcommands(schema) && !isShellOrWrapper(schema);
  const subcommand = expectsSubcommand ? operands[0] : undefined;
  const hint = hintForForm(layer, match, options);
  if (subcommand) {
    const message = `${excerpt(`${path} ${subcommand.text}`)} ${GENERAL_REASON}`;
    return doubt("unknown-argument", message, subcommand.span, hint, path);
  }
  const code = chain.length > 0 ? "unknown-argument" : "unknown-command";
  return doubt(code, `${excerpt(path)} ${schema.reason || GENERAL_REASON}`, nameSpanOf(layer, match), hint, path);
}

function lacksOption(layer: Layer, match: Match, option: Switch): Finding[] {
  // The option would not help.
  if (layer.findings.some(({ code }) => code === "unknown-command")) return [];
  const { path } = match.tool;
  const code = match.chain.length > 0 ? "unknown-argument" : "unknown-command";
  const hint = layer.findings.length === 0 ? `The host can set ${option}.` : undefined;
  return [doubt(code, `${excerpt(path)} ${OPTION_REASONS[option]}`, nameSpanOf(layer, match), hint, path)];
}
