// Judges a line in its own shell, and looks for stops in the text that it hands to PowerShell or cmd.exe.
import { classify, type Options, type Reason, type Segment, type Verdict } from "../index.js";
import type { Span } from "../model/span.js";
import type { Environment } from "../node/folders.js";
import type { CommandCall } from "./call.js";
import { classifyPowerShell } from "./powershell/index.js";

type Shell = NonNullable<CommandCall["shell"]>;

const STOPS: readonly Reason["code"][] = ["secret", "denied", "loss"];
const STARTS_SHELL = /(?:^|[\\/])(cmd|findstr|pwsh|powershell|Invoke-Expression|Start-Process)(?:\.exe)?$/i;
const CMD_PREFIX = /((?:^|[&(]) *)(@(?=[a-z])|if +(?:not +)?(?:exist|defined) +(?:"[^"&]*"|[^\s"&(;]+) )/gim;
// Each level reads the text again.
const DEEPEST = 3;
// Each may walk the whole tree.
const MAX_FILES = 16;

/** An array runs without a shell, and is judged as the bash line that has just its words. */
export function shellOf({ command, shell = "bash" }: CommandCall): Shell {
  return typeof command === "string" ? shell : "bash";
}

/** The verdict on a line. `env` has the shell's variables, the secret ones included. */
export function classifyIn(shell: Shell, line: string, policy: Options, env: Environment, depth = 0): Verdict {
  if (shell === "other") {
    const bare = withoutCmdPrefixes(line);
    const asBash = { ...classifyIn("bash", bare, policy, env, depth), typed: line };
    const message = "only commands for bash, zsh and PowerShell can be checked";
    const hint =
      "No command for this shell counts as read-only. Use the file tools, or a tool for one of those shells.";
    const reasons: Reason[] = [{ code: "unsupported", message, hint, span: [0, 0] }];
    const unapproved: Verdict =
      asBash.decision === "allow" ? { ...asBash, decision: "ask", tier: "standard-prompt", reasons } : asBash;
    const hasStop = asBash.reasons.some(({ code }) => STOPS.includes(code));
    return hasStop
      ? unapproved
      : withStops(unapproved, classifyIn("powershell", fromCmd(bare), policy, env, depth), [0, 0]);
  }
  const verdict = shell === "bash" ? classify(line, policy) : classifyPowerShell(line, policy, env);
  return verdict.segments.reduce((sum, segment) => {
    const inner = depth < DEEPEST ? scriptIn(segment) : undefined;
    return inner ? withStops(sum, classifyIn(...inner, policy, env, depth + 1), segment.span) : sum;
  }, verdict);
}

/** Puts blanks in place of cmd.exe's `@` and `if exist FILE`, which stand before a command. */
function withoutCmdPrefixes(line: string): string {
  return line.replace(CMD_PREFIX, (_, before: string, prefix: string) => before + " ".repeat(prefix.length));
}

/** cmd.exe's `type`, `del` and `rd` are aliases in PowerShell too. Only variables are spelled differently. */
function fromCmd(line: string): string {
  return line
    .replaceAll("'", " ")
    .replace(/%(\w+)%/g, (_, name: string) => `\${env:${name}}`)
    .replace(/((?:^|[&(]) *)set +(\w+)(?= *(?:$|[&|)]))/gim, "$1Get-Item Env:$2*");
}

/** The text that a command hands to PowerShell or cmd.exe. */
function scriptIn({ argv }: Segment): [Shell, string] | undefined {
  const program = STARTS_SHELL.exec(argv[0] ?? "")?.[1]?.toLowerCase();
  if (program === undefined) return undefined;
  const words = argv.slice(1);
  const after = (flag: RegExp): string[] => words.slice(words.findIndex((word) => flag.test(word)) + 1);
  if (program === "cmd") return ["other", after(/^\/+[ck]$/i).join(" ")];
  if (program === "findstr") return ["powershell", fromFindstr(words)];
  if (program === "start-process")
    return ["powershell", words.filter((word) => !/^-[A-Z][a-z]\w+$/.test(word)).join(" ")];
  const encoded = after(/^[-/]e(?:c|n\w*)?$/i);
  if (encoded.length < words.length) return ["powershell", Buffer.from(encoded[0] ?? "", "base64").toString("utf16le")];
  return [
    "powershell",
    after(/^[-/]c(?:om\w*)?$/i)
      .join(" ")
      .replace(/^(?:-[a-z]+ (?:(?:Bypass|Unrestricted|RemoteSigned) )?)+/i, ""),
  ];
}

/** `findstr /s KEY *` as the same search with cmdlets. Without `/c:`, each word of the pattern is one of its own. */
function fromFindstr(words: readonly string[]): string {
  const has = (letter: string): boolean =>
    words.some((word) => /^\/[a-z]+$/i.test(word) && word.toLowerCase().includes(letter));
  const list = (texts: readonly string[]): string => texts.map((text) => `'${text.replaceAll("'", "''")}'`).join(",");
  const patterns = words.flatMap((word) => /^\/c:(.*)/is.exec(word)?.[1] ?? []);
  const files = words.filter((word) => word[0] !== "/").slice(0, MAX_FILES);
  if (patterns.length === 0) patterns.push(...(files.shift()?.split(" ") ?? []));
  if (files.length === 0 || has("m")) return "";
  const search = `Select-String ${list(patterns)}${has("v") ? " -NotMatch" : ""}`;
  return has("s") ? `Get-ChildItem -Recurse ${list(files)} | ${search}` : `${search} ${list(files)}`;
}

/** The verdict, with the secrets, denials and losses that another reading has found. */
function withStops(verdict: Verdict, other: Verdict, span: Span): Verdict {
  const stops = other.reasons.filter(({ code }) => STOPS.includes(code)).map((reason) => ({ ...reason, span }));
  if (stops.length === 0) return verdict;
  const reasons = [...stops, ...verdict.reasons];
  if (other.tier === "hard-deny") return { ...verdict, decision: "deny", tier: other.tier, reasons };
  return verdict.decision === "allow"
    ? { ...verdict, decision: "ask", tier: "standard-prompt", reasons }
    : { ...verdict, reasons };
}
