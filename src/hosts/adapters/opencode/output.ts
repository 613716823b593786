import { text, valueAt } from "../../common/fields.js";
import { folderOfEvent } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";

/** Our plugin for OpenCode assigns the fields of a replacement to the result, and throws the reason for a denial. */
export const opencodeOutput: OutputProtocol = {
  event: "tool.execute.after",
  // An MCP tool's result has `content`.
  recognizes: (event) => (valueAt(event, "output", "output") ?? valueAt(event, "output", "content")) !== undefined,
  read(event) {
    const [toolName, cwd] = [text(event, "input", "tool"), folderOfEvent(event)];
    return { toolName, isCommand: toolName === "bash", output: event.output, cwd, sessionFolder: cwd };
  },
  replace: ({ output }) => ({ output }),
  withhold: (reason) => ({ decision: "deny", reason }),
  sampleEvent: (output, cwd) => ({ cwd, input: { tool: "bash" }, output: { output } }),
};
