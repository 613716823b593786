import { type Argument, literalIn } from "../../../model/argument.js";
import type { Finding } from "../../../model/finding.js";
import { reads } from "../../common/actions.js";
import type { Call, Report } from "../../common/analyzer.js";
import { findingFor, type ScriptProblem, scriptOf, unclear } from "../../common/script-problems.js";
import { Reader } from "../../common/text-reader.js";

const WRITES: ScriptProblem = { kind: "writes", problem: "writes a file" };
const RUNS: ScriptProblem = { kind: "runs", problem: "runs a shell command" };
const RUNS_RESULT: ScriptProblem = { kind: "runs", problem: "runs its result as a shell command" };

// macOS compiles a line in pieces of 2,048 bytes, and takes each piece for the start of a command.
const LONGEST_LINE = 2000;

const SEPARATORS = /[ \t\n;]*/y;
const BLANKS = /[ \t]*/y;
const LINE_ADDRESS = /\d+(?:~\d+)?|\$|[+~]\d+/y;
const ADDRESS_FLAGS = /[IM]*/y;
const NEGATION = /[ \t!]*/y;
const COUNT = /[ \t]*\d*/y;
// Implementations disagree on what else ends a label, so only a separator may.
const LABEL = /[ \t]*(?:[\w.-]+[ \t]*)?(?:\}[ \t]*)*(?:[;\n]|$)/y;
// BusyBox ends a comment at a carriage return and joins lines at a final backslash, so neither is stepped over.
const REST_OF_LINE = /[^\n\r]*(?<!\\)/y;
const TEXT = /(?:[^\\\n]+|\\[\s\S])*/y;
const SUBSTITUTE_FLAGS = /[gpiImM\d \t]*/y;
const COMMAND_END = /[ \t]*(?:[;\n}#]|$)/y;
const BRACKET = /\[\^?\]?(?:[^[\]\n]|\[:[a-z]+:\]|\[(?![:.=]))*\]/y;
const DELIMITER = /^[ -Z^-~]$/;

/** Reads one sed script as GNU, BSD and BusyBox sed do. */
export function readSed(word: Argument, call: Call): Report {
  const reader = new Reader(word.text);
  const joinsLines = word.text.includes("\\\n");
  const files: string[] = [];
  const commands: string[] = [];
  const findings = new Map<ScriptProblem, Finding>();
  const report = (problem: ScriptProblem): unknown => findings.set(problem, findingFor(problem, "sed", word));
  if (word.text.split("\n").some((line) => maxBytesOf(line) > LONGEST_LINE)) report(unclear("a very long line"));
  for (reader.skip(SEPARATORS); reader.peek() !== ""; reader.skip(SEPARATORS)) {
    const problem = readAddresses(reader) ?? readCommand(reader, joinsLines, files);
    if (problem) report(problem);
    if (problem?.kind === "unreadable") break;
    // A file's name and a shell command both run to the end of the line.
    const rest = problem ? reader.skip(/[^\n]*/y) : "";
    if (problem === RUNS) commands.push(rest);
  }
  return {
    findings: [...findings.values()],
    actions: files.map((file) => reads(literalIn(word, file), call)),
    scripts: scriptOf(commands, word),
  };
}

function maxBytesOf(text: string): number {
  return text.length + 2 * text.replace(/[\0-\x7f]/g, "").length;
}

function readAddresses(reader: Reader): ScriptProblem | null {
  for (let count = 0; count < 2; count++) {
    reader.skip(BLANKS);
    if (reader.peek() === "/" || reader.peek() === "\\") {
      const delimiter = reader.next() === "/" ? "/" : reader.next();
      if (!readDelimited(reader, delimiter, true)) return unclear("an address that cannot be read");
      reader.skip(ADDRESS_FLAGS);
    } else {
      reader.skip(LINE_ADDRESS);
    }
    reader.skip(BLANKS);
    if (reader.peek() !== ",") break;
    reader.at++;
  }
  reader.skip(NEGATION);
  return null;
}

function readCommand(reader: Reader, joinsLines: boolean, files: string[]): ScriptProblem | null {
  const command = reader.next();
  if (command === "") return unclear("an address without a command");
  if (command === "w" || command === "W") return WRITES;
  if (command === "e") return RUNS;
  if (command === "{") return null;
  if ("aic".includes(command)) {
    reader.skip(TEXT);
    // The text would run on into the next -e, which is read on its own.
    return reader.peek() === "\\" ? unclear("text that goes on in the next script") : null;
  }
  if (command === "#") reader.skip(REST_OF_LINE);
  else if ("rR".includes(command)) files.push(reader.skip(REST_OF_LINE).trim());
  else if (":btT".includes(command)) {
    // BSD sed takes the whole line as the label, so nothing on it may run on into the next line.
    if (joinsLines || !reader.sees(LABEL)) return unclear("a label that cannot be read");
    reader.skip(LABEL);
    return null;
  } else if (command === "s" || command === "y") return readSubstitution(reader, command);
  else if ("qQl".includes(command)) reader.skip(COUNT);
  else if (!"}=dDFgGhHnNpPxz".includes(command)) return unclear("an unknown command");
  return endCommand(reader);
}

function readSubstitution(reader: Reader, command: string): ScriptProblem | null {
  const start = reader.at;
  const delimiter = reader.next();
  const closed = readDelimited(reader, delimiter, command === "s") && readDelimited(reader, delimiter, false);
  // Only some BSD versions see brackets in y.
  if (!closed || (command === "y" && reader.text.slice(start, reader.at).includes("["))) {
    return unclear(`an ${command} command that cannot be read`);
  }
  if (command === "s") reader.skip(SUBSTITUTE_FLAGS);
  if (reader.peek() === "w") return WRITES;
  return reader.peek() === "e" ? RUNS_RESULT : endCommand(reader);
}

function readDelimited(reader: Reader, delimiter: string, isRegex: boolean): boolean {
  if (!DELIMITER.test(delimiter)) return false;
  for (let char = reader.next(); char !== delimiter; char = reader.next()) {
    if (char === "" || char === "\n") return false;
    // macOS takes the digits after \x for a character's code, even if one is the delimiter: `s1\x11p;#11w file`.
    if (char === "\\" && reader.next() === "x" && /[\da-f]/i.test(delimiter)) return false;
    if (char === "[" && isRegex) {
      const start = --reader.at;
      if (!reader.skip(BRACKET)) return false;
      // Implementations disagree on a backslash in brackets, which matters once the delimiter is among them.
      const bracket = reader.text.slice(start, reader.at);
      if (bracket.includes(delimiter) && /\\[^\w]/.test(bracket.replace(`\\${delimiter}`, ""))) return false;
    }
  }
  return true;
}

function endCommand(reader: Reader): ScriptProblem | null {
  return reader.sees(COMMAND_END) ? null : unclear("text after a command");
}
