import { type AuditRecord, auditRecord, classify, createPolicy, explain, type Verdict } from "../index.js";
import { arrayOf, is, isBoolean, isFunction, isPath } from "../model/shape.js";
import { OPTION_NAMES, snapshot } from "../model/snapshot.js";
import { type LoadOptions, loadPolicy } from "../node/index.js";
import { defusePromise } from "../policy/callbacks.js";
import {
  handlerOf,
  isFitToApprove,
  lineToRun,
  questionFor,
  RUN_OPTION_NAMES,
  type RunOptions,
  splitOptions,
} from "./calls.js";
import { judgeFileTool } from "./file-tools.js";
import type { ExtensionHost, ToolCallContext } from "./types.js";

/** An audit record, with the tool that was called and what the person said. */
export interface PlanRecord extends AuditRecord {
  tool: string;
  /** Absent if nobody was asked. */
  approved?: boolean;
  /** True when the approval was given earlier in the session. */
  remembered?: true;
}

/** The options of `loadPolicy`, with `cwd` taken from pi unless it is set. `onAsk` is `prompt` unless it is set. */
export interface PlanModeOptions extends Omit<LoadOptions, "cwd" | "onDecision" | "onIgnored">, RunOptions {
  cwd?: string;
  /** Left out, `.plans`. */
  writablePaths?: readonly string[];
  /** The slash command that switches the mode on and off. Left out, `plan`. */
  command?: string;
  /** Whether the mode is on at the start. Left out, it is. */
  enabled?: boolean;
  /** Receives every decision, after the person's answer. If it throws, the call is blocked. */
  onDecision?: (record: PlanRecord) => void;
}

const CHOICES = { no: "No", once: "Yes, once", session: "Yes, for this session" };

/** Makes a pi extension that keeps the bash and file tools to the folder's policy. Malformed options throw a TypeError. */
export function planMode(options: PlanModeOptions = {}): (pi: ExtensionHost) => void {
  const names = [
    ...OPTION_NAMES,
    ...RUN_OPTION_NAMES,
    "secretPaths",
    "allowedHosts",
    "networkTools",
    "command",
    "enabled",
  ];
  const [run, own] = splitOptions(snapshot(options, names));
  const {
    command = "plan",
    enabled = true,
    onDecision = () => {},
    secretPaths = [],
    allowedHosts,
    networkTools,
    ...rest
  } = own;
  is("one word", (name) => typeof name === "string" && /^[\w-]+$/.test(name))(command, "options.command");
  isBoolean(enabled, "options.enabled");
  isFunction(onDecision, "options.onDecision");
  arrayOf(isPath)(secretPaths, "options.secretPaths");
  createPolicy(rest);
  const base = {
    ...rest,
    secretPaths,
    allowedHosts,
    networkTools,
    readablePaths: run.readablePaths,
    writablePaths: rest.writablePaths ?? [".plans"],
    allowNetwork: rest.allowNetwork ?? (run.confine ? false : undefined),
  };

  return (pi) => {
    let isOn = enabled;
    const approvals = new Set<string>();
    const warnings = new Set<string>();
    const showStatus = ({ ui }: ToolCallContext): void =>
      ui?.setStatus?.(`${command}-mode`, isOn ? command : undefined);

    async function answerTo(verdict: Verdict, tool: string, context: ToolCallContext): Promise<Partial<PlanRecord>> {
      if (run.onAsk === "block" || !context.hasUI || !isFitToApprove(verdict)) return {};
      // An approval covers what the person saw: the same call, refused for the same reasons.
      const key = JSON.stringify([tool, context.cwd, verdict.typed, verdict.resolved, verdict.reasons]);
      if (approvals.has(key)) return { approved: true, remembered: true };
      const [title, question] = [`Allow this ${tool} call?`, questionFor(verdict)];
      if (!context.ui?.select) return { approved: (await context.ui?.confirm(title, question)) === true };
      const choice = await context.ui.select(`${title}\n\n${question}`, Object.values(CHOICES));
      if (choice === CHOICES.session) approvals.add(key);
      return { approved: choice === CHOICES.once || choice === CHOICES.session };
    }

    const guard = handlerOf(async (event, context) => {
      const { toolName: tool, input } = event;
      const cwd = base.cwd ?? context.cwd;
      const onIgnored = (message: string): void => {
        if (!warnings.has(message)) context.ui?.notify?.(message, "warning");
        warnings.add(message);
      };
      // Loading for each call lets the user mend a policy file without a restart.
      const policy = { ...loadPolicy({ ...base, cwd, onIgnored }), cwd };
      const call = input as { command: string };
      const verdict = tool === "bash" ? classify(call.command, policy) : judgeFileTool(event, policy);
      if (!verdict) return null;
      const answer = await answerTo(verdict, tool, context);
      defusePromise(onDecision({ ...auditRecord(verdict), tool, ...answer }));
      if (verdict.decision !== "allow" && !answer.approved)
        return `${answer.approved === false ? "The user declined.\n" : ""}${explain(verdict)}`;
      if (tool === "bash") call.command = lineToRun(verdict, policy, run);
      return null;
    });

    pi.on("tool_call", async (event, context) => (isOn ? guard(event, context) : undefined));
    pi.on("session_start", (_, context) => {
      approvals.clear();
      showStatus(context);
    });
    pi.registerCommand(command, {
      description: `Switch ${command} mode on or off`,
      async handler(_, context) {
        isOn = !isOn;
        showStatus(context);
      },
    });
  };
}
