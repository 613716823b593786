import { unproved } from "../../model/argument.js";
import { effectFinding, type Finding, opaque } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reveals } from "../common/actions.js";
import { type Call, type Report, valuesOf } from "../common/analyzer.js";
import { analyzeVariableListing } from "./printenv.js";

const LISTING: ToolSchema = { flags: "-as -t=WORD -F=WORD -f=WORD", analyzer: analyzeTmuxFormats };

export const TMUX_TOOLS: ToolTable = {
  tmux: {
    source: "tmux(1) of tmux 3.3a",
    help: "",
    version: "-V",
    // A word that ends in a semicolon ends the command, and an operand after it would be another.
    roles: { PLAIN: "{*;}:unknown|WORD" },
    flags: "-2u -L=NAME",
    refuses: {
      "-f=CONFIG -c=TEXT": "runs commands",
      "-S=PATH": "connects to any socket",
      "-v": { effect: "write", reason: "writes log files" },
    },
    subcommands: {
      "ls|list-sessions": { ...LISTING, name: "list-sessions" },
      "lsw|list-windows": { ...LISTING, name: "list-windows" },
      "lsp|list-panes": { ...LISTING, name: "list-panes" },
      "lsc|list-clients": { ...LISTING, name: "list-clients" },
      "lsb|list-buffers": { ...LISTING, name: "list-buffers" },
      "has|has-session": { name: "has-session", flags: "-as -t=WORD" },
      "show|show-options": {
        name: "show-options",
        flags: "-AgHpqsvw -t=PLAIN",
        operands: "NAME|{@*}&PLAIN",
        analyzer: analyzeTmuxFormats,
      },
      "showw|show-window-options": { name: "show-window-options", flags: "-gv -t=PLAIN", operands: "NAME" },
      "showenv|show-environment": {
        name: "show-environment",
        flags: "-ghs -t=PLAIN",
        operands: "NAME&PRINTED",
        analyzer: analyzeVariableListing,
      },
      "display|display-message": {
        name: "display-message",
        effect: "unknown",
        reason: "shows its text on someone's screen unless it has -p",
        flags: "-p -t=PLAIN -F=PLAIN",
        when: { "-p": { effect: "read", operands: "PLAIN" } },
        analyzer: analyzeTmuxFormats,
      },
      "capturep|capture-pane": {
        name: "capture-pane",
        effect: "write",
        reason: "fills a paste buffer unless it has -p",
        flags: "-aCeJNpq -t=WORD -S=NUMBER|{-} -E=NUMBER|{-}",
        when: { "-p": { effect: "read" } },
      },
      "kill-server|kill-session|kill-window|kill-pane": "write",
    },
  },
};

// `#(…)` runs a command. A modifier, as in `#{E:status-right}`, expands text again, and that text may contain one.
const PLAIN_REFERENCE = /#\{(\w+)\}|#[DFHhIPSTW]/g;

/** Allows only formats that name variables. tmux looks a name that it does not know up in the environment. */
export function analyzeTmuxFormats(call: Call): Report {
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
}
