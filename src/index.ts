export { classify, isSafeCommand } from "./classify.js";
export { WRAPPERS } from "./decide/commands/programs.js";
export { createPolicy } from "./decide/options.js";
export { DESTRUCTIVE_PATTERNS, SAFE_PATTERNS } from "./decide/patterns.js";
export { hasCommandSubstitution, parseCommandSegments, peelCommand, toolInvocationOf } from "./inspect.js";
export type { Action, Objection } from "./model/action.js";
export type {
  AuditRecord,
  CommandRule,
  Decision,
  DiskPolicy,
  Options,
  Options as SandboxOptions,
  ParsedSegment,
  PeeledCommand,
  Reason,
  ReasonCode,
  Redirect,
  Segment,
  Tier,
  ToolInvocation,
  Verdict,
  VerdictContext,
} from "./model/contract.js";
export type { Effect, ToolSchema, ToolTable } from "./model/tool-schema.js";
export { explain } from "./report/explain.js";
export { maskValue } from "./report/mask.js";
export { auditRecord } from "./report/record.js";
