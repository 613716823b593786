// The actions of one cmdlet, and what it passes down the pipeline.
import type { Action, Printed, WriteAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Directories } from "../../model/command.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../model/finding.js";
import type { Filter } from "../../model/walk.js";
import { compile, wildcard } from "../../node/disk/match.js";
import { isSecretVariable } from "../../report/secrets/credentials.js";
import { reveals, writesAnywhere } from "../../tools/common/actions.js";
import { matchingLines } from "../../tools/common/printed.js";
import type { Binding } from "./binding.js";
import { type Cmdlet, cmdletNamed, type Role } from "./cmdlets.js";
import { conditionOf } from "./conditions.js";
import { boundOf, type Listing, listingsOf, narrowed, narrowedBy } from "./listing.js";
import { foldersAt, type Location, type Place, placeOf, refusalsOfPath, variablesAt } from "./paths.js";
import type { Stage, Word } from "./syntax.js";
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
  /** The words after its name. */
  readonly words: readonly Word[];
  /** The stage that it pipes into. */
  readonly next: Stage | undefined;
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
  /^(?:(?:Full|Base|Directory|File)?Name|Extension|Length|(?:LastWrite|LastAccess|Creation)Time|Mode|Path|Line(?:s|Number)?|Words|Characters|Count|Sum|Source|Hash|Version)$/i;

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
  print,
  parse: () => ({ output: { holds: "data", listings: [] } }),
  report: () => ({}),
  remove: (call) => changes(call, removals(call)),
  move: (call) => changes(call, [...copies(call), ...writes(named(call), "edit")]),
  copy: (call) => changes(call, copies(call)),
  write: (call) => changes(call, writes(named(call), "output")),
  change: (call) => changes(call, []),
};

// In a line that is refused, files are followed only to find a stop. Each cmdlet could add to them.
export const MAX_GUESSES = 8;
const NO_LINE: Printed = { linesWith: [], ignoresCase: false };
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
  const shown = /^(?:list|remove|write|change)$/.test(role) ? [] : paths.flatMap((path) => secretsAt(path, call));
  return { ...report, findings, actions: [...(report.actions ?? []), ...shown] };
}

function pathWordsOf({ binding: { values } }: CmdletCall): Word[] {
  return [...(values.get("Path") ?? []), ...(values.get("LiteralPath") ?? [])];
}

/** The first secret among the variables that a path on the `Env:` drive matches. */
function secretsAt(path: Argument, { source: { env, text }, binding, next }: CmdletCall): Action[] {
  const pattern = variablesAt(path.text);
  if (pattern === undefined || binding.values.has("Name")) return [];
  const [filter, ...words] = next?.words ?? [];
  const passes = compile(cmdletNamed(filter?.text ?? "")?.name === "Where-Object" ? conditionOf(words) : true, null);
  const isShown = (name: string): boolean =>
    matches(name) !== false && passes({ name, path: name, kind: "file" }) !== false;
  // In `foreach ($name in 'A','B') { Get-Item "Env:$name" }`, the name is one of the line's other words.
  const matches = /[$(]/.test(pattern)
    ? (name: string): boolean => text.toLowerCase().includes(name.toLowerCase())
    : wildcard(pattern || "*", true);
  const [name] = Object.entries(env).find(([one, value]) => isShown(one) && isSecretVariable(one, value)) ?? [];
  return name === undefined ? [] : [reveals(path, "variable", name)];
}

/** What the words of one parameter name. */
function listingsIn(parameter: string, call: CmdletCall): Listing[] {
  return (call.binding.values.get(parameter) ?? []).flatMap((word) => {
    const argument = argumentOf(word, call.source);
    if (variablesAt(argument.text) !== undefined) return [];
    const files = argument.unknown ? call.filesIn(word).slice(0, MAX_GUESSES) : [];
    return files.length > 0
      ? files.map((one) => underlining(one, word))
      : [{ place: placeOf(argument, parameter === "Path", call.location) }];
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
  return [...own, ...piped.map((one) => underlining(one, name))];
}

function underlining({ place, walk, narrows }: Listing, { span }: Pick<Word, "span">): Listing {
  return { place: { ...place, span }, walk, narrows };
}

function opens(call: CmdletCall, prints: Printed | undefined): CmdletReport {
  const actions = named(call).flatMap((given): Action[] => {
    const listing = narrowed(given, narrowedBy(call.binding));
    const bound = listing.narrows && prints !== "nothing" && boundOf(listing, 0);
    if (!bound) return [opening(listing, prints)];
    // The other files are still checked, but a secret among them only withholds the approval.
    return [opening({ place: { ...listing.place, path: null, bounds: [bound] } }, prints), opening(listing, NO_LINE)];
  });
  return { actions };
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
  const filtered = listings.map((one) => narrowed(one, narrowedBy(binding)));
  return lists(filtered, binding.values.has("Name") ? "other" : "files");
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

function print({ binding: { values }, name, input }: CmdletCall): CmdletReport {
  const output: Stream = { holds: "other", listings: input?.listings ?? [] };
  if (!values.has("Depth") || input?.holds === "data") return { output };
  const message = "with -Depth, the properties of a file or a line may lead to other files";
  return { output, findings: [askFinding("unknown-argument", message, name.span, "Leave out -Depth.")] };
}

function filter({ cmdlet, binding: { values }, words, input: given = TEXT }: CmdletCall): CmdletReport {
  const takesSome = ["First", "Last", "Skip", "SkipLast", "Index"].some((name) => values.has(name));
  const condition: Filter | undefined =
    cmdlet.name === "Where-Object" ? conditionOf(words) : takesSome ? "maybe" : undefined;
  const input = { ...given, listings: given.listings.map((one) => narrowed(one, condition)) };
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
  const removesTree = cmdlet.role === "remove" && binding.values.has("Recurse");
  const effect = /^(?:Format-Volume|Clear-Disk)$/.test(cmdlet.name)
    ? "forbidden"
    : removesTree
      ? "irreversible"
      : "write";
  const isTrial = binding.values.get("WhatIf")?.every(({ text }) => !/^\$false$/i.test(text));
  const writing = actions.some(({ kind }) => kind === "write") ? actions : [writesAnywhere(name, location)];
  return {
    actions: isTrial ? [] : writing,
    findings: [effectFinding(effect, cmdlet.name, name.span, cmdlet.name)],
    output: input,
  };
}

function writes(listings: readonly Listing[], access: WriteAction["access"]): WriteAction[] {
  return listings.map((listing) => {
    const { place, walk, narrows } = listing;
    const bound = (walk || (narrows && place.bounds)) && boundOf(listing, walk ? 1 : 0);
    return { kind: "write", access, ...place, ...(bound && { path: null, bounds: [bound] }) };
  });
}

function removals(call: CmdletCall): WriteAction[] {
  const { values } = call.binding;
  // cmd.exe spells it `rd /s`.
  const recurses =
    values.has("Recurse") || pathWordsOf(call).some(({ text }) => /^(?:\/[fq])*\/s(?:\/[fq])*$/i.test(text));
  // A loss is reported only where it is certain, which it is not after a filter that is not modelled.
  const isNarrowed = ["Filter", "Include"].some((name) => values.has(name));
  const listings = named(call).map((one) => (isNarrowed ? one : narrowed(one, narrowedBy(call.binding))));
  const ifEmpty = unsetFolderIn(call);
  return writes(listings, "edit").map((action) =>
    isNarrowed ? action : { ...action, discards: recurses ? { what: "tree", ifEmpty } : { what: "found-files" } },
  );
}

/** `"$build\*"` is the root of the drive, unless something has set the variable. */
function unsetFolderIn(call: CmdletCall): { variable: string; pattern: string } | undefined {
  const [word] = pathWordsOf(call);
  const [, variable] = (word?.isComputed && /^\$(?:env:)?(?!PSItem\b)([a-z]\w*)[\\/]\*?$/i.exec(word.text)) || [];
  if (!variable || call.source.text.match(new RegExp(`[$:]${variable}\\b`, "gi"))?.length !== 1) return undefined;
  return { variable, pattern: "/*" };
}

/** The files are not printed, but the rules follow a secret to its copy. */
function copies(call: CmdletCall): Action[] {
  const targets = [...listingsIn("Destination", call), ...listingsIn("NewName", call)];
  return [...named(call).map(({ place }) => opening({ place }, "nothing")), ...writes(targets, "output")];
}
