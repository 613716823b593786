import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { listsVariables } from "./environment-analyzer.js";
import { readTmuxFormats } from "./tmux-analyzer.js";

const LISTING: ToolSchema = { flags: "-as -t=WORD -F=WORD -f=WORD", analyzer: readTmuxFormats };

/** tmux's queries. */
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
        analyzer: readTmuxFormats,
      },
      "showw|show-window-options": { name: "show-window-options", flags: "-gv -t=PLAIN", operands: "NAME" },
      "showenv|show-environment": {
        name: "show-environment",
        flags: "-ghs -t=PLAIN",
        operands: "NAME&PRINTED",
        analyzer: listsVariables,
      },
      "display|display-message": {
        name: "display-message",
        effect: "unknown",
        reason: "shows its text on someone's screen unless it has -p",
        flags: "-p -t=PLAIN -F=PLAIN",
        when: { "-p": { effect: "read", operands: "PLAIN" } },
        analyzer: readTmuxFormats,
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
