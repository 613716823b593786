// Judges one call under the policy of the session's project.

import type { Action, DiskPolicy, Objection, Options, Verdict } from "../index.js";
import { excerpt } from "../model/finding.js";
import { alwaysQuote, quote } from "../model/quote.js";
import { ACCESSES, type Access, checkAccess } from "../node/check-path.js";
import type { DiskRule } from "../node/disk-policy.js";
import { fromHome } from "../node/folders.js";
import { policyFrom } from "../node/load.js";
import { resolve } from "../node/platform/path.js";
import { POSSIBLE_SECRET, possibleSecret } from "../node/rules/possible-secrets.js";
import { mayBeSecretVariable } from "../report/secrets/credentials.js";
import { searchPrints, searchWalk } from "../tools/search/rg.js";
import type { Call, CommandCall, FileCall } from "./call.js";
import { guardFileCheck, isPlanOrMemory } from "./own-files.js";
import type { LoadedSession } from "./session.js";
import { classifyIn, shellOf } from "./shells.js";

export function judge(call: Call, session: LoadedSession): Verdict {
  if (call.kind === "command") return judgeCommand(call, session);
  if (call.kind !== "search") return judgePaths([call.path], ACCESSES[call.kind], session, call);
  const access: Access = { kind: "read", access: "walk", walk: searchWalk(call), prints: searchPrints(call) };
  return judgePaths(call.paths?.length ? call.paths : ["."], access, session);
}

function judgePaths(paths: readonly string[], access: Access, session: LoadedSession, call?: FileCall): Verdict {
  const policy = policyAt(session.cwd, session, false, call);
  const verdicts = paths
    .flatMap((path) => possiblePaths(path, session))
    .map((path) => checkAccess(path, access, policy))
    .map((one) =>
      one.decision !== "allow" && !isSecretOrForbidden(one) && isPlanOrMemory(one.typed, session) ? allowed(one) : one,
    );
  const [first] = verdicts as [Verdict];
  const refused = verdicts.filter(({ decision }) => decision !== "allow");
  return (
    refused.find(isSecretOrForbidden) ??
    refused.find(({ reasons }) => reasons.some(({ rule }) => rule !== POSSIBLE_SECRET)) ??
    refused[0] ?? { ...first, segments: verdicts.flatMap(({ segments }) => segments) }
  );
}

function isSecretOrForbidden({ tier, reasons }: Verdict): boolean {
  return tier === "hard-deny" || reasons.some(({ code }) => code === "secret");
}

function allowed(verdict: Verdict): Verdict {
  return { ...verdict, decision: "allow", tier: "auto-allow", reasons: [], segments: [] };
}

/** A file tool may trim the path. It may drop `link/..` as text, or let the kernel follow the link. */
function possiblePaths(path: string, { cwd, settings }: LoadedSession): string[] {
  const spellings = [...new Set([path, path.trim() || path])].map((one) => fromHome(one, settings.home));
  return path.includes("..") ? spellings.flatMap((one) => [one, resolve(cwd, one)]) : spellings;
}

function judgeCommand(call: CommandCall, session: LoadedSession): Verdict {
  const cwd = resolve(session.cwd, call.cwd ?? ".");
  const line = typeof call.command === "string" ? call.command : lineOf(call.command);
  const policy = policyAt(cwd, session, false, line);
  const shell = shellOf(call);
  const verdict = classifyIn(shell, line, policy, session.env);
  if (verdict.decision !== "allow") return verdict;
  const usesVariables =
    line.includes("$") || verdict.segments.some(({ actions }) => actions.some(({ kind }) => kind === "reveal"));
  if (!usesVariables || session.host.runsResolved) return verdict;
  // Our own variables served to find secrets. But the shell may have others, so `sort $FLAGS` must pass without them.
  const bare = policyAt(cwd, session, true);
  // Asking git for the top folder still needs PATH.
  const diskPolicy = bare.diskPolicy && { ...bare.diskPolicy, printedFolders: policy.diskPolicy?.printedFolders };
  return classifyIn(shell, line, { ...bare, diskPolicy }, session.env);
}

/** The line that runs exactly these words. Without quotes, the first could be a keyword or an assignment. */
function lineOf([program, ...words]: readonly string[]): string {
  return program === undefined ? "" : [alwaysQuote(program), ...words.map(quote)].join(" ");
}

/** The session's policy for a call that starts in `cwd`. `source` is the file call or the command line. */
export function policyAt(
  cwd: string,
  session: LoadedSession,
  withoutVariables = false,
  source: FileCall | string = "",
): Options {
  const { settings, env, options, overlooks } = session;
  const checkGuardFiles = guardFileCheck(cwd, session, source);
  const check: DiskRule = (action, segment, disk) =>
    checkGuardFiles(action, segment, disk) ?? (withoutVariables ? secretInShellVariable(action) : undefined);
  const policy = policyFrom(
    settings,
    { ...options, cwd, env: { ...(withoutVariables ? { HOME: env.HOME } : env), PWD: cwd } },
    check,
  );
  const { diskPolicy } = policy;
  return overlooks && diskPolicy ? { ...policy, diskPolicy: overlooking(diskPolicy, overlooks) } : policy;
}

function overlooking(diskPolicy: DiskPolicy, overlooks: NonNullable<LoadedSession["overlooks"]>): DiskPolicy {
  return {
    paths: diskPolicy.paths,
    start(options) {
      const check = diskPolicy.start(options);
      return (action, segment) => {
        const objection = check(action, segment);
        return objection && overlooks(objection, action) ? undefined : objection;
      };
    },
  };
}

function secretInShellVariable(action: Action): Objection | undefined {
  if (action.kind !== "reveal" || !action.name || !mayBeSecretVariable(action.name)) return undefined;
  return possibleSecret(`${excerpt(action.name)} may hold a secret in the shell`);
}
