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
import { reportOn, type Stream, TEXT } from "./actions.js";
import { bind } from "./binding.js";
import { type Cmdlet, cmdletNamed } from "./cmdlets.js";
import { commandWordsOf } from "./expressions.js";
import type { Listing } from "./listing.js";
import { isListed, programArgumentOf, programNamed, refusalsAsUnixProgram, refusalsOfArguments } from "./programs.js";
import type { Pipeline, Stage, Word } from "./syntax.js";
import { argumentOf, type Source } from "./words.js";

const PLAIN_NAME = /^(?:[A-Za-z][\w.-]*|\?|\.[\\/][\w.\\/-]+)$/;
const CURRENT_ITEM = /^\$(?:_|PSItem)(?:\.(?:FullName|PSPath|Name))?$/i;
/** On Linux and macOS these names are no aliases, and start the system's programs. */
const UNIX_PROGRAMS = /^(?:ls|cat|sort|rm|rmdir|mv|cp|mkdir|tee)$/i;

/** One part for each command, those in brackets included. */
export function partsOfScript(script: readonly Pipeline[], source: Source, policy: Policy): Part[] {
  const { cwd = "." } = policy.options;
  const start = { starts: [cwd, realPath(cwd)], home: homeOf(source.env) };
  const parts: Part[] = [];
  let directories: Directories = ["."];

  /** `item` is what `$_` stands for. Returns what the last pipeline yields. */
  function addPipelines(pipelines: readonly Pipeline[], item: Stream | undefined): Stream | undefined {
    let stream: Stream | undefined;
    for (const pipeline of pipelines) {
      let from: Command | undefined;
      stream = undefined;
      for (const stage of pipeline) [from, stream] = addStage(stage, from, stream, item);
    }
    return stream;
  }

  function addStage(stage: Stage, from: Command | undefined, input?: Stream, item?: Stream): [Command, Stream] {
    const all = [...stage.words, ...stage.redirects.map(({ target }) => target)];
    const yields = new Map(all.map(({ inner, span }) => [span[0], addPipelines(inner, input ?? item)]));
    const filesIn = ({ text, span }: Word): readonly Listing[] =>
      (CURRENT_ITEM.test(text) ? item : yields.get(span[0]))?.listings ?? [];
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
    const { words, isExpression } = commandWordsOf(stage, source);
    const [first, ...rest] = words;
    const add = (part: Part, output: Stream | undefined): [Command, Stream] => {
      const isPlain = !isExpression && stage.words[0] === first && first?.isBare && PLAIN_NAME.test(first.typed);
      parts.push(isPlain ? part : { ...part, findings: [...part.findings, notACommand(stage.words[0], part)] });
      return [part.command as Command, output ?? TEXT];
    };
    if (!first || isExpression) {
      const listings = words.flatMap(filesIn);
      const part = partOf({ ...base, words: words.map((word) => argumentOf(word, source)) });
      return add(part, { holds: "files", listings });
    }

    // `Microsoft.PowerShell.Management\Get-Content`, and `content`, for which PowerShell tries `Get-content`.
    const cmdlet = cmdletNamed(first.text.replace(/^[\w.]+\\(?=\w+-\w+$)/, ""));
    const known = cmdlet ?? cmdletNamed(`Get-${first.text}`);
    const name: Argument = { text: known?.name ?? programNamed(first.text), span: first.span, unknown: null };
    const binding = known && bind(known, rest);
    const location = { ...start, directories };
    const report = binding && reportOn({ cmdlet: known, name, binding, location, source, input, filesIn });
    if (!report) return add(programPart(base, name, rest), isListed(name.text) ? TEXT : input);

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

  function programPart(base: Command, name: Argument, rest: readonly Word[]): Part {
    // The words of an unknown program are searched for paths.
    const given = isListed(name.text) ? rest : rest.map((word) => ({ ...word, text: word.text.replaceAll("\\", "/") }));
    const words = [name, ...given.map((word) => programArgumentOf(word, source))];
    const part = partOf({ ...base, kind: "program", words });
    const findings = [...part.findings, ...refusalsOfArguments(name.text, rest)];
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

  addPipelines(script, undefined);
  return parts;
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

export function cmdletOf({ words }: Part): Cmdlet | undefined {
  return cmdletNamed(words[0]?.text ?? "");
}
