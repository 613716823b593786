// `shell-verdict-hook trust` writes the user's policy file, so an agent may no more run it than write that file.

import type { Segment } from "../../index.js";
import type { Action, Objection, RunAction, WriteAction } from "../../model/action.js";
import { UnknownPathError } from "../disk/files.js";
import { programName } from "../platform/programs.js";
import type { DiskCheck } from "./disk-check.js";

const HOOK = /^(?:shell-verdict-hook(?:@.*)?|hook(?:-commands)?\.cjs)$/i;
// Also a package, a tarball, a git URL and `$(which shell-verdict-hook)`.
const NAMES_PACKAGE = /shell-verdict/i;
const IN_TEXT = /(?:shell-verdict|hook\.cjs)[^\s,]{0,200}[\s,'"[\\-]{1,20}trust\b(?! --(?:dry-run|help)\b)/i;
const ONLY_SHOWS = /^(?:--dry-run|--help|-h)$/;
const OTHER_SUBCOMMAND = /^(?:install|uninstall|doctor|check|test|replay|report|run)$/;

const STOP = { rule: "policy-file", hint: 'Ask the user to run "shell-verdict-hook trust" in their own terminal.' };
const WHY = "trust a project, which changes the user's policy, and only the user may do that";

/** Denies a command that runs `trust`, and asks about one that may. */
export function checkTrustCommand(action: Action, segment: Segment, disk: DiskCheck): Objection | undefined {
  if (action.remote || (action.kind !== "run" && action.kind !== "write")) return undefined;
  const { argv } = segment;
  const words = argv.filter((word) => word[0] !== "-");
  const at = words.indexOf("trust");
  const program = words[at - 1];
  const hook = words.findIndex((word) => HOOK.test(programName(word)));
  // `shell-verdict-hook check "shell-verdict-hook trust"` runs nothing.
  if (hook >= 0 && isRun(words, hook) && words[hook + 1] === "check" && program === undefined) return undefined;
  if (action.kind === "write" && !/^(?:npm|pnpm|yarn|bun|npx|pnpx|bunx)$/.test(programName(argv[0] ?? "")))
    return undefined;
  if (program !== undefined && (NAMES_PACKAGE.test(program) || leadsToHook(program, action, disk)))
    return onlyShows(argv) ? undefined : { ...STOP, message: `this would ${WHY}` };

  // `shell-verdict-hook $COMMAND`, `xargs shell-verdict-hook` and `script -c "shell-verdict-hook trust"`
  const isOpen = hook >= 0 && isRun(words, hook) && !argv.some((word) => /^(?:--help|-h|--version|-V)$/.test(word));
  const mayTrust =
    (isOpen && !OTHER_SUBCOMMAND.test(words[hook + 1] ?? "")) ||
    (action.kind === "run" && segment.decision !== "deny" && argv.some((word) => IN_TEXT.test(word)));
  return mayTrust ? { ...STOP, decision: "ask", message: `this may ${WHY}` } : undefined;
}

/** `npx shell-verdict-hook` runs it, and `prettier dist/hook.cjs` does not. */
function isRun(words: readonly string[], hook: number): boolean {
  return (
    hook === 0 || /^(?:node|nodejs|npx|pnpx|bunx|bun|exec|dlx|x|pnpm|yarn)$/.test(programName(words[hook - 1] ?? ""))
  );
}

/** `npm exec shell-verdict-hook trust --dry-run` keeps the flag for itself. */
function onlyShows(argv: readonly string[]): boolean {
  const at = argv.indexOf("trust");
  const isForNpm = argv.some((word) => programName(word) === "npm") && !argv.slice(0, at).includes("--");
  return !isForNpm && argv.slice(at + 1).some((word) => ONLY_SHOWS.test(word));
}

function leadsToHook(program: string, { directories }: RunAction | WriteAction, disk: DiskCheck): boolean {
  if (HOOK.test(programName(program))) return true;
  try {
    return disk.directoriesOf(directories).some((from) => HOOK.test(programName(disk.locate(from, program).real)));
  } catch (error) {
    if (error instanceof UnknownPathError) return false;
    throw error;
  }
}
