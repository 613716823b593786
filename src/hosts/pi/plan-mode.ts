import { defusePromise } from "../../decide/callbacks.js";
import type { Call, Suggestion } from "../../guard/call.js";
import { checkCalls, ignoredSettingsOnce, type Outcome } from "../../guard/check.js";
import { redactorFor } from "../../guard/redact.js";
import { placeholdersIn } from "../../guard/redaction/placeholder.js";
import { isRedactionOn } from "../../guard/redaction/settings.js";
import { PLACEHOLDER_RULE } from "../../guard/redaction/written-back.js";
import type { HostProfile, Session } from "../../guard/session.js";
import { suggestionFor } from "../../guard/suggestion.js";
import { type AuditRecord, auditRecord, type Verdict } from "../../index.js";
import { is, isBoolean, isFunction, isPath } from "../../model/shape.js";
import { snapshot } from "../../model/snapshot.js";
import { checkLoadOptions, LOAD_OPTION_NAMES, type LoadOptions, policyFrom } from "../../node/load.js";
import { join, resolve } from "../../node/platform/path.js";
import { POSSIBLE_SECRET } from "../../node/rules/possible-secrets.js";
import { sharedSkills } from "../common/folders.js";
import { ALWAYS_ALLOW, acceptOffer, describeOffer, type Offer } from "./always-allow.js";
import {
  declined,
  handlerOf,
  lineToRun,
  questionFor,
  RUN_OPTION_NAMES,
  type RunOptions,
  splitOptions,
  USE_BASH,
} from "./calls.js";
import { fileCalls, isFileTool } from "./file-tools.js";
import { agentFolderOf, savedOutputOf } from "./folders.js";
import { redactResult } from "./results.js";
import type { ExtensionHost, ToolCallContext, ToolCallEvent } from "./types.js";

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
  /** Defaults to `.plans`. */
  writablePaths?: readonly string[];
  /** The slash command that switches the mode on and off. Defaults to `plan`. */
  command?: string;
  /** Whether the mode is on at the start. Defaults to true. */
  enabled?: boolean;
  /** Receives every decision, after the person's answer. If it throws, the call is blocked. */
  onDecision?: (record: PlanRecord) => void;
}

const CHOICES = { no: "No", once: "Yes, once", session: "Yes, for this session" };

/** An outcome, and a function that finds the rule for it. Only a prompt needs that. */
interface Checked extends Outcome {
  suggest(): Suggestion | undefined;
}

const isChecked = (tool: string): boolean => tool === "bash" || tool === "powershell" || isFileTool(tool);

function onlyMightShowSecret({ decision, reasons }: Verdict): boolean {
  return decision === "ask" && reasons.length > 0 && reasons.every(({ rule }) => rule === POSSIBLE_SECRET);
}

/** Makes a pi extension that holds the bash and file tools to the folder's policy. Malformed options throw a TypeError. */
export function planMode(options: PlanModeOptions = {}): (pi: ExtensionHost) => void {
  const [run, own] = splitOptions(snapshot(options, [...LOAD_OPTION_NAMES, ...RUN_OPTION_NAMES, "command", "enabled"]));
  const { cwd: folder, env = process.env, command = "plan", enabled = true, onDecision = () => {}, ...rest } = own;
  if (folder !== undefined) isPath(folder, "options.cwd");
  is("one word", (name) => typeof name === "string" && /^[\w-]+$/.test(name))(command, "options.command");
  isBoolean(enabled, "options.enabled");
  isFunction(onDecision, "options.onDecision");
  checkLoadOptions({ ...rest, env });
  const base = {
    ...rest,
    readablePaths: run.readablePaths,
    writablePaths: rest.writablePaths ?? [".plans"],
    allowNetwork: rest.allowNetwork ?? (run.confine ? false : undefined),
  };

  return (pi) => {
    let isOn = enabled;
    const approvals = new Set<string>();
    const approvedCalls = new Set<string>();
    const savedOutput = new Set<string>();
    const host: HostProfile = {
      runsResolved: true,
      userFolders: () => [join(agentFolderOf(env), "skills"), sharedSkills(env)],
      ownPaths: () => [...savedOutput],
    };
    const newWarning = ignoredSettingsOnce();
    const showStatus = ({ ui }: ToolCallContext): void =>
      ui?.setStatus?.(`${command}-mode`, isOn ? command : undefined);

    async function askPerson(
      verdict: Verdict,
      tool: string,
      context: ToolCallContext,
      { suggest, settings }: Checked,
    ): Promise<Partial<PlanRecord>> {
      // An approval covers what the person saw: the same call, refused for the same reasons.
      const key = JSON.stringify([tool, context.cwd, verdict.typed, verdict.resolved, verdict.reasons]);
      if (approvals.has(key)) return { approved: true, remembered: true };
      const [title, question] = [`Allow this ${tool} call?`, questionFor(verdict)];
      if (!context.ui?.select) return { approved: (await context.ui?.confirm(title, question)) === true };
      const rule = suggest();
      const offer: Offer | undefined = rule && settings && { rule, file: settings.userFile };
      const text = [title, question, ...(offer ? [describeOffer(offer)] : [])].join("\n\n");
      const choice = await context.ui.select(text, [...Object.values(CHOICES), ...(offer ? [ALWAYS_ALLOW] : [])]);
      if (choice === CHOICES.session) approvals.add(key);
      if (choice === ALWAYS_ALLOW && offer) acceptOffer(offer, context);
      return { approved: choice === CHOICES.once || choice === CHOICES.session || choice === ALWAYS_ALLOW };
    }

    function check({ toolName: tool, input }: ToolCallEvent, context: ToolCallContext, isReadOnly: boolean): Checked {
      const cwd = resolve(folder ?? context.cwd);
      const calls = (): Call[] =>
        isFileTool(tool)
          ? fileCalls(tool, input, cwd)
          : [
              {
                kind: "command",
                command: (input as { command: string }).command,
                shell: tool === "bash" ? tool : "powershell",
              },
            ];
      const session: Session = {
        folder: cwd,
        cwd,
        env,
        options: base,
        host,
        isReadOnly,
        isPlanning: false,
        canAsk: run.onAsk !== "block" && context.hasUI === true,
      };
      const outcome = checkCalls(calls, session);
      return { ...outcome, suggest: () => suggestionFor(calls(), outcome, session) };
    }

    const guard = handlerOf(async (event, context) => {
      const { toolName: tool, toolCallId, input } = event;
      if (!isChecked(tool)) return null;
      // Only bash can be confined.
      if (tool === "powershell" && run.confine) return USE_BASH;
      const cwd = resolve(folder ?? context.cwd);
      const call = input as { command: string };
      // pi has no rules of its own, so the session is read-only. It runs the line that was judged.
      const checked = check(event, context, true);
      const { answer, settings } = checked;
      const { verdict } = answer;
      if (!verdict || !settings) return answer.reason;
      const decision = onlyMightShowSecret(verdict) && isRedactionOn(settings.config, base) ? "allow" : answer.decision;
      const warning = newWarning(settings);
      if (warning) context.ui?.notify?.(warning, "warning");
      const reply = decision === "ask" ? await askPerson(verdict, tool, context, checked) : {};
      defusePromise(onDecision({ ...auditRecord(verdict), tool, ...reply }));
      if (decision !== "allow" && !reply.approved) return decision === "ask" ? declined(verdict) : answer.reason;
      if (tool === "bash")
        call.command = lineToRun(verdict, () => ({ ...policyFrom(settings, { ...base, cwd, env }), cwd }), run);
      if (reply.approved && toolCallId !== undefined) approvedCalls.add(toolCallId);
      return null;
    });

    // Output is redacted while the mode is off too, so its placeholders must not be written back then either.
    const guardPlaceholders = handlerOf(async (event, context) => {
      const { verdict, reason } = check(event, context, false).answer;
      return !verdict || verdict.reasons.some(({ rule }) => rule === PLACEHOLDER_RULE) ? reason : null;
    });

    pi.on("tool_call", async (event, context) => {
      // Some providers use an id again, and a call that another extension blocked has no result.
      approvedCalls.delete(event.toolCallId ?? "");
      if (isOn) return guard(event, context);
      const hasPlaceholder = isChecked(event.toolName) && placeholdersIn(JSON.stringify(event.input)).size > 0;
      return hasPlaceholder ? guardPlaceholders(event, context) : undefined;
    });
    pi.on("tool_result", (event, context) => {
      const file = savedOutputOf(event, env);
      if (file) savedOutput.add(file);
      return approvedCalls.delete(event.toolCallId ?? "")
        ? undefined
        : redactResult(event, redactorFor({ folder: resolve(folder ?? context.cwd), env, options: base }), context);
    });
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
