// Names a refusal so that its repeats can be counted, and finds the config line that would allow it.
import { dirname, extname, isAbsolute, resolve } from "node:path";
import { classify, type Options, type Segment, type Verdict } from "../../index.js";
import { quote } from "../../model/quote.js";
import { clip } from "../../model/text.js";
import { type LoggedReason, type LogRecord, segmentAt } from "./record.js";

/** What was refused, and how to allow it. */
export interface Advice {
  subject: string;
  /** Absent if no line would, or only one that allows far more. */
  line?: string;
}

const LENIENT: Options = { allowUnresolved: true, allowCommandSubstitution: true };
const SUBCOMMAND = /^[a-z][\w:-]*$/;
const TAKES_A_NAME = /^(?:run|run-script|exec|x|dlx|compose|tool)$/;
const CONNECTION = /^(?:ssh|(?:docker|podman|kubectl|docker[ -]compose) exec(?: -[iT])*) \w\S*/;
// Allowing one of these by its name alone would allow any code.
const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|tsx|deno|bun|bunx|npx|uvx|ruby|perl|php|lua|java|(?:ba|z|da)?sh)$/;

const listLine = (field: string, item: string): string => `"${field}": [${JSON.stringify(item)}]`;

export function adviceFor(record: LogRecord, reason: LoggedReason): Advice {
  const { code } = reason;
  if (code === "internal") return { subject: clip(reason.message, 200) };
  if (record.access === "search" && code === "secret") return { subject: `a search with ${record.tool}` };
  const named = record.access === "read" || record.access === "write" ? record.typed : reason.path;
  if (named !== undefined) {
    const path = record.folder && !named.startsWith("~") ? resolve(record.folder, named) : named;
    const advice = pathAdvice(record, reason, path);
    if (advice) return advice;
  }

  const verdict = classify(record.typed, LENIENT);
  const segment = segmentAt(verdict, reason.span);
  if (!segment?.argv[0]) return { subject: clip(record.typed, 80) };
  const words = leadingWords(segment.argv, reason);
  const subject = clip(words.map(quote).join(" "), 80);
  if (code === "network") return networkAdvice(segment, reason, subject);
  if (code !== "unknown-command" && code !== "unknown-argument") return { subject };

  // The reason came from something that the text does not show, such as a file on the disk or the user's own schema.
  if (!verdict.reasons.some((one) => one.code === code && one.span[0] === reason.span[0])) return { subject };

  const clears = (options: Options): boolean => passes(segment, classify(record.typed, { ...LENIENT, ...options }));
  if (clears({ allowChecks: true })) return { subject, line: '"allowChecks": true' };
  const prefix = words.join(" ");
  const isPlain = words.every((word) => quote(word) === word);
  const isBareInterpreter = words.length === 1 && INTERPRETER.test(prefix);
  const pattern = new RegExp(`^${prefix.replace(/\W/g, "\\$&")}(?: |$)`);
  return isPlain && !isBareInterpreter && clears({ extraSafe: [pattern] })
    ? { subject, line: listLine("allow", prefix) }
    : { subject };
}

/** Whether no reason is left against the segment, but for its redirects, which get advice of their own. */
function passes({ span: [start] }: Segment, verdict: Verdict): boolean {
  return verdict.reasons.every(({ code, span }) => code === "redirect" || segmentAt(verdict, span)?.span[0] !== start);
}

function pathAdvice({ access, tier, folder }: LogRecord, { code }: LoggedReason, path: string): Advice | undefined {
  // A search of a folder names no one file to make an exception of.
  if (code === "secret" && path !== folder) return { subject: path, line: listLine("secretPaths", `!${path}`) };
  const holder = access === undefined && extname(path) === "" ? path : dirname(path);
  if (code === "outside") return { subject: holder, line: listLine("readablePaths", holder) };
  const isWrite = access === "write" || code === "redirect";
  if (!isWrite || tier === "hard-deny" || !isAbsolute(path) || dirname(path) === folder) return undefined;
  return { subject: dirname(path), line: listLine("writablePaths", dirname(path)) };
}

/** Allows the one host or tool that was refused, and never the whole network. */
function networkAdvice({ actions }: Segment, { rule, span }: LoggedReason, subject: string): Advice {
  const action = actions.find((one) => one.kind === "network" && one.span[0] === span[0]);
  if (rule !== "unlisted-address" || action?.kind !== "network" || action.host === null) return { subject };
  return action.host === undefined
    ? { subject: action.tool, line: listLine("networkTools", action.tool) }
    : { subject: action.host, line: listLine("allowedHosts", action.host) };
}

/** The program with its subcommands, or all the words where the program alone would allow too much. */
function leadingWords(argv: string[], { code }: LoggedReason): string[] {
  const [program = "", first = "", second = ""] = argv;
  // The entry names one machine or container, since `ssh` alone would allow them all.
  const connection = CONNECTION.exec(argv.join(" "))?.[0];
  if (connection) return connection.split(" ");
  if (TAKES_A_NAME.test(first)) return SUBCOMMAND.test(second) ? argv.slice(0, 3) : argv;
  if (first === "-m" && INTERPRETER.test(program)) return argv.slice(0, 3);
  if (SUBCOMMAND.test(first)) return argv.slice(0, 2);
  return code === "unknown-argument" || INTERPRETER.test(program) ? argv : [program];
}
