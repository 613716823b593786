import type { Host } from "../host.js";
import { claude } from "./claude/index.js";
import { codex } from "./codex/index.js";
import { copilot } from "./copilot/index.js";
import { gemini } from "./gemini/index.js";
import { opencode } from "./opencode/index.js";
import { qwen } from "./qwen/index.js";

/** The hosts that the hook supports. To add one, write its adapter and list it here. */
export const HOSTS: readonly Host[] = [claude, codex, gemini, opencode, qwen, copilot];
