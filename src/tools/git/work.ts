// What a git command does to uncommitted work: it discards it, or moves it to the index, a commit or the stash.
import type { WriteAction } from "../../model/action.js";
import type { Argument } from "../../model/argument.js";
import type { GitWord } from "../../model/discard.js";
import { writesAnywhere } from "../common/actions.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { type OwnWords, ownWords } from "./own-words.js";

type Outcome = Pick<WriteAction, "discards" | "moves"> | false;
type Reader = (words: OwnWords & { has(...names: string[]): boolean; paths: GitWord[] }) => Outcome;

/** With these, a command changes nothing, or chooses its files in a way that the line does not show. */
const UNDECIDED = ["--help", "--dry-run", "--patch", "--interactive", "--pathspec-from-file"];
const SHARED = "-h,--help -p,--patch --pathspec-from-file=";

const STASH: [string, Reader] = [
  "-u,--include-untracked -a,--all -S,--staged -m,--message=",
  ({ has, paths }) => {
    const takes = has("--all") ? "ignored" : has("--include-untracked") ? "untracked" : "changed";
    return { moves: { to: "stash", takes: has("--staged") ? "staged" : takes, paths } };
  },
];
const UNSTASH: [string, Reader] = ["", () => ({ moves: { to: "work tree", takes: "stashed", paths: [] } })];

/** For each subcommand: the flags that matter or take a value, and what it does. */
const COMMANDS: Readonly<Record<string, [flags: string, read: Reader]>> = {
  reset: [
    "--hard --merge --keep --soft --mixed",
    ({ has, paths, flags }) => {
      const [source, ...others] = paths;
      const mode = [...flags.keys()].at(-1);
      if (mode === "--hard")
        return others.length === 0 && { discards: { what: "changes", of: "all", paths: [], source } };
      if (mode === "--merge") return { discards: { what: "changes", of: "staged", paths: [] } };
      return !has("--keep", "--soft") && unstages(/^(?:HEAD|@)(?:$|[~^])/.test(source?.path ?? "") ? others : paths);
    },
  ],
  checkout: [
    "-f,--force -b= -B= --orphan= --conflict= -d,--detach -t,--track",
    ({ has, paths, separator }) => {
      const [source, ...others] = paths;
      const isForced = has("--force");
      if (has("-b", "-B", "--orphan", "--detach", "--track") || paths.length === (separator ?? 0))
        return isForced && { discards: { what: "changes", of: "all", paths: [], source } };
      if (separator === 0) return { discards: { what: "changes", of: "unstaged", paths } };
      if (separator === undefined) return { discards: { what: "checkout", words: paths, isForced } };
      return { discards: { what: "changes", of: "in source", paths: others, source } };
    },
  ],
  switch: [
    "-f,--force --discard-changes -c,--create= -C,--force-create= --orphan= --conflict=",
    // `git switch -f -c new` stays on its commit, and leaves the files alone.
    ({ has, paths: [source] }) =>
      has("--force", "--discard-changes") &&
      (source !== undefined || has("--orphan")) && {
        // Only --force overwrites an untracked file.
        discards: { what: "changes", of: "all", paths: [], ...(has("--force") && { source }) },
      },
  ],
  restore: [
    "-S,--staged -W,--worktree -s,--source= --conflict=",
    ({ has, paths, flags }) => {
      if (paths.length === 0) return false;
      if (has("--staged") && !has("--worktree")) return unstages(paths);
      const source = flags.get("--source")?.map(gitWord).at(-1);
      return { discards: { what: "changes", of: has("--staged") ? "all" : "unstaged", paths, source } };
    },
  ],
  rm: [
    "-f,--force -n,--dry-run --cached",
    ({ has, paths }) =>
      has("--force") && !has("--cached") && paths.length > 0 && { discards: { what: "changes", of: "all", paths } },
  ],
  "read-tree": [
    "--reset -u -n,--dry-run",
    ({ has, paths: [source] }) =>
      has("--reset") && has("-u") && { discards: { what: "changes", of: "all", paths: [], source } },
  ],
  clean: [
    "-f,--force -n,--dry-run -i,--interactive -d -x -X -e,--exclude=",
    ({ has, paths, flags }) => {
      const excluded = flags.get("--exclude") ?? [];
      if (!has("--force") || excluded.some(({ unknown }) => unknown)) return false;
      const twice = flags.get("--force")?.length === 1 ? [] : ["-ff"];
      const given = [...["-d", "-x", "-X"].filter((name) => has(name)), ...twice];
      const all = [...given, ...excluded.map(({ text }) => `--exclude=${text}`)];
      return { discards: { what: "untracked", flags: all, paths } };
    },
  ],
  "worktree remove": [
    "-f,--force",
    ({ has, paths }) => has("--force") && paths.length === 1 && { discards: { what: "worktree", paths } },
  ],
  "stash drop": [
    "",
    ({ paths: [entry = { path: "0" }] }) => {
      const number = /^(?:(?:refs\/)?stash@\{)?(\d+)\}?$/.exec(entry.path ?? "")?.[1];
      return number !== undefined && { discards: { what: "stash", entry: Number(number) } };
    },
  ],
  "stash clear": ["", () => ({ discards: { what: "stash", entry: "all" } })],

  stash: STASH,
  "stash push": STASH,
  // Its operands are the message.
  "stash save": [STASH[0], (words) => STASH[1]({ ...words, paths: [] })],
  "stash apply": UNSTASH,
  "stash pop": UNSTASH,
  add: [
    "-A,--all -u,--update -n,--dry-run -i,--interactive -N,--intent-to-add",
    ({ has, paths }) =>
      (paths.length > 0 || has("--all", "--update")) &&
      !has("--intent-to-add") && { moves: { to: "index", takes: has("--update") ? "changed" : "untracked", paths } },
  ],
  commit: [
    `-a,--all --dry-run --interactive -m,--message= -F,--file= -C,--reuse-message= -c,--reedit-message= -t,--template=
      --author= --date= --fixup= --squash= --trailer= --cleanup=`,
    ({ has, paths }) => ({
      moves: { to: "commit", takes: has("--all") || paths.length > 0 ? "changed" : "staged", paths },
    }),
  ],
};

/** Adds what the command does to uncommitted work to its write. */
export function analyzeGitWork(call: Call): Report {
  const command = COMMANDS[call.tool.path.slice("git ".length)];
  if (!command || hasFlag(call, "--git-dir", "--work-tree", "--dry-run")) return {};
  const own = ownWords(call, `${SHARED} ${command[0]}`.trim());
  const has = (...names: string[]): boolean => names.some((name) => own.flags.has(name));
  const outcome = !has(...UNDECIDED) && command[1]({ ...own, has, paths: own.operands.map(gitWord) });
  return outcome ? { actions: [{ ...writesAnywhere(call.program, call), ...outcome }] } : {};
}

function unstages(paths: readonly GitWord[]): Outcome {
  return { moves: { to: "work tree", takes: "staged", paths } };
}

function gitWord({ text, unknown }: Argument): GitWord {
  return unknown ? { path: null, ...(unknown.bounds && { bounds: unknown.bounds }) } : { path: text };
}
