export { type GuardOptions, guardBash } from "./guard-bash.js";
export { type PlanModeOptions, type PlanRecord, planMode } from "./plan-mode.js";
export type { ExtensionHost, ToolCallContext, ToolCallEvent, ToolCallHandler } from "./types.js";
