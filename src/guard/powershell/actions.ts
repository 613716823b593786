// The actions of one cmdlet, and what it passes down the pipeline.
import type { Action, Printed, WriteAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Bound } from "../../model/bound.js";
import type { Directories } from "../../model/command.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../model/finding.js";
import { wildcard } from "../../node/disk/match.js";
import { isSecretVariable } from "../../report/secrets/credentials.js";
import { reveals, writesAnywhere } from "../../tools/common/actions.js";
import { matchingLines } from "../../tools/common/printed.js";
import type { Binding } from "./binding.js";
import type { Cmdlet, Role } from "./cmdlets.js";
import { type Listing, listingsOf } from "./listing.js";
import { foldersAt, type Location, type Place, placeOf, refusalsOfPath, textOf, variablesAt } from "./paths.js";
import type { Word } from "./syntax.js";
import { argumentOf, type Source } from "./words.js";

/** What goes down a pipeline. */
export interface Stream {
  /** `files` are the entries that `listings` finds. `data` is what JSON holds. */
  readonly holds: "files" | "data" | "other";
  /** For `other`: the files that it was made from, and may name. */
  readonly listings: readonly Listing[];
  /** True after `ls` or `sort` on Linux and macOS, where they are programs and print text in place of the files. */
  readonly mayBeText?: boolean;
}

export const TEXT: Stream = { holds: "other", listings: [] };

/** One use of a cmdlet. */
export interface CmdletCall {
  readonly cmdlet: Cmdlet;
  readonly name: Argument;
  readonly binding: Binding;
  readonly location: Location;
  readonly source: Source;
  /** Undefined at the start of a pipeline. */
  readonly input: Stream | undefined;
  /** The files that a computed word may stand for, as `$_` does. */
  readonly filesIn: (word: Word) => readonly Listing[];
}

export interface CmdletReport {
  readonly actions?: readonly Action[];
  readonly findings?: readonly Finding[];
  readonly output?: Stream;
  /** For a cmdlet that changes the location: where it leads. */
  readonly directories?: Directories;
}

/** These hold only text and numbers. Others, such as `Directory` and `PSProvider`, lead to files and objects anywhere. */
const PLAIN_PROPERTY =
  /^(?:(?:Full|Base|Directory|File)?Name|Extension|Length|Last(?:Write|Access)Time|Mode|Path|Line(?:s|Number)?|Words|Characters|Count|Sum|Source|Hash|Version)$/i;

const READERS: Readonly<Record<Exclude<Role, "unknown">, (call: CmdletCall) => CmdletReport>> = {
  open: (call) => opens(call, undefined),
  hash: (call) => opens(call, "nothing"),
  // Piped text is searched, and is not taken for paths.
  search: (call) => opens({ ...call, input: call.input?.holds === "files" ? call.input : undefined }, matchesOf(call)),
  children: listsChildren,
  item: (call) => lists(named(call), "files"),
  list: (call) => lists(named(call), "other"),
  enter,
  filter,
  print: ({ input }) => ({ output: { holds: "other", listings: input?.listings ?? [] } }),
  parse: () => ({ output: { holds: "data", listings: [] } }),
  report: () => ({}),
  remove: (call) => changes(call, removals(call)),
  move: (call) => changes(call, [...copies(call), ...writes(named(call), "edit")]),
  copy: (call) => changes(call, copies(call)),
  write: (call) => changes(call, writes(named(call), "output")),
  change: (call) => changes(call, []),
};

// In a line that is refused, files are followed only to find a stop. Each cmdlet could add to them.
const MAX_GUESSES = 8;
const TAKES_FILES: readonly Role[] = ["open", "hash", "list", "search"];
const TAKES_NO_INPUT: readonly Role[] = ["children", "item", "enter", "report"];

/** Undefined for a cmdlet of which only the name is known. */
export function reportOn(call: CmdletCall): CmdletReport | undefined {
  const { cmdlet, name, binding, input, source } = call;
  const { role } = cmdlet;
  if (role === "unknown") return undefined;
  const report = READERS[role](call);
  const paths = pathWordsOf(call).map((word) => argumentOf(word, source));
  // `Test-Path Env:TOKEN` is how to see whether a variable is set.
  const isTest = ({ text }: Argument): boolean => cmdlet.name === "Test-Path" && /^env:[\\/]?\w+$/i.test(text);
  const findings = [...(report.findings ?? [])];
  if (findings.length === 0)
    findings.push(...binding.refusals, ...paths.filter((path) => !isTest(path)).flatMap(refusalsOfPath));
  // Get-Content alone does not take a piped text for a path.
  const getsFiles = input?.holds === "files" && (!input.mayBeText || cmdlet.name === "Get-Content");
  if (input && (TAKES_NO_INPUT.includes(role) || (TAKES_FILES.includes(role) && role !== "search" && !getsFiles))) {
    const message = `${excerpt(name.text)} would take its paths from the pipeline, where they cannot be checked`;
    findings.push(askFinding("unsupported", message, name.span, "Give it the paths as arguments."));
  }
  const shown =
    role === "list" || role === "remove" || role === "write" ? [] : paths.flatMap((path) => secretsAt(path, source));
  return { ...report, findings, actions: [...(report.actions ?? []), ...shown] };
}

function pathWordsOf({ binding: { values } }: CmdletCall): Word[] {
  return [...(values.get("Path") ?? []), ...(values.get("LiteralPath") ?? [])];
}

/** The first secret among the variables that a path on the `Env:` drive matches. */
function secretsAt(path: Argument, { env }: Source): Action[] {
  const pattern = variablesAt(path.text);
  if (pattern === undefined) return [];
  const matches = wildcard(pattern === "" || path.unknown ? "*" : pattern, true);
  const [name] =
    Object.entries(env).find(([one, value]) => matches(one) !== false && isSecretVariable(one, value)) ?? [];
  return name === undefined ? [] : [reveals(path, "variable", name)];
}

/** What the words of one parameter name. */
function listingsIn(parameter: string, call: CmdletCall): Listing[] {
  return (call.binding.values.get(parameter) ?? []).flatMap((word) => {
    const argument = argumentOf(word, call.source);
    if (variablesAt(argument.text) !== undefined) return [];
    const files = argument.unknown ? call.filesIn(word).slice(0, MAX_GUESSES) : [];
    return files.length > 0 ? files : [{ place: placeOf(argument, parameter === "Path", call.location) }];
  });
}

/** The paths in the arguments, and those that come down the pipeline. */
function named(call: CmdletCall): Listing[] {
  const { cmdlet, input, name, location } = call;
  const own = [...listingsIn("Path", call), ...listingsIn("LiteralPath", call)];
  if (!input || cmdlet.role === "write") return own;
  const unknown: Listing = { place: { path: null, directories: location.directories, span: name.span } };
  const isRefused = !TAKES_FILES.includes(cmdlet.role) || input.holds !== "files";
  const listed = isRefused ? input.listings.slice(0, MAX_GUESSES) : input.listings;
  const piped = listed.length > 0 || own.length > 0 ? listed : [unknown];
  // The reason underlines the cmdlet that opens the files.
  return [...own, ...piped.map(({ place, walk }) => ({ place: { ...place, span: name.span }, walk }))];
}

function opens(call: CmdletCall, prints: Printed | undefined): CmdletReport {
  return { actions: named(call).map((listing) => opening(listing, prints)) };
}

function opening({ place, walk }: Listing, prints: Printed | undefined): Action {
  return { kind: "read", access: walk ? "walk" : "open", ...place, ...(walk && { walk }), ...(prints && { prints }) };
}

function matchesOf({ binding: { values, refusals } }: CmdletCall): Printed | undefined {
  const patterns = values.get("Pattern") ?? [];
  if (refusals.length > 0 || patterns.some(({ isComputed }) => isComputed)) return undefined;
  if (values.has("Quiet")) return "nothing";
  if (values.has("NotMatch") || values.has("Encoding")) return undefined;
  const syntax = values.has("SimpleMatch") ? "fixed" : "extended";
  return matchingLines(
    patterns.map(({ text }) => text),
    { syntaxes: [syntax], ignoresCase: true },
  );
}

function lists(listings: readonly Listing[], holds: Stream["holds"]): CmdletReport {
  return {
    actions: listings.map(({ place, entersLinks }) => ({
      kind: "read",
      access: "list",
      ...place,
      // A walk that picks nothing checks only the links that it enters.
      ...(entersLinks && { walk: { picks: false } }),
    })),
    output: { holds, listings },
  };
}

function listsChildren(call: CmdletCall): CmdletReport {
  const { binding, location, name, input } = call;
  const here: Place = { path: ".", directories: location.directories, span: name.span };
  const given = input || pathWordsOf(call).length > 0 ? named(call) : [{ place: here }];
  const listings = given.flatMap(({ place, walk }) =>
    walk ? [{ place, walk: {} }] : listingsOf(place, binding, location),
  );
  return lists(listings, binding.values.has("Name") ? "other" : "files");
}

function enter(call: CmdletCall): CmdletReport {
  const { name, location } = call;
  const [{ place } = { place: undefined }, another] = named(call);
  const directories = place?.path && !another ? foldersAt(place.path, place.directories, location) : null;
  if (directories) return { directories };
  const message = `${excerpt(name.text)} leads to a folder that is not known in advance`;
  return {
    directories,
    findings: [askFinding("unsupported", message, name.span, "Name one folder, without wildcards.")],
  };
}

function filter({ cmdlet, binding: { values }, input = TEXT }: CmdletCall): CmdletReport {
  const [expanded] = values.get("ExpandProperty") ?? [];
  if (input.holds === "data") return { output: input };
  if (expanded && !PLAIN_PROPERTY.test(expanded.text)) {
    const message = `the property ${excerpt(expanded.text)} may lead to other files`;
    return {
      output: input,
      findings: [askFinding("unknown-argument", message, expanded.span, "Select it without -ExpandProperty.")],
    };
  }
  const makesObjects = expanded || (cmdlet.name === "Select-Object" && values.has("Property"));
  return { output: makesObjects ? { ...input, holds: "other" } : input };
}

function changes({ cmdlet, name, binding, location, input }: CmdletCall, actions: readonly Action[]): CmdletReport {
  const effect = cmdlet.role === "remove" && binding.values.has("Recurse") ? "irreversible" : "write";
  const writing = actions.some(({ kind }) => kind === "write") ? actions : [writesAnywhere(name, location)];
  return {
    actions: binding.values.has("WhatIf") ? [] : writing,
    findings: [effectFinding(effect, cmdlet.name, name.span, cmdlet.name)],
    output: input,
  };
}

function writes(listings: readonly Listing[], access: WriteAction["access"]): WriteAction[] {
  return listings.map(({ place, walk }) => {
    const root = textOf(place);
    if (!walk || root === undefined || !place.directories) return { kind: "write", access, ...place };
    const { directories, span } = place;
    const bound: Bound = {
      kind: "listing",
      root,
      isGlob: !place.path,
      directories,
      walk: { ...walk, minDepth: 1 },
      splits: false,
    };
    return { kind: "write", access, path: null, bounds: [bound], directories, span };
  });
}

function removals(call: CmdletCall): WriteAction[] {
  const { values } = call.binding;
  // cmd.exe spells it `rd /s`.
  const recurses = values.has("Recurse") || pathWordsOf(call).some(({ text }) => /^\/s$/i.test(text));
  // A loss is reported only where it is certain, which it is not after a filter that is not modelled.
  const isNarrowed = ["Filter", "Include", "Exclude"].some((name) => values.has(name));
  return writes(named(call), "edit").map((action) =>
    isNarrowed ? action : { ...action, discards: { what: recurses ? "tree" : "found-files" } },
  );
}

/** The files are not printed, but the rules follow a secret to its copy. */
function copies(call: CmdletCall): Action[] {
  const targets = [...listingsIn("Destination", call), ...listingsIn("NewName", call)];
  return [...named(call).map(({ place }) => opening({ place }, "nothing")), ...writes(targets, "output")];
}
