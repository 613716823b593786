// Whether one of the host's rules may be about a call that is allowed.

import type { Action, Options, Segment, Verdict } from "../../index.js";
import type { ReadAction } from "../../model/action.js";
import type { Settings } from "../../node/config/settings.js";
import { policyFrom } from "../../node/load.js";
import { basename, dirname } from "../../node/platform/path.js";
import { DEPENDENCY_FOLDERS } from "../../node/secret-paths.js";
import type { Call } from "../call.js";
import { classifyIn, shellOf } from "../shells.js";
import type { HostRules } from "./rules.js";
import { globMatches, loadedBy, treesListedBy } from "./unnamed-reads.js";
import { commandTest } from "./wildcards.js";

type Rules = Required<HostRules>;
type Check = (action: Action, segment: Segment) => boolean;

// Their actions say what they list, but not that they go on into its folders.
const LISTS_TREES = /^(?:find|bfs|fd|fdfind|tree|du|rg|ag|git)$/;
const RECURSIVE_FLAG = /^(?:-[a-zA-Z1]*R|--rec|--tree)/;
const RECURSIVE_PARAMETER = /^-(?:r|s|de)/i;
// These do the work of a host's search tool.
const SEARCH_COMMANDS = ["grep", "egrep", "fgrep", "zgrep", "ugrep", "rg", "ag", "ack", "git grep", "Select-String"];
const BELOW = { access: "walk", walk: { followsLinks: false } } as const;

/** Checks the call once more, with the rules' commands as denials and their paths as the only secrets. */
export function mayMatchRule(
  rules: Rules,
  call: Call,
  { typed, segments }: Verdict,
  policyOf: () => Options,
  settings: Settings,
): boolean {
  if (rules.web && segments.some(({ actions }) => actions.some(({ kind }) => kind === "network"))) return true;
  const { searches, reads, listings, writes, outside } = rules;
  if (searches && call.kind === "search") return true;
  const commands = [...rules.commands, ...(searches ? SEARCH_COMMANDS : [])];
  if (!outside && [commands, reads, listings, writes].every(({ length }) => length === 0)) return false;

  const policy = policyOf();
  const { checkAction, checkGlobs } = pathChecks(rules, policy, settings);
  if (segments.some((segment) => segment.actions.some((action) => checkAction(action, segment)))) return true;
  if (call.kind !== "command") return false;

  const tests = commands.map(commandTest);
  const denyCommand = (command: string): boolean => tests.some((test) => test(command));
  if ([typed, ...segments.flatMap(({ span, command }) => [typed.slice(...span), command])].some(denyCommand))
    return true;
  const shell = shellOf(call);
  const paths = policy.diskPolicy?.paths;
  // The disk has had its say, but the write fence still needs its spelling of paths.
  const denying = { ...policy, diskPolicy: paths && { paths, start: () => () => undefined }, denyCommand };
  if (tests.length > 0 && classifyIn(shell, typed, denying, policy.env ?? {}).decision !== "allow") return true;
  // In PowerShell, every wildcard has an action.
  return shell === "bash" && segments[0] !== undefined && checkGlobs(typed, segments[0]);
}

function pathChecks(
  { reads, listings, writes, outside }: Rules,
  policy: Options,
  settings: Settings,
): { checkAction: Check; checkGlobs: (typed: string, segment: Segment) => boolean } {
  const cwd = policy.cwd ?? settings.project;
  /** Whether the disk policy objects to an action when just these paths are secret. */
  function reaches(patterns: readonly string[]): Check {
    let check: Check | undefined;
    return (action, segment) => {
      if (patterns.length === 0 && !outside) return false;
      check ??= secretCheck(patterns, outside, policy, settings);
      return check(action, segment);
    };
  }
  const [isRead, isListed, isWritten] = [reaches(reads), reaches(listings), reaches(writes)];
  // `find .` may show the name of a protected file such as .env, but not what a protected folder holds.
  const isInside = reaches(listings.map((pattern) => (/\/\*+$/.test(pattern) ? pattern : `${pattern}/**`)));

  const checkGlobs = (typed: string, segment: Segment): boolean => {
    if (listings.length === 0 && !outside) return false;
    const matches = globMatches(typed, policy, cwd);
    const entries = new Set(matches.map((path) => path && `${dirname(path)}/%`));
    return (
      matches.some((path) => isListed(readOf(path, segment), segment)) ||
      [...entries].some((path) => isInside(readOf(path, segment), segment))
    );
  };

  const checkAction: Check = (action, segment) => {
    if (action.kind === "run") return isRead(action, segment) || isWritten(action, segment);
    if (action.kind === "load")
      return (
        loadedBy(action, cwd).some((path) => isRead(readOf(path, segment), segment)) ||
        treesListedBy(action, segment, cwd).some((path) => isInside({ ...readOf(path, segment), ...BELOW }, segment))
      );
    if (action.kind !== "read" && action.kind !== "write") return false;
    if (action.kind === "read" && action.access !== "list") return isRead(action, segment);

    const opened: ReadAction = { ...action, kind: "read", access: "open" };
    // A name that only a star matches, which tells whether the path is a protected folder.
    const entry: ReadAction = { ...opened, path: action.path === null ? null : `${action.path}/%` };
    const below: ReadAction = { ...opened, ...BELOW };
    if (action.kind === "write")
      return [opened, entry, ...(action.access === "edit" ? [below] : [])].some((one) => isWritten(one, segment));
    if (isListed(opened, segment) || isInside(entry, segment)) return true;
    // `ls priv*` lists each folder that the glob matches.
    return (action.path === null || listsTrees(segment)) && isInside(below, segment);
  };
  return { checkAction, checkGlobs };
}

function readOf(path: string | null, { span }: Segment): ReadAction {
  return { kind: "read", access: "open", path, directories: ["."], span };
}

function listsTrees({ argv: [program = "", ...words] }: Segment): boolean {
  const flag = program === "Get-ChildItem" ? RECURSIVE_PARAMETER : RECURSIVE_FLAG;
  return LISTS_TREES.test(basename(program)) || words.some((word) => flag.test(word));
}

function secretCheck(patterns: readonly string[], outside: boolean, { cwd, env }: Options, settings: Settings): Check {
  // `!*` drops the built-in secrets. A dependency folder is searched only if some pattern names it.
  const secretPaths = ["!*", ...DEPENDENCY_FOLDERS.map((name) => `!${name}`), ...patterns];
  const config = { secretPaths, readablePaths: outside ? [] : ["/"] };
  const options = policyFrom(
    { ...settings, config, systemSecretPaths: [], readsOnlyListedFolders: true },
    { cwd: cwd ?? settings.project, env },
  );
  const check = options.diskPolicy?.start(options);
  return (action, segment) => check?.(action, segment) !== undefined;
}
