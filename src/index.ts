export { explain } from "./audit/explain.js";
export { maskValue } from "./audit/mask.js";
export { auditRecord } from "./audit/record.js";
export { classify, isSafeCommand } from "./classify.js";
export type {
  AuditRecord,
  Decision,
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
} from "./contract.js";
export { hasCommandSubstitution, parseCommandSegments, peelCommand, toolInvocationOf } from "./inspect.js";
export { DESTRUCTIVE_PATTERNS, SAFE_PATTERNS } from "./policy/patterns.js";
export { WRAPPERS } from "./policy/programs.js";
export type { Effect, ToolSchema } from "./schema/types.js";
