import { portablePath } from "../../../node/platform/index.js";
import { text } from "../../common/fields.js";
import { folderOfEvent } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";

// Also `read_bash` and `write_bash`, which show what a running command has printed.
const COMMAND_TOOL = /^(?:\w+_)?(?:bash|powershell)$/;

const resultOf = (textResultForLlm: string): object => ({ resultType: "success", textResultForLlm });

/** Copilot CLI takes a replacement in the shape of the tool's result. */
export const copilotOutput: OutputProtocol = {
  event: "postToolUse",
  recognizes: (event) => event.toolResult !== undefined,
  read(event, env) {
    const [toolName, cwd] = [text(event, "toolName"), folderOfEvent(event)];
    const sessionFolder = portablePath(env.COPILOT_PROJECT_DIR || cwd);
    return { toolName, isCommand: COMMAND_TOOL.test(toolName), output: event.toolResult, cwd, sessionFolder };
  },
  replace: ({ output }) => ({ modifiedResult: output }),
  withhold: (message) => ({ modifiedResult: resultOf(message) }),
  // Its events have no id for the call.
  askedCall: (event) => (event.sessionId ? [event.sessionId, event.cwd, event.toolName, event.toolArgs] : undefined),
  sampleEvent: (printed, cwd) => ({ cwd, toolName: "bash", toolArgs: {}, toolResult: resultOf(printed) }),
};
