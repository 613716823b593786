import { unproved } from "../../model/argument.js";
import { effectFinding, type Finding, opaque } from "../../model/finding.js";
import { reveals } from "../common/actions.js";
import { type Analyzer, valuesOf } from "../common/analyzer.js";

// `#(…)` runs a command. A modifier, as in `#{E:status-right}`, expands text again and may meet one there.
const PLAIN_REFERENCE = /#\{(\w+)\}|#[DFHhIPSTW]/g;

/** Admits the formats that only name variables. One that tmux does not have is looked up in the environment. */
export const readTmuxFormats: Analyzer = (call) => {
  const formats = [...valuesOf(call, "-F", "-f"), ...call.operands];
  const findings = formats.flatMap((word): Finding[] => {
    if (word.unknown) return [unproved(word, "run a command")];
    if (!word.text.replace(PLAIN_REFERENCE, "").includes("#")) return [];
    if (word.text.includes("#(")) return [opaque(word.text, word.span)];
    const why = { reason: "is a format that may run a command", hint: "Use plain variables, such as #{pane_id}." };
    return [effectFinding("unknown", word.text, word.span, "tmux format", why)];
  });
  const actions = formats.flatMap((word) =>
    [...word.text.matchAll(PLAIN_REFERENCE)].flatMap(([, name]) => (name ? [reveals(word, "variable", name)] : [])),
  );
  return { findings, actions };
};
