// Redacts the result of one of pi's tools.
import type { Redactor } from "../../guard/redact.js";
import { printable } from "../../report/printable.js";
import type { ToolCallContext, ToolResult, ToolResultEvent } from "./types.js";

/** The result with placeholders for its secrets, or undefined if it has none. It never throws: pi would keep the result. */
export function redactResult(
  event: ToolResultEvent,
  redact: Redactor,
  { ui }: ToolCallContext,
): ToolResult | undefined {
  const source = event.toolName === "bash" || event.toolName === "powershell" ? "command" : "other";
  let isChanged = false;
  const clean = (text: string): string => {
    const redacted = redact(text, source);
    isChanged ||= redacted !== text;
    return redacted;
  };
  try {
    const content = event.content.map((part) => (part.type === "text" ? { ...part, text: clean(part.text) } : part));
    return isChanged ? { content } : undefined;
  } catch (error) {
    const cause = printable(error instanceof Error ? error.message : "unknown error");
    const text = `shell-verdict withheld this output, because it could not be checked for secrets: ${cause}. The call itself has run.`;
    ui?.notify?.(text, "warning");
    return { content: [{ type: "text", text }] };
  }
}
