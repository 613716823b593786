import type { OutputProtocol } from "../host.js";
import { claudeOutput } from "./claude/output.js";
import { codexOutput } from "./codex/output.js";
import { copilotOutput } from "./copilot/output.js";
import { geminiOutput } from "./gemini/output.js";
import { opencodeOutput } from "./opencode/output.js";
import { qwenOutput } from "./qwen/output.js";

/** Each host's `output`, by its name. The rest of an adapter imports the core, which is not loaded after a tool. */
export const OUTPUTS: Readonly<Record<string, OutputProtocol>> = {
  claude: claudeOutput,
  codex: codexOutput,
  gemini: geminiOutput,
  opencode: opencodeOutput,
  qwen: qwenOutput,
  copilot: copilotOutput,
};
