// find has a grammar of its own, so `readFind` reads all of its arguments.

import type { Action } from "../../../model/action.js";
import { type Argument, couldBeFlag, isLiteral, literalIn, supplied, unproved } from "../../../model/argument.js";
import type { Bound } from "../../../model/bound.js";
import { askFinding, effectFinding, excerpt, type Finding, hiddenChange } from "../../../model/finding.js";
import type { ToolTable } from "../../../model/tool-schema.js";
import { reads, writesAnywhere } from "../../common/actions.js";
import type { LanguageReader, NestedCommand } from "../../common/analyzer.js";
import { couldEndCommand, fillIn } from "../../common/nested-commands.js";
import { commonPrefix, listingsOf, namesFrom } from "../../common/search-arguments.js";
import { readExpression, type Term } from "./expression.js";

export const FIND_TOOLS: ToolTable = {
  "find|gfind": { source: "GNU findutils 4.9; Apple's shell_cmds 329", syntax: "none", operands: "FIND" },
};

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

// GNU and BSD together. A primary that only one of them knows is an error in the other.
const WITHOUT_VALUE = names(
  "( ) ! , -a -and -o -or -not -true -false -print -print0 -ls -prune -quit -empty -readable -writable -executable " +
    "-nouser -nogroup -depth -d -daystart -follow -mount -xdev -noleaf -warn -nowarn -ignore_readdir_race " +
    "-noignore_readdir_race -acl -xattr -sparse",
);
const WITH_VALUE = names(
  "-name -iname -path -ipath -wholename -iwholename -lname -ilname -regex -iregex -regextype -type -xtype -size " +
    "-maxdepth -mindepth -perm -user -group -uid -gid -links -inum -samefile -fstype -context -used -printf " +
    "-amin -atime -anewer -cmin -ctime -cnewer -mmin -mtime -mnewer -newer -Bmin -Btime -Bnewer -flags -xattrname",
);
const NEWER_THAN = /^-newer[aBcm][aBcmt]$/;
// -rm is -delete in bfs.
const WRITERS = names("-delete -rm -fprint -fprint0 -fprintf -fls");
const EXECUTORS = names("-exec -execdir -ok -okdir");
const PRINTERS = names("-print -print0 -printf -ls");
const MAX_BOUNDED = 8;
const LEADING_FLAG = /^-(?:[HLPEXsx]+|O\d)$/;

const isAction = ({ text }: Argument): boolean => WRITERS.has(text) || EXECUTORS.has(text);

/** Reads find's starting points and expression, with each primary's arity. */
export const readFind: LanguageReader = (words, call, owner) => {
  const findings: Finding[] = [];
  const terms: Term[] = [];
  const execs = new Map<Term, Exec>();
  let at = 0;
  while (words[at]?.unknown === null && LEADING_FLAG.test(words[at]?.text ?? "")) at++;
  const firstStart = at;
  for (; at < words.length; at++) {
    const word = words[at] as Argument;
    if (word.unknown ? !word.unknown.neverFlag : /^(?:-|[(!]$)/.test(word.text)) break;
  }
  // Without a starting point, BSD reads primaries as flags, and then an -exec's words as the expression.
  const starts = words.slice(firstStart, at);
  const prefix = starts.length > 0 ? commonPrefix(starts) : null;
  const lastAction = words.findLastIndex(isAction);

  while (at < words.length) {
    const word = words[at++] as Argument;
    const { text, span } = word;
    const term: Term = { text };
    terms.push(term);
    if (word.unknown) {
      // Anything that is not a primary is an error here, or one more starting point.
      findings.push(couldBeFlag(word, starts.length === 0));
    } else if (WITH_VALUE.has(text) || NEWER_THAN.test(text)) {
      const value = words[at++];
      term.value = value;
      if (value?.unknown?.several && (!value.unknown.neverFlag || value.unknown.vanishes))
        findings.push(unproved(value, "be several words", "Put it in quotes."));
    } else if (EXECUTORS.has(text)) {
      const exec = readExec(words, at, prefix);
      for (const finding of exec.findings) findings.push(finding);
      execs.set(term, exec);
      at = exec.next;
    } else if (WRITERS.has(text)) {
      findings.push(effectFinding("write", `find ${text}`, span, `find ${text}`));
    } else if (!WITHOUT_VALUE.has(text) && !(words[at - 2]?.text === "-depth" && /^[-+]?\d+$/.test(text))) {
      const message = `${excerpt(text)} is not a known part of a find expression`;
      // If it takes a value, a later word that we take for a value may be an action.
      findings.push(lastAction >= at ? hiddenChange(message, span) : askFinding("unknown-argument", message, span));
    }
  }
  const roots = starts.length > 0 ? starts : [literalIn(owner, ".")];
  const walkTo = readExpression(
    terms,
    words.slice(0, firstStart).some(({ text }) => text.includes("L")),
  );
  const boundsAt = (some: readonly Term[]): Bound[] | null => listingsOf(roots, walkTo(some), call);
  // Each bound is as long as the starting points, so only the first few commands get one.
  const commands = [...execs].flatMap(([term, exec], index) =>
    exec.commandsFor(index < MAX_BOUNDED ? boundsAt([term]) : null),
  );
  const printers = terms.filter(({ text }) => PRINTERS.has(text));
  const printer = printers[0]?.text ?? "-print";
  const printsNames = /^-print0?$/.test(printer) && printers.every(({ text }) => text === printer);
  const output = printsNames ? namesFrom(roots, boundsAt(printers), printer === "-print0") : undefined;
  const actions: Action[] = roots.map((start) => reads(start, call, "list"));
  const deletions = terms.filter(({ text }) => text === "-delete" || text === "-rm");
  const among = deletions.length > 0 && boundsAt(deletions);
  if (among) actions.push({ ...writesAnywhere(owner, call), discards: { what: "found-files" as const, among } });
  return { findings, commands, actions, output };
};

/** One `-exec`. */
interface Exec {
  findings: readonly Finding[];
  /** Its command, once it is known which paths reach it. */
  commandsFor(bounds: Bound[] | null): NestedCommand[];
  /** The index after its terminator. */
  next: number;
}

/** Reads the command that starts at `start`. */
function readExec(words: readonly Argument[], start: number, prefix: string | null): Exec {
  const findings: Finding[] = [];
  const primary = words[start - 1] as Argument;
  let end = start;
  for (; end < words.length; end++) {
    const word = words[end] as Argument;
    const previous = words[end - 1] as Argument;
    if (word.unknown && !/^[^;+{]/.test(word.unknown.prefix)) {
      findings.push(couldEndCommand(word));
    }
    if (word.unknown) continue;
    if (word.text === ";" || (word.text === "+" && isLiteral(previous, "{}"))) break;
    if (mayEndCommand(previous, word, words[end + 1])) {
      const message = `it is unclear whether ${excerpt(word.text)} ends the command`;
      findings.push(hiddenChange(message, word.span, "End it with {} +."));
    }
  }
  if (end === words.length || end === start || prefix === null || primary.text.startsWith("-ok")) {
    const hint = "Write: find . -exec COMMAND {} +";
    const message = `this ${excerpt(primary.text)} could not be checked: it prompts, or lacks a starting point, a command or its end`;
    const clearedBy = words.slice(start, end).some(isAction) ? "allowCommand" : "extraSafe";
    findings.push({ ...askFinding("unknown-argument", message, primary.span, hint), clearedBy });
  }
  // BSD's -execdir gives a bare file name, which may start with a dash.
  const elsewhere = primary.text.endsWith("dir");
  const path = { prefix: elsewhere ? "" : (prefix ?? ""), neverFlag: !elsewhere, several: words[end]?.text === "+" };
  const commandsFor = (bounds: Bound[] | null): NestedCommand[] => {
    const fill = (word: Argument): Argument =>
      isLiteral(word, "{}")
        ? supplied("{}", word.span, { ...path, bounds: elsewhere ? null : bounds })
        : fillIn(word, "{}", path.neverFlag);
    return end > start ? [{ words: words.slice(start, end).map(fill), elsewhere }] : [];
  };
  return { findings, commandsFor, next: end + 1 };
}

/** BSD looks only at a word's first character, so `-exec echo ';x' -delete -name ';'` deletes. It fails if the next word is not a primary. */
function mayEndCommand(previous: Argument, { text }: Argument, next: Argument | undefined): boolean {
  if (text === "+") return previous.unknown !== null || previous.text.includes("{}");
  const endsOnBsd = text[0] === ";" || (text[0] === "+" && isLiteral(previous, "{}"));
  return endsOnBsd && next !== undefined && (next.unknown ? !next.unknown.neverFlag : /^[-!()]/.test(next.text));
}
