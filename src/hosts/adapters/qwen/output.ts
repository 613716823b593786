import { eventsNamed } from "../../common/events.js";
import { valueAt } from "../../common/fields.js";
import { asErrorMessage, POST_TOOL_USE, readResult, sampleResults } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";

const stop = (stopReason: string): object => ({ continue: false, stopReason });

/** Qwen Code gives the model the reason for a stop in place of the output, and goes on. After a failed tool, it takes none. */
export const qwenOutput: OutputProtocol = {
  event: POST_TOOL_USE,
  recognizes: eventsNamed({ tool: POST_TOOL_USE }),
  read(event) {
    const result = readResult(event, ["run_shell_command", "monitor"]);
    // The rest is only for the screen.
    return { ...result, output: valueAt(result.output, "llmContent") };
  },
  replace: ({ output }) => stop(asErrorMessage(output)),
  withhold: stop,
  sampleEvent: sampleResults(POST_TOOL_USE, "run_shell_command", (llmContent) => ({ llmContent })),
};
