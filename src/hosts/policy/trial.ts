// Puts a command to the guard for a person to see. Nothing is run or logged.
import type { CommandCall } from "../../guard/call.js";
import { checkCalls, type Outcome } from "../../guard/check.js";
import { redactorFor } from "../../guard/redact.js";
import type { Session } from "../../guard/session.js";
import { auditRecord, classify, type Reason, type Verdict } from "../../index.js";
import type { Settings } from "../../node/config/settings.js";
import type { Environment } from "../../node/folders.js";
import type { Host } from "../host.js";
import { profileOf } from "../profile.js";

/** Where and how a command is tried. */
export interface Trial {
  cwd: string;
  env: Environment;
  host?: Host;
  isPlanning?: boolean;
  shell?: CommandCall["shell"];
}

/** What a subcommand prints, and its exit status. */
export interface Printout {
  lines: string[];
  status: 0 | 1;
}

/** The guard's answer. `settings` stand in for the policy files. */
export function tryCommand(command: string, trial: Trial, settings?: Settings): Outcome {
  return checkCalls(
    () => [{ kind: "command", command, shell: trial.shell }],
    sessionOf(trial),
    settings && (() => settings),
  );
}

export function sessionOf(trial: Trial): Session {
  const { cwd, env, isPlanning = false } = trial;
  const host = profileOf(trial.host, { env, cwd, folder: cwd, event: {}, input: {} }, [__dirname]);
  return { folder: cwd, cwd, env, options: {}, host, isReadOnly: false, isPlanning, canAsk: true };
}

/** Makes a function that hides the secrets in a text: this machine's own, and whatever looks like one. */
export function secretHider({ cwd, env }: Trial): (text: string) => string {
  const redact = redactorFor({ folder: cwd, env, options: { redactOutput: true } });
  return (text) => auditRecord({ ...classify(""), typed: redact(text, "other") }).typed;
}

/** The verdict's reasons without secrets. */
export function shownReasons(verdict: Verdict | undefined, hide: (text: string) => string): Omit<Reason, "span">[] {
  if (!verdict) return [];
  const shown = hide(verdict.typed);
  // A quotation may be a clipped piece of a secret, which nothing would recognise.
  const clean = (text: string): string =>
    hide(
      text.replace(/`([^`]*)`/g, (all, inner) => (shown === verdict.typed || shown.includes(inner) ? all : "`***`")),
    );
  return auditRecord(verdict).reasons.map(({ code, rule, message, hint }) => ({
    code,
    rule: rule && hide(rule),
    message: clean(message),
    hint: hint && clean(hint),
  }));
}
