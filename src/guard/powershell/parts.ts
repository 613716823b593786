// Turns the pipelines of a script into the parts that the core judges.
import { type Part, partsOf } from "../../decide/commands/parts.js";
import type { Policy } from "../../decide/options.js";
import { allowedByRule } from "../../decide/rules/allow.js";
import type { Action } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { Command, Directories, Redirection } from "../../model/command.js";
import { askFinding, excerpt, type Finding } from "../../model/finding.js";
import { realPath } from "../../node/disk/locate.js";
import { homeOf } from "../../node/folders.js";
import { isWindows } from "../../node/platform/index.js";
import { eitherDirectory } from "../../shell/resolve/directories.js";
import { MAX_GUESSES, reportOn, type Stream, TEXT } from "./actions.js";
import { bind } from "./binding.js";
import { cmdletNamed } from "./cmdlets.js";
import { assignedBy, commandWordsOf } from "./expressions.js";
import { below, filesOf } from "./guesses.js";
import type { Listing } from "./listing.js";
import { placeOf } from "./paths.js";
import { hidesInner, isUnprinted } from "./printing.js";
import { isListed, programArgumentOf, programNamed, refusalsAsUnixProgram, refusalsOfArguments } from "./programs.js";
import type { Pipeline, Stage, Word } from "./syntax.js";
import { argumentOf, type Source } from "./words.js";

const PLAIN_NAME = /^(?:[A-Za-z][\w.-]*|\?|\.[\\/][\w.\\/-]+)$/;
/** On Linux and macOS these names are no aliases, and start the system's programs. */
const UNIX_PROGRAMS = /^(?:ls|cat|sort|rm|rmdir|mv|cp|mkdir|tee|write)$/i;

/** Where a stage stands. */
interface Position {
  readonly from: Command | undefined;
  readonly input: Stream | undefined;
  readonly next: Stage | undefined;
  /** What `$_` stands for. */
  readonly item: Stream | undefined;
  /** True when nothing of its output is printed. */
  readonly isHidden: boolean;
}

/** One part for each command, those in brackets included. */
export function partsOfScript(script: readonly Pipeline[], source: Source, policy: Policy): Part[] {
  const { cwd = "." } = policy.options;
  const start = { starts: [cwd, realPath(cwd)], home: homeOf(source.env) };
  const runsText = /\b(?:iex|Invoke-Expression)\b/i.test(source.text);
  const parts: Part[] = [];
  const variables = new Map<string, Stream | undefined>();
  // What the brackets of each word yield, by where the word starts.
  const yields = new Map<number, Stream | undefined>();
  let directories: Directories = ["."];

  /** Returns what the last pipeline yields. */
  function addPipelines(pipelines: readonly Pipeline[], item: Stream | undefined, hides: boolean): Stream | undefined {
    let stream: Stream | undefined;
    for (const pipeline of pipelines) {
      let from: Command | undefined;
      stream = undefined;
      for (const [index, stage] of pipeline.entries()) {
        const isHidden = isUnprinted(pipeline, index, hides, source);
        [from, stream] = addStage(stage, { from, input: stream, next: pipeline[index + 1], item, isHidden });
      }
      const name = pipeline[0] && assignedBy(pipeline[0]);
      const appends = pipeline[0]?.words.slice(0, 2).some(({ typed }) => /^[$\w:]*\+=/.test(typed));
      if (name) variables.set(name, appends ? undefined : stream);
    }
    return stream;
  }

  function addStage(stage: Stage, { from, input, next, item, isHidden }: Position): [Command, Stream] {
    const all = [...stage.words, ...stage.redirects.map(({ target }) => target)];
    const { words, isExpression } = commandWordsOf(stage);
    const [first, ...rest] = words;
    // An entry of a hash table, as in `@{ Authorization = $token }`.
    const isEntry = /^[\w-]+=/.test(`${first?.typed}${rest[0]?.typed}`);
    // A program may do anything with its arguments, wherever its output goes.
    const role = cmdletNamed(first?.text ?? "")?.role;
    const hides = isHidden && (isExpression || isEntry || /^(?:open|search|children|item|filter)$/.test(role ?? ""));
    for (const word of all)
      yields.set(word.span[0], addPipelines(word.inner, input ?? item, hides || hidesInner(word, stage)));
    const location = { ...start, directories };
    const streamOf = (name: string): Stream | undefined => (/^(?:_|psitem)$/.test(name) ? item : variables.get(name));
    const filesIn = (word: Word): readonly Listing[] =>
      filesOf(word, (name) => streamOf(name)?.listings, yields.get(word.span[0])?.listings, location);
    const pathsIn = (word: Word): readonly Listing[] => {
      const argument = argumentOf(word, source);
      return argument.unknown ? filesIn(word) : [{ place: placeOf(argument, true, location) }];
    };
    const base: Command = {
      kind: "syntax",
      assignments: [],
      words: [],
      redirections: stage.redirects.map(({ operator, target }) => redirectionOf(operator, argumentOf(target, source))),
      directories,
      input: from ? { kind: "pipe", from } : { kind: "inherited" },
      span: [all[0]?.span[0] ?? 0, Math.max(all.at(-1)?.span[1] ?? 0, stage.words.at(-1)?.span[1] ?? 0)],
      inBackground: false,
      inSubstitution: false,
    };
    const add = (given: Part, output: Stream | undefined): [Command, Stream] => {
      const isTested = stage.words[0] !== undefined && !isExpression && hidesInner(stage.words[0], stage);
      const part = hides || isTested ? { ...given, actions: given.actions.map(unprinted) } : given;
      const isPlain = !isExpression && stage.words[0] === first && first?.isBare && PLAIN_NAME.test(first.typed);
      parts.push(isPlain ? part : { ...part, findings: [...part.findings, notACommand(stage.words[0], part)] });
      return [part.command as Command, output ?? TEXT];
    };
    if (!first || isExpression) {
      const isList = words.every(({ continuesList }, index) => index === 0 || continuesList);
      const listings = isList ? words.slice(0, MAX_GUESSES).flatMap(pathsIn).slice(0, MAX_GUESSES) : [];
      const held = first && (yields.get(first.span[0]) ?? streamOf(first.text.slice(1).toLowerCase()));
      // No rule must take the string in `$hint = 'git push'` for a command, unless the line may run it.
      const sign: Argument[] = runsText ? [] : [{ text: "=", span: base.span, unknown: null }];
      const part = partOf({ ...base, words: [...sign, ...words.map((word) => argumentOf(word, source))] });
      return add(part, { holds: held?.holds === "files" ? "files" : "other", listings });
    }

    // `Microsoft.PowerShell.Management\Get-Content`, and `content`, for which PowerShell tries `Get-content`.
    const cmdlet = cmdletNamed(first.text.replace(/^[\w.]+\\(?=\w+-\w+$)/, ""));
    const known = cmdlet ?? cmdletNamed(`Get-${first.text}`);
    const name: Argument = { text: known?.name ?? programNamed(first.text), span: first.span, unknown: null };
    const binding = known && bind(known, rest);
    const report =
      binding && reportOn({ cmdlet: known, name, binding, words: rest, next, location, source, input, filesIn });
    if (known?.name === "Join-Path") {
      const [folder, ...names] = rest.filter(({ typed }) => typed[0] !== "-");
      const path = names.map(({ text }) => text).join("/");
      const isKnown = folder && names.every(({ isComputed }) => !isComputed);
      const listings = isKnown ? below(pathsIn(folder), path, location) : [];
      // It opens none of the paths that it is given.
      const joining = programPart(base, name, first, rest);
      return add(
        { ...joining, actions: joining.actions.filter(({ kind }) => kind !== "run") },
        { holds: "other", listings },
      );
    }
    const mapped = known?.name === "ForEach-Object" && rest[0] && yields.get(rest[0].span[0]);
    if (!report) return add(programPart(base, name, first, rest), isListed(name.text) ? TEXT : mapped || input);

    // A failed `cd` does not end the line.
    if (report.directories !== undefined) directories = eitherDirectory(directories, report.directories);
    const part = partOf({ ...base, words: [name, ...rest.map((word) => argumentOf(word, source))] });
    const isProgram = !isWindows && UNIX_PROGRAMS.test(first.text);
    // macOS finds `Sort` too.
    const lowered = { ...first, text: first.text.toLowerCase() };
    const asProgram = isProgram ? unixActions(base, [lowered, ...rest], binding.refusals) : [];
    const findings = [...(report.findings ?? []), ...(cmdlet ? [] : [notACommand(first, part)])];
    if (isProgram && findings.length === 0) findings.push(...refusalsAsUnixProgram(lowered.text, known.name, rest));
    return add(
      { ...part, findings, actions: [...(report.actions ?? []), ...asProgram, ...part.actions] },
      isProgram && report.output ? { ...report.output, mayBeText: true } : report.output,
    );
  }

  function partOf(command: Command): Part {
    return partsOf({ commands: [command], blocks: [] }, policy.tools, policy.surroundings.portablePath)[0] as Part;
  }

  function programPart(base: Command, name: Argument, first: Word, rest: readonly Word[]): Part {
    // The words of an unknown program are searched for paths.
    const given = isListed(name.text) ? rest : rest.map((word) => ({ ...word, text: word.text.replaceAll("\\", "/") }));
    const words = [name, ...given.map((word) => programArgumentOf(word, source))];
    const part = partOf({ ...base, kind: "program", words });
    const findings = [...part.findings, ...refusalsOfArguments(first.text, rest)];
    if (part.layers[0]?.program && !isListed(name.text) && !allowedByRule(policy.allowRules, words)) {
      const message = `${excerpt(name.text)} is not known to be read-only in PowerShell`;
      findings.push(
        askFinding("unknown-command", message, name.span, "Use cmdlets such as Get-Content, or git and rg."),
      );
    }
    // Which names a wildcard shows is checked too, whatever the program does with them.
    const globs = words.flatMap(({ unknown, span }): Action[] =>
      unknown?.bounds ? [{ kind: "read", access: "list", path: null, bounds: unknown.bounds, directories, span }] : [],
    );
    return { ...part, findings, actions: [...part.actions, ...part.actions.flatMap(withSlashes), ...globs] };
  }

  /** What the system's program does with the same words. With a cmdlet's parameters, it fails or changes nothing. */
  function unixActions(base: Command, words: readonly Word[], refusals: readonly Finding[]): readonly Action[] {
    const passed = refusals.length > 0 ? words : words.filter(({ text }) => text[0] !== "-");
    const command: Command = {
      ...base,
      kind: "program",
      redirections: [],
      words: passed.map((word) => programArgumentOf(word, source)),
    };
    return partOf(command).actions.filter(({ kind }) => kind === "read" || (kind === "write" && refusals.length > 0));
  }

  addPipelines(script, undefined, false);
  return parts;
}

function unprinted(action: Action): Action {
  return action.kind === "read" || action.kind === "reveal" ? { ...action, prints: "nothing" } : action;
}

/** A program on Windows takes a backslash for a slash. The action counts in both readings. */
function withSlashes(action: Action): Action[] {
  return !isWindows && action.path?.includes("\\")
    ? [{ ...action, path: action.path.replaceAll("\\", "/") } as Action]
    : [];
}

function redirectionOf(operator: string, target: Argument): Redirection {
  return {
    operator: operator.replace(/^[\d*]/, ""),
    descriptor: /^\d/.exec(operator)?.[0] ?? "",
    target: { ...target, text: target.text.replaceAll("\\", "/") },
    body: null,
    span: target.span,
  };
}

function notACommand(word: Word | undefined, { span }: Part): Finding {
  const message = `${excerpt(word?.typed ?? "")} is not the plain name of a command`;
  return askFinding(
    "unsupported",
    message,
    word?.span ?? span,
    "Start each command with the name of a cmdlet or program.",
  );
}
