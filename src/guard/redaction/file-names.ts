// Sorts paths by their names. `Secrets` has the last word, but compiling its patterns takes longer than all of redaction.
import { precompiled } from "../../model/precompiled.js";
import { SECRET_PATHS } from "../../node/secret-paths.js";

/** Files of ordinary settings in which a credential is common. */
const SETTINGS_PATHS = `.mcp.json mcp.json mcp_config.json *mcp_settings.json opencode.json opencode.jsonc
  .claude/settings.json .gemini/settings.json .qwen/settings.json .codex/config.toml .git/config .gitconfig
  *.local.json *.local.yml *.local.yaml *.local.toml *.override.yml *.override.yaml *local.properties local.settings.json
  appsettings.*.json *.tfvars *secret.yml *secret.yaml *secrets.yml *secrets.yaml *secrets.properties`.split(/\s+/);

/** `secret` for a name on the list of secret paths, and `settings` for a file in which only a credential counts. */
export type FileKind = "secret" | "settings";

/** Makes the function that gives the kind of a path, or undefined for an ordinary file. */
export function kindsByName(): (path: string) => FileKind | undefined {
  const isListed = matcherOf(SECRET_PATHS.filter((pattern) => !pattern.startsWith("!")));
  const isExcepted = matcherOf(SECRET_PATHS.flatMap((pattern) => (pattern.startsWith("!") ? pattern.slice(1) : [])));
  const isSettings = matcherOf(SETTINGS_PATHS);
  return (path) => {
    const lower = path.toLowerCase();
    if (isListed(lower) && !isExcepted(lower)) return "secret";
    return isSettings(lower) ? "settings" : undefined;
  };
}

/** Only for our own patterns, which have no escapes, no `?` and few stars. */
function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const alternatives = (globs: readonly string[]): string =>
    globs
      .join("|")
      .toLowerCase()
      .replaceAll(".", "\\.")
      .replace(/\*+/g, (stars) => (stars === "*" ? "[^/]*" : ".*"));
  const globs = patterns.filter((pattern) => pattern !== "*/").map((pattern) => pattern.replace(/^(?:\*\*)?\//, ""));
  const whole = globs.filter((glob) => !glob.startsWith("*"));
  const ends = globs.filter((glob) => glob.startsWith("*")).map((glob) => glob.slice(1));
  const pattern = precompiled(new RegExp(`(?:/(?:${alternatives(whole)})|${alternatives(ends)})$`));
  return (path) => pattern.test(path);
}
