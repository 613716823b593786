// Recognizes the commands that uninstall the hook or its package.
import { programName } from "../../node/platform/programs.js";

const HOOK = /^(?:shell-verdict-hook(?:@.*|\.cmd|\.ps1)?|hook\.cjs)$/;
const LAUNCHER = /^(?:sh|bash|node|nodejs|npx|pnpx|bunx|npm|pnpm|yarn|bun|volta|corepack)$/;
const PACKAGE = /^shell-verdict(?:@.*)?$/;
const REMOVAL = /^(?:uninstall|unlink|remove|rm|r|un|uni)$/;
const ONLY_SHOWS = /^(?:--dry-run|--help|-h|--version|-V)$/;

/** Whether the words run `shell-verdict-hook uninstall`, or have a package manager remove shell-verdict. */
export function uninstalls(argv: readonly string[]): boolean {
  if (argv.some((word) => ONLY_SHOWS.test(word))) return false;
  const words = argv.filter((word) => word[0] !== "-");
  const isLaunched = LAUNCHER.test(programName(words[0] ?? ""));
  return words.some((word, index) => {
    if (index > 0 && !isLaunched) return false;
    if (HOOK.test(programName(word))) return words[index + 1] === "uninstall";
    return PACKAGE.test(word) && words.slice(1, index).some((before) => REMOVAL.test(before));
  });
}
