// Answers the event after a tool. Hosts show the output when a hook crashes or is late, so every failure withholds it.

import { redactorFor } from "../../guard/redact.js";
import { placeholderNamesIn } from "../../guard/redaction/placeholder.js";
import { isWithin } from "../../model/path.js";
import type { Environment } from "../../node/folders.js";
import { printable } from "../../report/printable.js";
import { OUTPUTS } from "../adapters/outputs.js";
import type { Fields } from "../common/fields.js";
import { mapTexts } from "../common/results.js";
import type { OutputProtocol, ToolResult } from "../host.js";
import type { Limits } from "../receive.js";
import { withinTime } from "../time-limit.js";
import { logOutput } from "./log.js";
import { takeQuestion } from "./questions.js";

interface Redaction {
  output: unknown;
  /** How many secrets of each name were replaced. */
  counts: Map<string, number>;
}

/** The reply that replaces or withholds a tool's output, or undefined to leave it as it is. It never rejects. */
export async function run(
  host: string,
  received: Promise<Fields>,
  env: Environment,
  limits: Limits,
): Promise<object | undefined> {
  const protocol = OUTPUTS[host] as OutputProtocol;
  let event: Fields | undefined;
  let result: ToolResult | undefined;
  try {
    event = await received;
    // Cursor runs Claude Code's hooks, with events of its own.
    if (typeof event.hook_event_name === "string" && !protocol.recognizes(event)) return undefined;
    result = protocol.read(event, env);
    const call = protocol.askedCall?.(event);
    if (call && (await takeQuestion(call, env).catch(() => false))) return undefined;
    const redaction = redactInTime(result, env, limits);
    if (!redaction) return undefined;
    const reply = protocol.replace({ ...result, output: redaction.output }, event);
    logOutput(host, result, { redacted: Object.fromEntries(redaction.counts) }, env);
    return reply;
  } catch (error) {
    const cause = printable((error as Error).message);
    logOutput(host, result, { cause }, env);
    const message = `The tool has run, but shell-verdict withheld its output, because it could not check it for secrets: ${cause}. The user can run "shell-verdict-hook doctor" to find the problem.`;
    try {
      return protocol.withhold(message, event);
    } catch {
      // The output is nested too deeply to be copied.
      return protocol.withhold(message);
    }
  }
}

function redactInTime(result: ToolResult, env: Environment, { milliseconds }: Limits): Redaction | undefined {
  try {
    return withinTime(() => redact(result, env), milliseconds);
  } catch (error) {
    const { code, syscall, name, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new Error("the check took too long");
    // Any other message could quote a secret, as that of a bad regular expression does.
    throw new Error(syscall ? message : `the check failed with ${code ?? name}`);
  }
}

function redact({ output, isCommand, cwd, sessionFolder }: ToolResult, env: Environment): Redaction | undefined {
  // A command that ran in another project can print the secrets of that one.
  const folders = isWithin(cwd, sessionFolder) ? [sessionFolder] : [sessionFolder, cwd];
  const redactors = folders.map((folder) => redactorFor({ folder, env }));
  const counts = new Map<string, number>();
  const count = (text: string, step: number): void => {
    for (const name of placeholderNamesIn(text)) counts.set(name, (counts.get(name) ?? 0) + step);
  };
  let isChanged = false;
  const redacted = mapTexts(output, (text) => {
    const clean = redactors.reduce((rest, redactor) => redactor(rest, isCommand ? "command" : "other"), text);
    if (clean === text) return text;
    isChanged = true;
    count(clean, 1);
    // A name in a placeholder that the tool itself printed is part of the output, and stays out of the log.
    count(text, -1);
    return clean;
  });
  return isChanged ? { output: redacted, counts: new Map([...counts].filter(([, times]) => times > 0)) } : undefined;
}
