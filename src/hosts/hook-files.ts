import { join } from "node:path";
import type { Environment } from "../node/places.js";
import { claudeSettings } from "./adapters/claude.js";
import { codexFolder } from "./adapters/codex.js";
import { HOSTS } from "./adapters/index.js";
import { qwenSettings } from "./adapters/qwen.js";
import { logFolder } from "./log/store.js";

/** The settings that call the hook, in every host, and its log. */
export function hookFiles(project: string, env: Environment): string[] {
  return [
    ...HOSTS.flatMap((host) => [host.settingsFile({ env }), host.settingsFile({ env, project })]),
    ...claudeSettings(env, project),
    ...qwenSettings(env, project),
    join(codexFolder(env), "config.toml"),
    logFolder(env),
  ];
}
