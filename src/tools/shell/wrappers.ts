import type { ToolTable } from "../../model/tool-schema.js";
import { SHELL_MANUALS } from "./shells.js";

const COREUTILS = "GNU coreutils 9.1";

export const WRAPPER_TOOLS: ToolTable = {
  timeout: {
    source: COREUTILS,
    wrapper: true,
    flags: "-s,--signal=TEXT -k,--kill-after=TEXT -v,--verbose -p,--preserve-status -f,--foreground",
    operands: "WORD COMMAND",
  },
  nohup: { source: COREUTILS, wrapper: true, operands: "COMMAND" },
  nice: { source: COREUTILS, wrapper: true, flags: "-NUM -n,--adjustment=TEXT", operands: "COMMAND" },
  ionice: {
    source: "util-linux 2.38",
    wrapper: true,
    flags: "-c,--class=TEXT -n,--classdata=TEXT -t,--ignore",
    raises: { write: "-p,--pid=TEXT -P,--pgid=TEXT -u,--uid=TEXT" },
    operands: "COMMAND",
  },
  time: {
    source: "the manuals of bash 5.2 and GNU time 1.9",
    wrapper: true,
    flags: "-p",
    raises: { write: "-o,--output=WRITTEN" },
    refuses: {
      "-lh -q,--quiet -v,--verbose -f,--format=TEXT -a,--append":
        "would be run as the command by the shell's own time, which knows only -p",
    },
    operands: "COMMAND",
    help: "",
    version: "",
  },
  stdbuf: {
    source: COREUTILS,
    wrapper: true,
    flags: "-i,--input=TEXT -o,--output=TEXT -e,--error=TEXT",
    operands: "COMMAND",
  },
  command: {
    source: SHELL_MANUALS,
    wrapper: true,
    flags: "-pvV",
    operands: "COMMAND",
    when: { "-v -V": { operands: "TEXT..." } },
  },
  builtin: { source: SHELL_MANUALS, wrapper: true, operands: "COMMAND" },

  // Never allowed. Their command is judged all the same, so that it can make the verdict stricter.
  "sudo|doas": {
    source: "sudo(8) of sudo 1.9",
    effect: "write",
    flags: "-AbEHknPS -u,--user=TEXT -g,--group=TEXT -p,--prompt=TEXT -C=TEXT -D,--chdir=CHDIR -h,--host=TEXT",
    operands: "ENV",
  },
  "su|runuser|pkexec": { source: "util-linux 2.38", effect: "write", flags: "-c,--command=SCRIPT" },
  exec: { source: SHELL_MANUALS, effect: "unknown", flags: "-cl -a=TEXT", operands: "COMMAND" },
  "setsid|busybox|noglob|nocorrect|caffeinate|unbuffer": {
    effect: "unknown",
    operands: "COMMAND",
    help: "",
    version: "",
  },
};
