import { eventsNamed } from "../../common/events.js";
import { valueAt } from "../../common/fields.js";
import { asErrorMessage, readResult, sampleResults } from "../../common/results.js";
import type { OutputProtocol } from "../../host.js";

const EVENT = "AfterTool";

// Gemini CLI keeps this many characters of a command's output, but passes on a hook's reason whole.
const [HEAD, TAIL] = [8_000, 32_000];

function shortened(text: string): string {
  const excess = text.length - HEAD - TAIL;
  return excess > 0 ? `${text.slice(0, HEAD)}\n[${excess} characters left out]\n${text.slice(-TAIL)}` : text;
}

const deny = (reason: string): object => ({ decision: "deny", reason });

/** Gemini CLI gives the model the reason for a denial in place of the output. */
export const geminiOutput: OutputProtocol = {
  event: EVENT,
  recognizes: eventsNamed({ tool: EVENT }),
  read(event) {
    const result = readResult(event, ["run_shell_command", "read_background_output"]);
    // The rest is only for the screen. An edit has the whole file there, and must not look failed because of that.
    const output = new Set([valueAt(result.output, "llmContent"), valueAt(result.output, "error", "message")]);
    return { ...result, output: [...output] };
  },
  replace: ({ output, isCommand }) => deny(isCommand ? shortened(asErrorMessage(output)) : asErrorMessage(output)),
  withhold: deny,
  sampleEvent: sampleResults(EVENT, "run_shell_command", (llmContent) => ({ llmContent })),
};
