// The shell script that finds a Node for the hook. It is apart from the hosts' settings, so a new Node changes no entry
// and Codex keeps its trust.
import { alwaysQuote } from "../../model/quote.js";

/** The script's text. It replaces itself with Node, so the usual case starts no further process. */
export function startScript(node: string, hook: string): string {
  return `#!/bin/sh
# Written by shell-verdict-hook install.
node=${alwaysQuote(node)}
hook=${alwaysQuote(hook)}
[ -f "$node" ] && [ -x "$node" ] && exec "$node" "$hook" "$@"

# That Node is gone, so take one from PATH. The agent can write the project, so a Node from there could answer anything.
real() { command -p readlink -f -- "$1"; }
holds() { case "$2/" in "\${1%/}"/*) return 0 ;; esac; return 1; }
home=$(real "\${HOME:-/}")

# A project is a folder that the host works in, or a repository around it. The home folder is none.
in_project() {
  for start in . "\${CLAUDE_PROJECT_DIR:-.}"; do
    start=$(real "$start") || return 0
    folder=$start
    while [ -n "$folder" ] && ! holds "$folder" "$home"; do
      if [ "$folder" = "$start" ] || [ -e "$folder/.git" ]; then holds "$folder" "$1" && return 0; fi
      folder=\${folder%/*}
    done
  done
  return 1
}

rest=$PATH:
while [ -n "$rest" ]; do
  entry=\${rest%%:*}
  rest=\${rest#*:}
  case $entry in */node_modules/.bin | */node_modules/.bin/ | /proc/* | [!/]* | "") continue ;; esac
  [ -f "$entry/node" ] && [ -x "$entry/node" ] && entry=$(real "$entry") && target=$(real "$entry/node") || continue
  in_project "$entry" || in_project "$target" || exec "$entry/node" "$hook" "$@"
done
echo "shell-verdict-hook: $node is gone, and PATH has no Node outside the project. Install Node 20 or later." >&2
exit 127
`;
}
