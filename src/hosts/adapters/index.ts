import type { Host } from "../host.js";
import { claude } from "./claude.js";
import { codex } from "./codex/index.js";
import { copilot } from "./copilot.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode/index.js";
import { qwen } from "./qwen.js";

/** The hosts that the hook supports. To add one, write its adapter and list it here. */
export const HOSTS: readonly Host[] = [claude, codex, gemini, opencode, qwen, copilot];
