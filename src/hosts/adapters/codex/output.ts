import { eventsNamed } from "../../common/events.js";
import { asErrorMessage, POST_TOOL_USE, readResult, sampleResults } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";
import { sessionOf } from "./transcript.js";

const block = (reason: string): object => ({ decision: "block", reason });

/** Codex gives the model the reason for a block in place of the output. */
export const codexOutput: OutputProtocol = {
  event: POST_TOOL_USE,
  recognizes: eventsNamed({ tool: POST_TOOL_USE }),
  read(event) {
    const result = readResult(event, ["Bash"]);
    return { ...result, sessionFolder: sessionOf(event).folder ?? result.cwd };
  },
  replace: ({ output }) => block(asErrorMessage(output)),
  withhold: block,
  sampleEvent: sampleResults(POST_TOOL_USE, "Bash", (printed) => printed),
};
