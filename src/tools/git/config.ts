// Which queries of git's settings can print a credential.
import type { Argument } from "../../model/argument.js";
import { isSecretName } from "../../model/secret-names.js";
import { reveals } from "../common/actions.js";
import { type Analyzer, hasFlag } from "../common/analyzer.js";

// A header and a proxy's address can hold a login.
const HOLDS_LOGIN = /^(?:extraheader|proxy)$/i;
// These name a key or a file, and hold neither.
const ONLY_NAMES = /^(?:signingkey|sslkey|cookiefile)$/i;
// A pattern that stays within one of the sections that git itself keeps no password in.
const PLAIN_SECTION =
  /^\^?(?:alias|branch|color|commit|core|diff|fetch|filter|gpg|init|merge|pull|push|rebase|remote|submodule|user)(?:\\?\.[^|]*)?$/;

/** `git config user.email` shows nothing secret, and `git config --list` may. */
export const analyzeGitConfig: Analyzer = (call) => {
  // A file that is named is judged as a file.
  if (hasFlag(call, "--name-only") || (hasFlag(call, "--file") && !hasFlag(call, "--includes"))) return {};
  const [key] = call.operands;
  const lists = hasFlag(call, "--list") || call.tool.path.endsWith(" list");
  const isPattern = hasFlag(call, "--get-regexp", "--regexp");
  return lists || (key && mayBeSecret(key, isPattern)) ? { actions: [reveals(key ?? call.program, "credential")] } : {};
};

function mayBeSecret({ text, unknown }: Argument, isPattern: boolean): boolean {
  if (unknown) return true;
  if (isPattern) return !PLAIN_SECTION.test(text);
  const name = text.slice(text.lastIndexOf(".") + 1);
  // `--get-urlmatch http URL` prints the whole section.
  return name === text || HOLDS_LOGIN.test(name) || (isSecretName(name) && !ONLY_NAMES.test(name));
}
