// From a request to a verdict, under the policy of the session's project.
import { resolve } from "node:path";
import { classify, type Options, type Reason, type Verdict } from "../index.js";
import type { Action, Objection } from "../model/action.js";
import { excerpt } from "../model/finding.js";
import { quote } from "../model/quote.js";
import { checkPath } from "../node/check-path.js";
import { fromHome, type Settings } from "../node/config/settings.js";
import { policyFrom } from "../node/load.js";
import { mayHoldSecret } from "../node/rules/reveals.js";
import { onlyReadsUnlisted } from "./answer.js";
import type { Call, CommandRequest, Environment, Request } from "./host.js";
import { isPlanFile, ownFilesOf, reaches } from "./own-files.js";
import { mayConcern } from "./rules/concerns.js";
import { type HostRules, merged } from "./rules/host-rules.js";

/** Everything that a verdict depends on, besides the request. */
export interface Session {
  call: Call;
  settings: Settings;
  env: Environment;
  isReadOnly: boolean;
}

/** The verdict on one request. */
export function judge(request: Request, session: Session): Verdict {
  const { call, settings } = session;
  if (request.kind === "command") return judgeCommand(request, session);
  const policy = policyAt(call.cwd, session);
  if (request.kind === "search") {
    const paths = request.paths.flatMap((path) => readingsOf(path, session));
    return classify(
      ["rg", ...request.flags, "-e", "PATTERN", "--", ...(paths.length > 0 ? paths : ["."])].map(quote).join(" "),
      policy,
    );
  }
  const refused = readingsOf(request.path, session)
    .map((path) => checkPath(path, request.kind, policy))
    .filter((one) => one.decision !== "allow" && (isGrave(one) || !isPlanFile(one.typed, call, settings)));
  const allowed = {
    decision: "allow",
    tier: "auto-allow",
    typed: request.path,
    resolved: request.path,
    exact: true,
  } as const;
  return refused.find(isGrave) ?? refused[0] ?? { ...allowed, reasons: [], segments: [] };
}

/** Whether one of the host's own rules may be about a command that the verdict allows. */
export function isRuledOn(
  rules: HostRules[],
  { folder = "." }: CommandRequest,
  verdict: Verdict,
  session: Session,
): boolean {
  const policy = (): Options => policyAt(resolve(session.call.cwd, folder), session);
  return mayConcern(merged(rules), verdict, policy, session.settings);
}

function isGrave({ tier, reasons }: Verdict): boolean {
  return tier === "hard-deny" || reasons.some(({ code }) => code === "secret");
}

/** A file tool may trim the path. It may drop `link/..` as text, or let the kernel follow the link. */
function readingsOf(path: string, { call, settings }: Session): string[] {
  const spellings = [...new Set([path, path.trim() || path])].map((one) => fromHome(one, settings.home));
  return path.includes("..") ? spellings.flatMap((one) => [one, resolve(call.cwd, one)]) : spellings;
}

function judgeCommand({ command, folder = ".", isForeign }: CommandRequest, session: Session): Verdict {
  const cwd = resolve(session.call.cwd, folder);
  const verdict = classify(command, policyAt(cwd, session));
  if (verdict.decision !== "allow" && !onlyReadsUnlisted(verdict)) return verdict;
  if (isForeign) {
    const reason: Reason = { code: "unsupported", message: "only bash and zsh can be proved read-only", span: [0, 0] };
    return { ...verdict, decision: "ask", tier: "standard-prompt", reasons: [reason] };
  }
  const usesVariables =
    command.includes("$") || verdict.segments.some(({ actions }) => actions.some(({ kind }) => kind === "reveal"));
  // The hook's variables served to find secrets. But the shell may have others, so `sort $FLAGS` must pass without them.
  return usesVariables ? classify(command, policyAt(cwd, session, true)) : verdict;
}

function policyAt(cwd: string, { settings, env, isReadOnly }: Session, withoutVariables = false): Options {
  let own: string[] | undefined;
  const checkAction = (action: Action): Objection | undefined => {
    if (action.kind === "write") {
      own ??= ownFilesOf(settings, env);
      if (!reaches(own, action, cwd, settings)) return undefined;
      const message = "this could change the hook's settings or its log, which only the user may do";
      return { message, rule: "hook-file", ...(!isReadOnly && { decision: "ask", code: "outside" }) };
    }
    if (withoutVariables && action.kind === "reveal" && action.name && mayHoldSecret(action.name))
      return {
        decision: "ask",
        code: "unresolvable",
        message: `${excerpt(action.name)} may hold a secret in the shell`,
      };
    return undefined;
  };
  return policyFrom(settings, {
    cwd,
    env: { ...(withoutVariables ? { HOME: env.HOME } : env), PWD: cwd },
    checkAction,
  });
}
