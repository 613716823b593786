import { isLiteral } from "../../model/argument.js";
import type { Input } from "../../model/command.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { Analyzer } from "../common/analyzer.js";

// A line with a Q makes s_client quit.
const SAYS_NOTHING = /^(?:true|:|echo(?: -n)?(?: Q?)?)$/;

function isSilent(input: Input): boolean {
  if (input.kind === "text") return ["", "\n", "Q\n"].some((text) => isLiteral(input.text, text));
  if (input.kind !== "pipe") return input.kind === "inherited" || (input.kind === "unknown" && input.isEmpty === true);
  const { words, redirections } = input.from;
  const text = words.map((word) => (word.unknown ? "?" : word.text)).join(" ");
  return redirections.length === 0 && SAYS_NOTHING.test(text);
}

/** `openssl s_client` sends its input to the server, so it passes only with none. */
export const readHandshake: Analyzer = ({ input, program, tool }) => {
  const message = `${excerpt(tool.path)} would send its input to the server`;
  return {
    findings: isSilent(input)
      ? []
      : [askFinding("unsupported", message, program.span, "Take its input from /dev/null.")],
  };
};
