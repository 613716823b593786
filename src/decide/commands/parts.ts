// Turns the commands of a line into parts: what a segment is made from.

import type { Action } from "../../model/action.js";
import { type Argument, isProcess } from "../../model/argument.js";
import type {
  Assignment,
  Block,
  Command,
  Directories,
  Line,
  Output,
  PortablePath,
  Redirection,
} from "../../model/command.js";
import { type Finding, isChange, tooDeep } from "../../model/finding.js";
import { MAX_DEPTH } from "../../model/limits.js";
import { flatMap } from "../../model/lists.js";
import type { Span } from "../../model/span.js";
import { distinct, reads, reveals, writesAnywhere } from "../../tools/common/actions.js";
import { wordsTestedForEmptiness } from "../../tools/shell/test-command.js";
import { destroyedBy } from "./destroyed-data.js";
import { type Layer, type RunContext, readLayer } from "./layer.js";
import { outputInto } from "./output.js";
import type { CallerTools } from "./programs.js";
import { actionsOfRedirection, isSink } from "./redirects.js";

/** A program that runs, with all that stands around it. */
interface Invocation {
  /** Its wrappers, outermost first, and last the program. Empty for the shell's own syntax. */
  readonly layers: readonly Layer[];
  /** The tool that a runner such as `npx` starts. It makes no segment of its own, so that a permission covers both. */
  readonly packaged: Invocation | null;
  /** The commands that it runs, as `xargs` and `find -exec` do. */
  readonly nested: readonly Part[];
  /** Set when it nests too deep to be followed to its end. */
  readonly findings: readonly Finding[];
}

/** One command of the line, or one that another runs. */
export interface Part extends Invocation {
  /** Null for a command that another one runs. */
  readonly command: Command | null;
  /** The compound commands with redirects that it stands in. */
  readonly blocks: readonly Block[];
  /** Without wrappers. */
  readonly words: readonly Argument[];
  /** Its own, and those of each block that it ends. */
  readonly redirections: readonly Redirection[];
  readonly assignments: readonly Assignment[];
  readonly actions: readonly Action[];
  readonly span: Span;
}

const MAY_BE_PATH = /^[\\/]{0,2}[\w.$?@:-]+[\\/][\w$]/;
const NOTHING_RUNS: Invocation = { layers: [], packaged: null, nested: [], findings: [] };

/** One part for each command of the line. */
export function partsOf(
  { commands, blocks }: Pick<Line, "commands" | "blocks">,
  tools: CallerTools,
  portablePath?: PortablePath,
): Part[] {
  const blocksAround = new Map<Command, Block[]>();
  for (const block of blocks) {
    for (const command of block.commands) blocksAround.set(command, [...(blocksAround.get(command) ?? []), block]);
  }
  const isTraced = commands.some(isTracing);
  return commands.map((command) => partOf(command, blocksAround.get(command) ?? [], { tools, portablePath }, isTraced));
}

/** After `set -x` or `set -v`, the shell prints each command with its values, even `[ -n "$TOKEN" ]`. */
export function isTracing({ words }: Command): boolean {
  const isSet = /^(?:set|setopt|builtin|command)$/.test(words[0]?.text ?? "");
  return isSet && words.some(({ text, unknown }) => unknown || /^(?:-[a-z]*[xv][a-z]*|xtrace|verbose)$/i.test(text));
}

function partOf(
  command: Command,
  blocks: readonly Block[],
  { tools, portablePath }: Pick<RunContext, "tools" | "portablePath">,
  isTraced: boolean,
): Part {
  const { kind, words, assignments, directories, input, span } = command;
  const pipedOutput = (): Output | null => outputInto(input, tools);
  const setting: RunContext = { tools, directories, input, pipedOutput, runner: undefined, portablePath };
  const invocation = kind === "program" && words.length > 0 ? invoke(words, setting, 0) : NOTHING_RUNS;
  const bare = barePartOf(invocation, words, span);
  const redirecting = [command, ...blocks.filter(({ commands }) => commands.at(-1) === command)];
  const redirections = flatMap(redirecting, (owner) => owner.redirections);
  const actions = [
    ...bare.actions,
    ...flatMap(redirecting, actionsOfRedirections),
    ...variablesShownBy(command, redirections, isTraced),
    ...(portablePath ? [...listingsByShell(command, bare.actions), ...foldersEntered(bare.layers, span)] : []),
  ];
  return { ...bare, command, blocks, redirections, actions, assignments: [...assignments, ...bare.assignments] };
}

/**
 * On Windows, even `echo //server/share/*` and `which //server/share/a` use the network. A command's output without
 * quotes may be such a glob.
 */
function listingsByShell({ words, directories }: Command, actions: readonly Action[]): Action[] {
  const opened = new Set(actions.flatMap(({ kind, span }) => (kind === "read" || kind === "write" ? span[0] : [])));
  return flatMap(words, (word): Action[] => {
    const { text, unknown, span } = word;
    const mayBeGlob = unknown?.splits && unknown.splitting === "any" && unknown.variables.length === 0;
    const mayList = unknown ? (unknown.bounds ?? mayBeGlob) : MAY_BE_PATH.test(text);
    return mayList && !opened.has(span[0]) ? [{ ...reads(word, { directories }, "list"), isIncidental: true }] : [];
  });
}

/** So does `env -C //server/share pwd`. */
function foldersEntered(layers: readonly Layer[], span: Span): Action[] {
  return layers
    .filter(({ directories, setting }) => directories !== setting.directories)
    .map(({ directories }) => ({ kind: "read", access: "list", path: ".", directories, span, isIncidental: true }));
}

function actionsOfRedirections({ redirections, directories }: Command | Block): Action[] {
  return flatMap(redirections, (redirection) => actionsOfRedirection(redirection, directories));
}

function variablesShownBy(
  { assignments, words }: Command,
  redirections: readonly Redirection[],
  isTraced: boolean,
): Action[] {
  const unshown = isTraced ? [] : wordsTestedForEmptiness(words);
  return flatMap(wordsOf({ assignments, words, redirections }), (word) => {
    if (!word.unknown || isProcess(word) || unshown.includes(word)) return [];
    // The word in `[[ -n $TOKEN ]]` lists no variable, because only a trace shows its value.
    const traced = isTraced ? Array.from(word.text.matchAll(/\$\{?([A-Za-z_]\w*)/g), ([, name]) => name as string) : [];
    return [...new Set([...word.unknown.variables, ...traced])].map((name) => reveals(word, "variable", name));
  });
}

/** Every word of a command or block, wherever it stands. */
export function wordsOf(
  owner: Pick<Command, "redirections"> & Partial<Pick<Command, "assignments" | "words">>,
): readonly Argument[] {
  const { assignments = [], words = [], redirections } = owner;
  if (assignments.length + redirections.length === 0) return words;
  return [...assignments.map(({ word }) => word), ...words, ...redirections.map(({ target, body }) => body ?? target)];
}

/** Peels the wrappers off a command, and follows it into whatever it runs. */
function invoke(words: readonly Argument[], setting: RunContext, depth: number): Invocation {
  const first = words[0] as Argument;
  if (depth > MAX_DEPTH) return { ...NOTHING_RUNS, findings: [tooDeep(first.span)] };
  const layer = readLayer(words, setting);
  const { program, match, commands, directories } = layer;
  if (commands.length === 0) return { layers: [layer], packaged: null, nested: [], findings: [] };
  const inside: RunContext = { ...setting, directories, runner: undefined };
  const [only, another] = commands;
  const isWrapper = program?.trusted && match?.tool.schema.wrapper;
  if (isWrapper && only && !another && !only.runner) {
    const wrapped = invoke(only.words, inside, depth + 1);
    return { ...wrapped, layers: [layer, ...wrapped.layers] };
  }
  if (only?.runner && !another) {
    const from = (folders: Directories): Invocation =>
      invoke(only.words, { ...inside, runner: only.runner, directories: folders }, depth + 1);
    const here = from(directories);
    // `pnpm -r exec tsc --noEmit` runs in packages below this folder, which matters only for a path that leaves them.
    const mayLeave =
      only.words.some(({ text, unknown }) => unknown || text.includes("..")) ||
      allLayersOf(here).some(
        ({ actions, commands }) => commands.length > 0 || actions.some(({ kind }) => kind === "write"),
      );
    const packaged = only.elsewhere && mayLeave ? from(null) : here;
    return { layers: [layer], packaged, nested: packaged.nested, findings: packaged.findings };
  }
  // What xargs or find leaves of its own input for each command is not known.
  const input = setting.input.kind === "inherited" ? setting.input : ({ kind: "unknown" } as const);
  const nested = commands.map(({ words: inner, elsewhere, runner }) => {
    const around: RunContext = {
      ...inside,
      input,
      pipedOutput: () => null,
      runner,
      directories: elsewhere ? null : directories,
    };
    return barePartOf(invoke(inner, around, depth + 1), inner, spanOf(inner));
  });
  return { layers: [layer], packaged: null, nested, findings: [] };
}

/** The layers of an invocation, and of the tool that it has a runner start. */
export function allLayersOf({ layers, packaged }: Invocation): readonly Layer[] {
  return packaged ? [...layers, ...allLayersOf(packaged)] : layers;
}

/** The part and all that it runs. */
export function withNested(part: Part): Part[] {
  return part.nested.length === 0 ? [part] : [part, ...flatMap(part.nested, withNested)];
}

/** The part without the shell's redirects and assignments. */
function barePartOf(invocation: Invocation, words: readonly Argument[], span: Span): Part {
  const layers = allLayersOf(invocation);
  const { packaged, nested, findings } = invocation;
  return {
    layers: invocation.layers,
    packaged,
    nested,
    findings,
    command: null,
    blocks: [],
    words: invocation.layers.at(-1)?.words ?? words,
    redirections: [],
    assignments: flatMap(layers, ({ assignments }) => assignments),
    actions: flatMap(layers, actionsOf),
    span,
  };
}

/** The words that xargs appends have the span of xargs itself. */
function spanOf(words: readonly Argument[]): Span {
  const [start] = (words[0] as Argument).span;
  return [start, (words.findLast(({ span }) => span[0] >= start) as Argument).span[1]];
}

/** A layer's actions, each once, with one for whatever it does that no word shows. */
function actionsOf(layer: Layer): Action[] {
  const { words, program, effect, findings, actions, directories, setting } = layer;
  const { span } = words[0] as Argument;
  const effects = [program?.trusted ? effect : "unknown", ...findings.map((finding) => finding.effect)];
  const shown = distinct(actions).filter((action) => action.kind !== "write" || !isSink(action.path, false));
  const name = destroyedBy(layer);
  if (name)
    shown.push({
      ...writesAnywhere(words[0] as Argument, { directories }),
      discards: { what: "remote-data", name } as const,
    });
  if (effects.some(isChange) && !shown.some(({ kind }) => kind === "write")) {
    shown.push(writesAnywhere(words[0] as Argument, { directories }));
  }
  if (!effects.includes("unknown")) return shown;
  const { input } = setting;
  return [...shown, { kind: "run", directories, ...(input.kind === "text" && { input: input.text.text }), span }];
}
