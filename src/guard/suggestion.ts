// Finds the narrowest piece of a policy file that would allow a call.

import type { Action, Reason, ReasonCode, Segment, Verdict } from "../index.js";
import { isWithin } from "../model/path.js";
import { targetAt } from "../node/disk/files.js";
import { isGlob, unescaped } from "../node/disk/glob.js";
import { realPath } from "../node/disk/locate.js";
import { fromHome } from "../node/folders.js";
import { checkLoadOptions } from "../node/load.js";
import { nativePath, portablePath } from "../node/platform/index.js";
import { dirname, joinPath, relative, resolve } from "../node/platform/path.js";
import { findSecrets } from "../report/find-secrets.js";
import type { Call, Suggestion } from "./call.js";
import { checkCalls, type Outcome } from "./check.js";
import { exactEntryFor } from "./exact-entry.js";
import { cmdletNamed } from "./powershell/cmdlets.js";
import { redactorFor } from "./redact.js";
import type { Session } from "./session.js";

/** No rule is offered for these, so that one click cannot unprotect a secret or undo a rule. */
const NEVER_LIFTED: readonly ReasonCode[] = ["secret", "loss", "destructive", "redirect", "denied", "internal"];
const LISTS = ["allow", "readablePaths", "allowedHosts", "networkTools"] as const;
// One objection can hide another, as an unknown flag hides the host that `curl` would contact.
const MAX_ROUNDS = 4;

/**
 * The rule that turns `outcome`, which `checkCalls` gave for these calls, into `allow`. It has been tried on them.
 * That takes further checks, so the hook does not ask for it. It never throws.
 */
export function suggestionFor(calls: readonly Call[], outcome: Outcome, session: Session): Suggestion | undefined {
  try {
    const suggestion = search(calls, outcome, session);
    return suggestion && !mayHoldSecret(suggestion, calls, session) ? suggestion : undefined;
  } catch {
    // A path that cannot be followed, or a text that a policy file cannot hold, has no rule.
    return undefined;
  }
}

function search(calls: readonly Call[], first: Outcome, session: Session): Suggestion | undefined {
  let suggestion: Suggestion = {};
  let outcome = first;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { answer, call, settings } = outcome;
    const { verdict } = answer;
    if (!call || !settings || verdict?.decision !== "ask") return undefined;
    if (verdict.reasons.some(({ code }) => NEVER_LIFTED.includes(code))) return undefined;
    const place = { ...settings, cwd: resolve(session.cwd, (call.kind === "command" && call.cwd) || ".") };
    const wider = verdict.reasons.map((reason) => ruleFor(reason, call, verdict, place)).reduce(joined, suggestion);
    if (JSON.stringify(wider) === JSON.stringify(suggestion)) return undefined;
    suggestion = wider;
    checkLoadOptions(suggestion);
    const { options } = session;
    // Where the caller says false, a policy file cannot say true.
    if (suggestion.allowChecks && options.allowChecks === false) return undefined;
    const lists = LISTS.map((name) => [name, [...(options[name] ?? []), ...(suggestion[name] ?? [])]]);
    const tried = { ...options, ...suggestion, ...Object.fromEntries(lists) };
    outcome = checkCalls(() => calls, { ...session, options: tried });
    if (outcome.answer.decision === "allow") return withoutInnerPaths(suggestion);
  }
  return undefined;
}

interface Place {
  project: string;
  cwd: string;
  home: string;
}

function ruleFor(reason: Reason, call: Call, { segments }: Verdict, place: Place): Suggestion {
  const { code, rule, span } = reason;
  const actions = segments.flatMap((segment) => segment.actions).filter((action) => action.span[0] === span[0]);
  if (code === "outside") {
    const paths =
      call.kind === "command" ? actions.flatMap(pathsOf) : call.kind === "search" ? (call.paths ?? []) : [call.path];
    return { readablePaths: paths.flatMap((path) => readablePath(path, place)) };
  }
  if (code === "network") return rule === "unlisted-address" ? actions.map(networkRule).reduce(joined, {}) : {};
  if (code !== "unknown-command" && code !== "unknown-argument") return {};
  // An entry for `npm ls` would skip the check of `.npmrc`, and so approve whatever that file runs.
  if (rule?.startsWith("loads-")) return {};
  const segment = innermostAt(segments, span[0]);
  // `ssh build deploy` would need an entry for `deploy`, which would allow that on this machine too.
  if (segment?.actions.some(({ remote }) => remote)) return {};
  // `ForEach-Object Delete` does whatever is piped into it.
  if (cmdletNamed(segment?.argv[0] ?? "")?.role === "unknown") return {};
  const entry = segment && exactEntryFor(segment);
  if (entry) return { allow: [entry] };
  return segment?.actions.some((action) => action.kind === "load" && action.byCheck) ? { allowChecks: true } : {};
}

function innermostAt(segments: readonly Segment[], index: number): Segment | undefined {
  return segments.filter(({ span }) => span[0] <= index && index < span[1]).sort((a, b) => b.span[0] - a.span[0])[0];
}

/** What an action reads. For a glob, that is the folder above its first wildcard. */
function pathsOf(action: Action): string[] {
  if (action.kind !== "read" && action.kind !== "load") return [];
  const bounds = (action.bounds ?? []).map((bound) => fixedStart(bound.kind === "glob" ? bound.pattern : bound.root));
  return (action.path === null ? bounds : [action.path]).flatMap((path) =>
    (action.directories ?? ["."]).map((folder) => joinPath(folder || ".", path)),
  );
}

function fixedStart(pattern: string): string {
  return isGlob(pattern) ? fixedStart(dirname(pattern)) : unescaped(pattern);
}

function readablePath(path: string, { cwd, home, project }: Place): string[] {
  const real = realPath(resolve(cwd, fromHome(path, home)));
  // A look at ~/.ssh or ~/.claude/projects is no reason to open all of it.
  const isSettingsFolder = isWithin(real, home) && relative(home, real)[0] === "." && !targetAt(real)?.isFile();
  return isSettingsFolder || isWithin(home, real) || isWithin(real, project) ? [] : [nativePath(real)];
}

function networkRule(action: Action): Suggestion {
  if (action.kind !== "network" || action.host === null) return {};
  return action.host === undefined ? { networkTools: [action.tool] } : { allowedHosts: [action.host] };
}

/** Both suggestions as one, without repeats or empty lists. */
function joined(one: Suggestion, other: Suggestion): Suggestion {
  const lists = LISTS.flatMap((name) => {
    const items = [...(one[name] ?? []), ...(other[name] ?? [])];
    return items.length > 0 ? [[name, [...new Map(items.map((item) => [JSON.stringify(item), item])).values()]]] : [];
  });
  return { ...Object.fromEntries(lists), ...((one.allowChecks || other.allowChecks) && { allowChecks: true }) };
}

function withoutInnerPaths(suggestion: Suggestion): Suggestion {
  const readablePaths = suggestion.readablePaths?.filter(
    (path, _, all) => !all.some((folder) => folder !== path && isWithin(portablePath(path), portablePath(folder))),
  );
  return readablePaths ? { ...suggestion, readablePaths } : suggestion;
}

/** The commands count too, because a rule may respell a secret: `curl https://TOKEN.example.com` gives it in lower case. */
function mayHoldSecret(suggestion: Suggestion, calls: readonly Call[], { folder, env, options }: Session): boolean {
  const items = LISTS.flatMap((name) => suggestion[name] ?? []);
  const redact = redactorFor({ folder, env, options: { ...options, redactOutput: true } });
  return [
    ...items.map((item) => (typeof item === "string" ? item : item.command)),
    ...calls.flatMap((call) => (call.kind === "command" ? [[call.command].flat().join(" ")] : [])),
  ].some((text) => findSecrets(text).length > 0 || redact(text, "command") !== text);
}
