// `git config`, and which settings it and other subcommands print.

import type { Argument } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { reveals, revealsSettings } from "../common/actions.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { LISTING } from "./flags.js";

const CONFIG = `--global --system --local --worktree -f,--file=FILE -z,--null --name-only --show-origin --show-scope
  --includes --no-includes --type=WORD --bool --int --bool-or-int --path --expiry-date --fixed-value --default=WORD`;

export const GIT_CONFIG: ToolTable = {
  config: {
    effect: "read",
    analyzer: analyzeGitConfig,
    // Flags end at the first operand: `config a.b --get` sets a.b.
    syntax: "getopt",
    flags: `${CONFIG} -l,--list --get --get-all --get-regexp --get-urlmatch`,
    raises: { write: "-e,--edit --add --unset --unset-all --replace-all --rename-section --remove-section" },
    operands: "{*.*} TEXT:write...",
    when: { "--get --get-all --get-regexp --get-urlmatch": LISTING },
    subcommands: {
      "get|list": { analyzer: analyzeGitConfig, flags: `${CONFIG} --all --regexp`, operands: "TEXT" },
      "set|unset|edit|rename-section|remove-section": "write",
    },
  },
};

// A pattern that means the same to git and to JavaScript, and is quick to match.
const PLAIN_PATTERN = /^(?:[\w^$|.-]|\\\.|\((?!\?)|\)(?![*+?{]))*(?:\.\*(?:[\w$-]|\\?\.)*){0,2}$/;

/** `git config user.email` prints one setting, and `git config --list` all of them. */
export function analyzeGitConfig(call: Call): Report {
  // A file that is named is judged as a file.
  if (hasFlag(call, "--file"))
    return hasFlag(call, "--includes") && !hasFlag(call, "--name-only")
      ? { actions: [reveals(call.program, "credential")] }
      : {};
  const [key, value] = call.operands;
  const lists = hasFlag(call, "--list") || call.tool.path.endsWith(" list");
  const gets = hasFlag(call, "--get", "--get-all", "--get-regexp", "--get-urlmatch");
  const changes = hasFlag(call, "--unset", "--unset-all", "--remove-section") || (value !== undefined && !gets);
  if (changes || (!lists && !key)) return {};
  // Of all the names, only those of `url.ADDRESS.insteadOf` and `http.ADDRESS.*` can hold a login.
  const keys = hasFlag(call, "--name-only") ? "@" : key && !lists ? keysOf(key, call) : "";
  const scope = hasFlag(call, "--global", "--system") ? "user" : hasFlag(call, "--local") ? "repository" : undefined;
  return { actions: [revealsSettings(key ?? call.program, call, { of: "git", keys, ...(scope && { scope }) })] };
}

function keysOf({ text, unknown }: Argument, call: Call): string {
  if (unknown) return "";
  if (hasFlag(call, "--get-regexp", "--regexp"))
    return PLAIN_PATTERN.test(text) && /^[^()]*(?:\([^()]*\)[^()]*)?$/.test(text) ? text : "";
  // `--get-urlmatch http.proxy URL` also prints `http.URL.proxy`, and `http` alone the whole section.
  return hasFlag(call, "--get-urlmatch") ? `^${escaped(text.replace(/\..*/s, ""))}\\.` : `^${escaped(text)}$`;
}

/** `git remote -v`, `git remote get-url` and `git remote show` print the addresses of remotes. */
export function analyzeGitRemote(call: Call): Report {
  const { operands, program } = call;
  if (operands.length === 0 && !hasFlag(call, "--verbose")) return {};
  const [only] = operands;
  const name = only && !only.unknown && operands.length === 1 ? escaped(only.text) : ".*";
  const keys = `^remote\\.${name}\\.(?:push)?url$`;
  return { actions: [revealsSettings(program, call, { of: "git", keys, isRewritten: true })] };
}

/** `git ls-remote` prints the address with `--get-url`, and when it chooses the remote itself. */
export function analyzeGitLsRemote(call: Call): Report {
  if (call.operands.length > 0 && !hasFlag(call, "--get-url")) return {};
  return { actions: [revealsSettings(call.program, call, { of: "git", keys: String.raw`^remote\..*url$|^url\.` })] };
}

export function analyzeGitVar(call: Call): Report {
  return hasFlag(call, "-l") ? { actions: [revealsSettings(call.program, call, { of: "git" })] } : {};
}

function escaped(text: string): string {
  return text.replace(/[^\w-]/g, "\\$&");
}
