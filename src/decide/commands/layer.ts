// Reads one program's words: by its schema, then by the roles that the schema gives them, then by its analyzer.

import type { Action, Printed } from "../../model/action.js";
import { type Argument, literalIn, textsOf } from "../../model/argument.js";
import type { Assignment, Directories, Input, Output, Surroundings } from "../../model/command.js";
import { type Finding, isChange, stricter } from "../../model/finding.js";
import type { Span } from "../../model/span.js";
import type { Effect } from "../../model/tool-schema.js";
import type { Walk } from "../../model/walk.js";
import { changesByDefault, formsSelectedBy } from "../../schema/hidden-changes.js";
import { type Match, match, type Reading } from "../../schema/match.js";
import { type Fact, wordsWith } from "../../schema/slots.js";
import { changedTo, loads, mightReveal, reveals } from "../../tools/common/actions.js";
import type { Call, NestedCommand, Report } from "../../tools/common/analyzer.js";
import { connectionsToUrls, connects } from "../../tools/common/network.js";
import { hiddenReads } from "./hidden-reads.js";
import { analyzerOf, builtInSchemaOf, type CallerTools, findProgram, type Program } from "./programs.js";
import { LANGUAGE_READERS, ROLE_READERS } from "./roles.js";

/** The roles of a word that says where the tool connects. */
const SERVER_ROLES = ["HOST", "ADDRESS", "IMAGE"] as const;

/** Where a program runs, and what its input is. */
export interface RunContext {
  readonly tools: CallerTools;
  readonly directories: Directories;
  readonly input: Input;
  readonly pipedOutput: () => Output | null;
  readonly runner?: NestedCommand["runner"];
  readonly portablePath?: Surroundings["portablePath"];
}

/** One program with its arguments: a wrapper, or the command that wrappers run. */
export interface Layer {
  readonly words: readonly Argument[];
  readonly setting: RunContext;
  /** `program` and `match` are null for a program that is not catalogued. */
  readonly program: Program | null;
  readonly match: Match | null;
  /** Where it runs what it runs. */
  readonly directories: Directories;
  /** The effect of its form. What flags and operands raise is in `findings`. */
  readonly effect: Effect;
  readonly findings: readonly Finding[];
  readonly actions: readonly Action[];
  readonly commands: readonly NestedCommand[];
  readonly assignments: readonly Assignment[];
  readonly scripts: readonly Argument[];
  /** The line that it runs on another machine or in a container. Absent unless it makes such a connection. */
  readonly remote?: readonly Argument[];
  readonly onlyWritesItsTargets: boolean;
  /** The remote data that its analyzer found it to destroy. */
  readonly destroys?: string;
  readonly output: Output | null;
  /** How much it prints of its standard input. */
  readonly prints?: Printed;
}

/** Reads one program's words, which must not be empty. */
export function readLayer(words: readonly Argument[], setting: RunContext): Layer {
  const first = words[0] as Argument;
  const program = findProgram(first, setting.tools, setting.runner);
  const matched = program && match(program.tool, words);
  const readings = matched?.readings ?? [];
  const directories = changedTo(
    setting.directories,
    wordsWith("CHDIR", readings[0]?.facts ?? []),
    setting.portablePath,
  );
  const summaries = readings.map((reading) => {
    const { tool, possibleFlags } = matched as Match;
    const { flags, operands } = reading;
    const { input, pipedOutput } = setting;
    const call: Call = {
      tool,
      program: first,
      words,
      flags,
      operands,
      directories,
      input,
      pipedOutput,
      builtInSchemaOf,
    };
    return reportOnReading(reading, call, possibleFlags);
  });
  const ofProgram: Report = {
    findings: matched?.findings,
    actions: loadsOf(first, program, matched, setting, directories),
  };
  const onlyWritesItsTargets = summaries.length > 0 && summaries.every((summary) => summary.onlyWritesItsTargets);
  const { findings, actions, commands, assignments, scripts, remote, output, destroys } = merged(
    [ofProgram, ...(matched && program?.builtIn === false ? withPermuteHint(summaries, matched, first) : summaries)],
    onlyWritesItsTargets,
  );
  const effect = readings.reduce<Effect>((all, { form }) => stricter(all, form.effect), matched ? "read" : "unknown");
  return {
    words,
    setting,
    program,
    match: matched,
    directories,
    effect,
    findings: findings.map((finding) =>
      withPermission(finding, matched as Match, onlyWritesItsTargets, remote !== undefined),
    ),
    actions: readings.some(({ form }) => form.needs === "allowChecks") ? actions.map(ofCheck) : actions,
    commands,
    assignments,
    scripts: joinScripts(scripts),
    remote,
    onlyWritesItsTargets,
    destroys,
    output: readings.length === 1 ? (output ?? null) : null,
    prints: effect === "read" && mayHideFlag(words, findings) ? undefined : printedByAll(summaries),
  };
}

/** `mytool name -v` may be refused only because BSD would take `-v` for an operand, which a schema's author seldom expects. */
function withPermuteHint(
  reports: readonly Report[],
  { tool, readings, findings }: Match,
  program: Argument,
): readonly Report[] {
  const [gnu, bsd, ...rest] = reports;
  const [first, second] = readings;
  const hasLateFlag = first && second && second.operands.length > first.operands.length;
  if (
    !gnu ||
    !bsd ||
    !hasLateFlag ||
    findings.length > 0 ||
    gnu.findings?.length ||
    tool.syntax !== "getopt" ||
    builtInSchemaOf(program)
  )
    return reports;
  const hint = 'Put the flags first. If the tool accepts flags after operands, its schema can say syntax: "permute".';
  return [gnu, { ...bsd, findings: bsd.findings?.map((finding) => ({ ...finding, hint })) }, ...rest];
}

/** Whether a word may be a flag that the schema does not allow. The disk rules check what a glob or a listing yields. */
function mayHideFlag(words: readonly Argument[], findings: readonly Finding[]): boolean {
  return (
    findings.some(({ code }) => code !== "unresolvable") ||
    words.some(({ unknown }) => unknown && !unknown.neverFlag && !unknown.bounds)
  );
}

/** Readings can differ: BSD takes the `-l` of `zgrep KEY .env -l` for a file, and prints the lines. */
function printedByAll([first, ...others]: readonly Summary[]): Printed | undefined {
  const agrees = ({ prints }: Summary): boolean => JSON.stringify(prints) === JSON.stringify(first?.prints);
  return others.every(agrees) ? first?.prints : undefined;
}

/** Raises the permission that an unknown argument needs, where the argument could hide a change. */
function withPermission(
  finding: Finding,
  { tool, flags }: Match,
  writesTargets: boolean,
  isConnection: boolean,
): Finding {
  if (finding.code !== "unknown-argument") return finding;
  // A permission allows only the connection, and a flag could run a program: `ssh -o ProxyCommand=...`.
  if (isConnection) return { ...finding, clearedBy: "nobody" };
  // A value can switch off the flag that selects a read-only form: `bq query --dry_run=false`.
  const [at] = finding.span;
  const use = flags.find(({ word: { span } }) => span[0] <= at && at < span[1]);
  const mayUndoForm = use?.word.text.includes("=") && formsSelectedBy(use.flag, tool).length > 0;
  // The write fence sees only the targets that the schema knows: `cp --target-d=/etc a .plans/b`.
  return mayUndoForm || writesTargets || changesByDefault(tool) ? { ...finding, clearedBy: "allowCommand" } : finding;
}

/** What a program loads whatever its arguments. Even for help: `git log --help` runs the viewer that the repository names. */
function loadsOf(
  first: Argument,
  program: Program | null,
  matched: Match | null,
  setting: RunContext,
  directories: Directories,
): Action[] {
  const loader = matched?.tool.loads;
  return [
    ...(program?.packaged ? [loads(literalIn(first, "."), setting, "packages")] : []),
    ...(loader ? [loads(literalIn(first, "."), { directories }, loader)] : []),
  ];
}

function ofCheck(action: Action): Action {
  return action.kind === "load" ? { ...action, byCheck: true } : action;
}

/** A report with all its lists. */
type Summary = Required<Omit<Report, "walk" | "output" | "remote" | "prints" | "destroys">> &
  Pick<Report, "output" | "remote" | "prints" | "destroys">;

function merged(reports: readonly Report[], onlyWritesItsTargets: boolean): Summary {
  const findings: Finding[] = [];
  const actions: Action[] = [];
  const commands: NestedCommand[] = [];
  const assignments: Assignment[] = [];
  const scripts: Argument[] = [];
  for (const report of reports) {
    if (report.findings) for (const finding of report.findings) findings.push(finding);
    if (report.actions) for (const action of report.actions) actions.push(action);
    if (report.commands) for (const command of report.commands) commands.push(command);
    if (report.assignments) for (const assignment of report.assignments) assignments.push(assignment);
    if (report.scripts) for (const script of report.scripts) scripts.push(script);
  }
  const output = reports.find((report) => report.output)?.output;
  const remote = reports.find((report) => report.remote)?.remote;
  const prints = reports.find((report) => report.prints)?.prints;
  const destroys = reports.find((report) => report.destroys)?.destroys;
  return { findings, actions, commands, assignments, scripts, remote, onlyWritesItsTargets, output, prints, destroys };
}

/** `eval` and `watch` join their operands. */
function joinScripts(scripts: readonly Argument[]): readonly Argument[] {
  if (scripts.length < 2) return scripts;
  const words = [...new Set(scripts)];
  const span: Span = [(words[0] as Argument).span[0], (words.at(-1) as Argument).span[1]];
  return [{ text: textsOf(words).join(" "), span, unknown: null }];
}

function reportOnReading({ form, facts }: Reading, call: Call, possibleFlags: readonly Argument[]): Summary {
  const { tool, program } = call;
  const analyzed = analyzerOf(tool.schema)?.(call) ?? {};
  const reports = facts.map((fact) => reportOnFact(fact, call, analyzed.walk));
  const actions: Action[] = tool.schema.inert ? hiddenReads(facts, call, possibleFlags) : [];
  if (form.network && SERVER_ROLES.every((role) => wordsWith(role, facts).length === 0))
    actions.push(connects(program, call));
  if (form.reveals && form.reveals !== "nothing") actions.push(revealOf(program, form.reveals));
  // A command such as mkdir changes nothing but its operands.
  const hasTargets = form.operands.some(({ isTarget }) => isTarget);
  const onlyTargets = hasTargets && (form.effect === "write" || wordsWith("EDIT", facts).length > 0);
  const onlyWritesItsTargets = isChange(form.effect) && (onlyTargets || analyzed.onlyWritesItsTargets === true);
  const summary = merged([...reports, analyzed, { actions }], onlyWritesItsTargets);
  if (!summary.actions.some(({ kind }) => kind === "network")) return summary;
  return { ...summary, actions: [...summary.actions, ...connectionsToUrls(call)] };
}

function reportOnFact(fact: Fact, call: Call, walk: Walk | undefined): Report {
  if (fact.kind === "finding") return { findings: [fact.finding] };
  if (fact.kind === "role") return ROLE_READERS[fact.meaning](fact.word, call, walk);
  if (fact.kind === "language") return LANGUAGE_READERS[fact.language](fact.words, call, fact.owner);
  const { mark, word } = fact;
  return { actions: [mark === "network" ? connects(word, call) : revealOf(word, mark)] };
}

function revealOf(word: Argument, what: "credential" | "environment" | "possible"): Action {
  return what === "possible" ? mightReveal(word) : reveals(word, what);
}
