// The entry point `shell-verdict/guard`: what the hook does, for anyone who builds an agent.

import { defusePromise } from "../decide/callbacks.js";
import { cannotCheck } from "../guard/answer.js";
import type { Answer, Call } from "../guard/call.js";
import { checkCalls, ignoredSettingsOnce } from "../guard/check.js";
import { redactorFor } from "../guard/redact.js";
import { suggestionFor } from "../guard/suggestion.js";
import { auditRecord } from "../index.js";
import { fields, isBoolean, isFunction, isPath, isString, oneOf } from "../model/shape.js";
import { snapshot } from "../model/snapshot.js";
import { checkLoadOptions, LOAD_OPTION_NAMES, type LoadOptions } from "../node/load.js";
import { resolve } from "../node/platform/path.js";
import { HOSTS } from "./adapters/index.js";
import { profileOf } from "./profile.js";

export type { Answer, Call, CommandCall, Edit, FileCall, SearchCall, Suggestion } from "../guard/call.js";

/** The options of `loadPolicy`, and those that say which agent runs in which mode. */
export interface GuardOptions extends LoadOptions {
  /** The agent whose folders and permission rules apply, by the name that `shell-verdict-hook install` takes. */
  host?: string;
  /** Defaults to `assist`, unless a policy file or `SHELL_VERDICT_MODE` says `read-only`. `assist` cannot undo that. */
  mode?: "assist" | "read-only";
}

/** What may change from one call to the next. */
export interface CallContext {
  /** True while the agent is in its plan mode. */
  plan?: boolean;
  /** False when no person can be asked, which turns `ask` into `deny`. Defaults to true. */
  canAsk?: boolean;
}

export interface Guard {
  /** Answers one call, and reads the policy files anew for it. A malformed call is refused; only a malformed context throws. */
  check(call: Call, context?: CallContext): Answer;
  /** Replaces the secrets in a tool's output, and reads them anew for it. If it throws, withhold the output. */
  redact(text: string): string;
}

const isContext = fields({ plan: isBoolean, canAsk: isBoolean });

/** Makes the guard for one project. Malformed options throw a TypeError. */
export function createGuard(given: GuardOptions): Guard {
  const {
    cwd: folder,
    env = process.env,
    host: name,
    mode = "assist",
    onDecision = () => {},
    onIgnored = (message: string): void => process.emitWarning(message),
    ...options
  } = snapshot(given, [...LOAD_OPTION_NAMES, "host", "mode"]);
  isPath(folder, "options.cwd");
  if (name !== undefined) oneOf(HOSTS.map((host) => host.name))(name, "options.host");
  oneOf(["assist", "read-only"])(mode, "options.mode");
  isFunction(onIgnored, "options.onIgnored");
  checkLoadOptions({ ...options, env, onDecision });

  const cwd = resolve(folder);
  const adapter = HOSTS.find((one) => one.name === name);
  const host = profileOf(adapter, { env, cwd, folder: cwd, event: {}, input: {} });
  const newWarning = ignoredSettingsOnce();
  return {
    redact(text) {
      isString(text, "text");
      return redactorFor({ folder: cwd, env, options })(text, "command");
    },
    check(call, context = {}) {
      isContext(context, "context");
      const { plan: isPlanning = false, canAsk = true } = context;
      const session = { folder: cwd, cwd, env, options, host, isReadOnly: mode === "read-only", isPlanning, canAsk };
      const outcome = checkCalls(() => [call], session);
      const { answer, settings, isReadOnly } = outcome;
      try {
        const warning = newWarning(settings);
        if (warning) onIgnored(warning);
        if (answer.verdict) defusePromise(onDecision(auditRecord(answer.verdict)));
        const suggestion = suggestionFor([call], outcome, session);
        return suggestion ? { ...answer, suggestion } : answer;
      } catch (error) {
        const cause = `a callback failed: ${error instanceof Error ? error.message : "it gave no message"}`;
        return answer.decision === "deny" ? answer : cannotCheck(cause, { isReadOnly, isPlanning, canAsk });
      }
    },
  };
}
