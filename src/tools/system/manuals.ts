import type { ToolTable } from "../../model/tool-schema.js";

const MAN_DB = "man-db 2.11, and man.sh of Apple's man 50";

/** Programs that show manuals. */
export const MANUAL_TOOLS: ToolTable = {
  man: {
    source: MAN_DB,
    flags: `-a,--all -f,--whatis -k,--apropos -K,--global-apropos -w,--where,--path,--location -i,--ignore-case -I,--match-case
      -S,-s,--sections=NAME -7,--ascii --regex --wildcard --names-only --no-subpages --no-hyphenation,--nh
      --no-justification,--nj`,
    raises: { write: "-c,--catman -u,--update" },
    refuses: {
      "-P,--pager=TEXT -H,--html[=TEXT] -X,--gxditview[=TEXT] -p,--preprocessor=TEXT -r,--prompt=TEXT":
        "chooses a program to run",
      "-C,--config-file=CONFIG": "reads settings that name programs",
      "-l,--local-file -M,--manpath=PATH": "gives the formatter a document, which can run commands",
    },
    // An operand that is a path is formatted like -l. macOS parses flags again in `man -k -- -s TEXT`, and evaluates TEXT.
    operands: "{*/*}:unknown|WORD...",
    variables: "MANOPT MANPATH MANROFF* MANLESS GROFF_* MANWIDTH={NUMBER}",
  },
  info: {
    source: "texinfo 6.8",
    flags: "-a,--all -w,--where,--location -k,--apropos=WORD -O,--show-options,--usage --subnodes",
    raises: { write: "-o,--output=OUT --dribble=WRITTEN" },
    refuses: { "--restore=FILE --init-file=CONFIG": "takes keys from a file" },
    operands: "NAME&FILE...",
    variables: "INFO_*",
  },
  "apropos|whatis": {
    source: MAN_DB,
    flags: "-a,--and -e,--exact -l,--long -r,--regex -w,--wildcard -s,--section,--sections=NAME",
    operands: "TEXT...",
  },
};
