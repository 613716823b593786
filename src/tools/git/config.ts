// `git config`, and which of its queries can print a credential.

import type { Argument } from "../../model/argument.js";
import { isSecretName } from "../../model/secret-names.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { reveals } from "../common/actions.js";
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

// A header and a proxy's address can hold a login.
const HOLDS_LOGIN = /^(?:extraheader|proxy)$/i;
// These name a key or a file, and hold neither.
const ONLY_NAMES = /^(?:signingkey|sslkey|cookiefile)$/i;
// A pattern that stays within one of the sections that git itself keeps no password in.
const PLAIN_SECTION =
  /^\^?(?:alias|branch|color|commit|core|diff|fetch|filter|gpg|init|merge|pull|push|rebase|remote|submodule|user)(?:\\?\.[^|]*)?$/;

/** `git config user.email` shows nothing secret, and `git config --list` may. */
export function analyzeGitConfig(call: Call): Report {
  // A file that is named is judged as a file.
  if (hasFlag(call, "--name-only") || (hasFlag(call, "--file") && !hasFlag(call, "--includes"))) return {};
  const [key] = call.operands;
  const lists = hasFlag(call, "--list") || call.tool.path.endsWith(" list");
  const isPattern = hasFlag(call, "--get-regexp", "--regexp");
  return lists || (key && mayBeSecret(key, isPattern)) ? { actions: [reveals(key ?? call.program, "credential")] } : {};
}

function mayBeSecret({ text, unknown }: Argument, isPattern: boolean): boolean {
  if (unknown) return true;
  if (isPattern) return !PLAIN_SECTION.test(text);
  const name = text.slice(text.lastIndexOf(".") + 1);
  // `--get-urlmatch http URL` prints the whole section.
  return name === text || HOLDS_LOGIN.test(name) || (isSecretName(name) && !ONLY_NAMES.test(name));
}
