// Works out what a call does to a file, as far as the call shows it.

import { type Action, classify, type Segment } from "../../index.js";
import type { WriteAction } from "../../model/action.js";
import { smallFile } from "../../node/disk/files.js";
import { realPath } from "../../node/disk/locate.js";
import { basename, dirname, joinPath } from "../../node/platform/path.js";
import type { DiskCheck } from "../../node/rules/disk-check.js";
import type { Edit, FileCall } from "../call.js";

/** What becomes of a file. */
export type Change =
  /** It gets this text. A file that is removed counts as an empty one. */
  | { kind: "text"; text: string }
  /** Pieces of it are replaced, but they could not be found in it. */
  | { kind: "pieces"; edits: readonly Edit[] }
  /** A program such as jq or sed rewrites it, and these are the words that it was given. */
  | { kind: "program"; words: string };

export const EMPTY: Change = { kind: "text", text: "" };
const REMOVERS = /^(?:rm|unlink|shred|trash|find|Remove-Item)$/;

/** What a file tool makes of a file that holds `before`. */
export function changeByTool({ content, edits }: FileCall, before: string): Change | undefined {
  if (!edits) return content === undefined ? undefined : { kind: "text", text: content };
  let text = before;
  for (const { from, to } of edits) {
    if (from === "" ? text !== "" : !text.includes(from)) return { kind: "pieces", edits };
    text = from === "" ? to : text.split(from).join(to);
  }
  return { kind: "text", text };
}

/** Whether the write takes its path away, with all that is below it. */
export function removes(action: WriteAction, segment: Segment): boolean {
  if (action.access !== "edit") return false;
  const program = programOf(segment);
  return /^(?:mv|Move-Item|Rename-Item)$/.test(program)
    ? sourcesOf(segment).some(isAt(action))
    : REMOVERS.test(program);
}

/** What a command's write makes of the file at the real path `file`, which holds `before`. */
export function changeByCommand(
  action: WriteAction,
  segment: Segment,
  { line, file, before }: { line: string; file: string; before: string },
  disk: DiskCheck,
): Change | undefined {
  const { cwd, env, allowUnresolved } = disk.options;
  const { segments } = disk.once(classify, "", () => classify(line, { cwd, env, allowUnresolved }));
  const realOf = (path: string): string =>
    realPath(joinPath(disk.directoriesOf(action.directories)[0] ?? disk.cwd, path));
  const earlier = segments.filter(({ span }) => span[0] < segment.span[0]);
  const byProgram = (writer: Segment): Change => ({ kind: "program", words: wordsOf(writer) });

  const printedBy = (writer: Segment): Change => {
    const [, ...words] = writer.argv;
    const program = programOf(writer);
    const operands = words.filter((word) => !/^-[a-zA-Z]+$/.test(word));
    const given = inputOf(writer, line);
    const known = (text: string): Change =>
      /[$`]/.test(text) ? { kind: "program", words: text } : { kind: "text", text };
    if (/^(?:|:|true)$/.test(program)) return EMPTY;
    if (program === "echo" || program === "Write-Output") return known(`${operands.join(" ")}\n`);
    if (program === "printf") {
      const [format = "", ...values] = words;
      return known(format.replaceAll("\\n", "\n").replace(/%s/g, () => values.shift() ?? ""));
    }
    if (program === "cat" && operands.length === 1) return contentOf(operands[0] as string);
    if (!/^(?:cat|tee|sponge)$/.test(program)) return byProgram(writer);
    if (given !== undefined) return { kind: "text", text: given };
    const feeder = earlier.findLast(({ span }) => span[0] < writer.span[0]);
    return feeder ? printedBy(feeder) : byProgram(writer);
  };
  // In `jq … settings.json > tmp && mv tmp settings.json`, the disk does not have `tmp` yet.
  const contentOf = (path: string): Change => {
    const at = earlier.findLastIndex(({ redirects }) =>
      redirects.some(({ target, writes }) => writes && target === path),
    );
    if (at >= 0) return printedBy(earlier.splice(at)[0] as Segment);
    const text = path === "/dev/null" ? "" : smallFile(realOf(path));
    return text === null ? { kind: "program", words: "" } : { kind: "text", text };
  };
  const appended = (change: Change): Change =>
    change.kind === "text" ? { ...change, text: before + change.text } : change;

  const redirect = segment.redirects.find(({ span }) => span[0] <= action.span[0] && action.span[1] <= span[1]);
  if (redirect?.operator.endsWith(">>")) return appended(printedBy(segment));
  // The shell empties the file before `jq . settings.json > settings.json` reads it.
  if (redirect)
    return sourcesOf(segment).some(({ path }) => path && realOf(path) === file) ? EMPTY : printedBy(segment);
  const program = programOf(segment);
  if (program === "truncate" || program === "Clear-Content") return EMPTY;
  // PowerShell's other ways to replace a file. Their text is taken to be in the line, unless that reads the file too.
  if (/^(?:Set-Content|Out-File|New-Item|Copy-Item|Move-Item)$/.test(program))
    return /\b(?:gc|cat|type|Get-Content|-Append)\b/i.test(line)
      ? { kind: "program", words: line }
      : { kind: "text", text: line };
  if (program === "tee" && segment.argv.some((word) => word === "-a" || word === "--append"))
    return appended(printedBy(segment));
  if (program === "tee" || program === "sponge") return printedBy(segment);
  if (program === "cp" || program === "mv") {
    // As typed, so that `> "$tmp" && mv "$tmp" settings.json` is followed too.
    const sources = segment.argv.slice(1, -1).filter((word) => word[0] !== "-");
    const source = sources.find((path) => basename(path) === basename(file)) ?? sources[0];
    return source === undefined ? undefined : contentOf(source);
  }
  return /^(?:touch|chmod|chown|mkdir|rmdir)$/.test(program) ? undefined : byProgram(segment);
}

/** The files that a program without a schema rewrites, as `sponge` and `perl -pi` do. */
export function rewrittenBy(segment: Segment): string[] {
  const [, ...words] = segment.argv;
  const program = programOf(segment);
  const editsInPlace = /^(?:perl|ruby)$/.test(program) && words.some((word) => /^-[0-9lnp]*i/.test(word));
  return program === "sponge" || editsInPlace ? words.filter((word) => /^[^-\n][^\n]{0,1000}$/.test(word)) : [];
}

/** The path without following its last part, which is what `rm` removes. */
export function entryOf(path: string): string {
  return /\/\.{0,2}$/.test(path) ? realPath(path) : joinPath(realPath(dirname(path)), basename(path));
}

function programOf({ argv }: Segment): string {
  return basename(argv[0] ?? "");
}

function sourcesOf({ actions }: Segment): Action[] {
  return actions.filter(({ kind }) => kind === "read");
}

function isAt({ path, span }: WriteAction): (action: Action) => boolean {
  return (other) => other.path === path && other.span[0] === span[0];
}

/** The paths are left out, since a folder may be called `hooks` or `shell-verdict`. */
function wordsOf({ argv }: Segment): string {
  return argv.filter((word) => !/^(?:\/|~\/|\.[\w.-]*\/)[\w./@ -]*\.\w+$/.test(word)).join(" ");
}

/** The text of a command's here-string or heredoc. */
function inputOf({ redirects }: Segment, line: string): string | undefined {
  const redirect = redirects.findLast(({ operator }) => operator.includes("<<"));
  if (!redirect || redirect.operator.endsWith("<<<")) return redirect?.target;
  const lines = line.slice(redirect.span[0]).split("\n").slice(1);
  const end = lines.findIndex((one) => one.trim() === redirect.target);
  return end < 0 ? undefined : `${lines.slice(0, end).join("\n")}\n`;
}
