// The parts of pi's API that are used. They are structural, so that every version of pi fits and none is imported.

/** The part of pi's `tool_call` event that the guard uses. */
export interface ToolCallEvent {
  toolName: string;
  toolCallId?: string;
  input: object;
}

/** What the model gets back from a tool. */
export interface ToolResult {
  content: ({ type: "text"; text: string } | { type: "image"; data: string; mimeType: string })[];
}

/** The part of pi's `tool_result` event that redaction uses. */
export interface ToolResultEvent extends ToolResult {
  toolName: string;
  toolCallId?: string;
}

/** The part of pi's extension context that the guard uses. */
export interface ToolCallContext {
  cwd: string;
  hasUI?: boolean;
  ui?: {
    confirm(title: string, message: string): Promise<boolean>;
    select?(title: string, choices: string[]): Promise<string | undefined>;
    notify?(message: string, type?: "warning"): void;
    setStatus?(key: string, text: string | undefined): void;
  };
}

/** A handler for pi's `tool_call` event. It resolves to nothing if the call may go ahead. */
export type ToolCallHandler = (
  event: ToolCallEvent,
  context: ToolCallContext,
) => Promise<{ block: true; reason: string } | undefined>;

/** The part of pi's `ExtensionAPI` that plan mode uses. */
export interface ExtensionHost {
  on(event: "tool_call", handler: ToolCallHandler): void;
  on(event: "tool_result", handler: (event: ToolResultEvent, context: ToolCallContext) => ToolResult | undefined): void;
  on(event: "session_start", handler: (event: unknown, context: ToolCallContext) => void): void;
  registerCommand(
    name: string,
    command: { description: string; handler(text: string, context: ToolCallContext): Promise<void> },
  ): void;
}
