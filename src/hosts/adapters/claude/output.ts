import { portablePath } from "../../../node/platform/index.js";
import { eventsNamed } from "../../common/events.js";
import { type Fields, optionalText } from "../../common/fields.js";
import { POST_TOOL_USE, readResult, sampleResults, withMessage } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";
import { copilotOutput } from "../copilot/output.js";

const COMMAND_TOOLS = ["Bash", "PowerShell", "Monitor", "BashOutput", "TaskOutput"];
const PROMPTING_MODES = ["default", "acceptEdits", "plan"];

/** Whether an answer of `ask` reaches a person. */
export function canAsk(event: Fields): boolean {
  return PROMPTING_MODES.includes(optionalText(event, "permission_mode") ?? "");
}

const shellResponse = (stdout: string): object => ({ stdout, stderr: "", interrupted: false });

/** Claude Code ignores a replacement of the wrong shape, but not one with further fields. This fits Bash, Read and Grep. */
const commonResponse = (content: string): object => ({
  ...shellResponse(content),
  type: "text",
  file: { filePath: "", content, numLines: 1, startLine: 1, totalLines: 1 },
  mode: "content",
  numFiles: 0,
  filenames: [],
  content,
});

const replaced = (updatedToolOutput: unknown): object => ({
  hookSpecificOutput: { hookEventName: POST_TOOL_USE, updatedToolOutput },
});

/** Copilot runs these hooks too, and sends its own result under another name. */
const isCopilots = (event: Fields): boolean => event.tool_result !== undefined;

/** Claude Code takes a replacement in the shape of the tool's response. After a failed tool, it takes none. */
export const claudeOutput: OutputProtocol = {
  event: POST_TOOL_USE,
  recognizes: eventsNamed({ tool: POST_TOOL_USE }),
  read(event, env) {
    const result = readResult(event, COMMAND_TOOLS);
    const sessionFolder = portablePath(env.CLAUDE_PROJECT_DIR || result.cwd);
    if (!isCopilots(event)) return { ...result, sessionFolder };
    const { toolName, cwd } = result;
    const { result_type: resultType, text_result_for_llm: textResultForLlm } = event.tool_result as Fields;
    const copilots = copilotOutput.read({ toolName, cwd, toolResult: { resultType, textResultForLlm } }, env);
    return { ...copilots, isCommand: result.isCommand || copilots.isCommand };
  },
  replace: (result, event) => (isCopilots(event) ? copilotOutput.replace(result, event) : replaced(result.output)),
  withhold(message, event = {}) {
    if (isCopilots(event)) return copilotOutput.withhold(message);
    const response = event.tool_response;
    return { systemMessage: message, ...replaced(response ? withMessage(response, message) : commonResponse(message)) };
  },
  askedCall: (event) =>
    canAsk(event) && event.session_id
      ? [event.session_id, event.tool_use_id, event.tool_name, event.tool_input]
      : undefined,
  sampleEvent: sampleResults(POST_TOOL_USE, "Bash", shellResponse),
};
