// Writes a command as an exact `allow` entry, where its words say all that it will do.
import type { Segment } from "../index.js";
import { quote } from "../model/quote.js";

const MAX_LENGTH = 300;
/** Programs that run their standard input unless they are given a script. */
const INTERPRETER =
  /(?:^|\/)(?:i?python[\d.]*|pypy\d*|node(?:js)?|tsx|ts-node|deno|bun|ruby|irb|perl|php|lua(?:jit)?|R|Rscript|julia|jshell|(?:ba|z|da|k|c|tc|fi|a)?sh|pwsh|osascript|psql|mysql|mariadb|sqlite3|duckdb|mongosh|redis-cli)$/;
const RUNNER = /(?:^|\/)(?:npx|pnpx|bunx|uvx?|pipx|npm|pnpm|yarn|java|make|just|task|sudo|su|env|xargs|eval)$/;
const CONTAINERS = /(?:^|\/)(?:docker|docker-compose|podman|kubectl)$/;
const SCRIPT = /^[^-].*\.(?:py|[cm]?[jt]sx?|rb|pl|php|lua|[rR]|jl|(?:ba|z)?sh|ps1|sql)$/;
const STANDARD_INPUT = /(?:^|=)(?:-|\/dev\/stdin|\/dev\/fd\/\d+)$/;

/** Undefined if a word needs quotes, since an entry has none, or if the entry would admit any code. */
export function exactEntryFor({ argv, actions }: Segment): { command: string; exact: true } | undefined {
  const command = argv.join(" ");
  if (command === "" || command.length > MAX_LENGTH || argv.some((word) => quote(word) !== word)) return undefined;
  const hasInput = actions.some((action) => action.kind === "run" && action.input !== undefined);
  return hasInput || mayRunAnyCode(argv) ? undefined : { command, exact: true };
}

/** An entry does not cover the input, so `python -` or `ssh host` would admit whatever is piped in later. */
function mayRunAnyCode(argv: readonly string[]): boolean {
  const [program = "", ...words] = argv;
  if (words.some((word) => STANDARD_INPUT.test(word))) return true;
  if (RUNNER.test(program) && /^(?:run|exec|dlx|x)?$/.test(words.join(" "))) return true;
  if (CONTAINERS.test(program) && words.some((word) => /^(?:-t?it?|--interactive|--stdin)$/.test(word))) return true;
  // The word after a flag may be its value, so it counts as neither the host nor the command.
  const operands = words.filter((word, at) => word[0] !== "-" && words[at - 1]?.[0] !== "-");
  if (/(?:^|\/)ssh$/.test(program) && operands.length < 2) return true;
  const at = argv.findLastIndex((word) => INTERPRETER.test(word));
  return at >= 0 && !namesItsCode(argv.slice(at + 1));
}

function namesItsCode(words: readonly string[]): boolean {
  if (words.includes("-i") || words[0] === "-s") return false;
  return words.some((word) => SCRIPT.test(word)) || /^(?:-m \S|(?:--)?test\b|run \S)/.test(words.join(" "));
}
