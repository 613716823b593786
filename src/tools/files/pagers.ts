import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";

// less runs an operand such as +!command.
const PAGER: ToolSchema = {
  source: "less --help, version 590; more --help, util-linux 2.38",
  roles: { POSITION: "{+G,+F}|{+*}&NUMBER|{+*}:unknown" },
  operands: "POSITION|FILE...",
};

export const PAGER_TOOLS: ToolTable = {
  // After a flag's value less goes on reading flags in the same word, so none with a value is listed.
  less: {
    ...PAGER,
    flags: `-eEfmMnr -F,--quit-if-one-screen -i,--ignore-case -I,--IGNORE-CASE -N,--LINE-NUMBERS -R,--RAW-CONTROL-CHARS
      -s,--squeeze-blank-lines -S,--chop-long-lines -X,--no-init`,
    raises: { write: "-o,-O,--log-file=WRITTEN" },
    variables: "LESS* MORE",
  },
  // On macOS this is less.
  more: { ...PAGER, flags: "-NUM -cdfsu" },
  // Debian's name for bat is batcat. Its `cache` subcommand writes.
  "bat|batcat": {
    name: "bat",
    source: "bat --help, version 0.22",
    syntax: "permute",
    flags: `-sS -A,--show-all -d,--diff -f,--force-colorization -L,--list-languages -n,--number -p,--plain -P,--no-pager
      -u,--unbuffered -l,--language=TEXT -H,--highlight-line=TEXT -r,--line-range=TEXT -m,--map-syntax=WORD --style=TEXT
      --color=TEXT --paging={never,auto} --theme=TEXT --wrap=TEXT --tabs=TEXT --decorations=TEXT --file-name=TEXT
      --diff-context=WORD --terminal-width=WORD --italic-text=WORD --ignored-suffix=WORD --list-themes`,
    refuses: { "--pager=TEXT": "runs a program" },
    operands: "{cache}:unknown|FILE...",
    variables: "BAT_*",
  },
};
