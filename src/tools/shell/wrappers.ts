import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readHomeRemoval } from "./env-home.js";

const COREUTILS = "GNU coreutils 9.1";
const SHELLS = "the manuals of bash 5.2, dash 0.5, zsh 5.9 and fish 3.6";
const SHELL: ToolSchema = { source: SHELLS, effect: "unknown", syntax: "none", operands: "SHELL" };
const NO_HELP: ToolSchema = { help: "", version: "" };
const SYNTAX_CHECK: ToolTable = { "-n": { description: "Parses a script, and runs none of it.", operands: "SHELL" } };

/** Programs that run another command. */
export const WRAPPING_TOOLS: ToolTable = {
  timeout: {
    source: COREUTILS,
    wrapper: true,
    flags: "-s,--signal=TEXT -k,--kill-after=TEXT -v,--verbose -p,--preserve-status -f,--foreground",
    operands: "WORD COMMAND",
  },
  env: {
    source: `${COREUTILS}, and env(1) of macOS 27`,
    wrapper: true,
    flags: "-i,--ignore-environment -0,--null -v,--debug -u,--unset=TEXT -C,--chdir=CHDIR -S,--split-string=SCRIPT",
    refuses: {
      "-P=TEXT": "chooses where the program is looked for",
      "-a,--argv0=TEXT": "runs the program under another name",
    },
    operands: "ENV",
    analyzer: readHomeRemoval,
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
    source: SHELLS,
    wrapper: true,
    flags: "-pvV",
    operands: "COMMAND",
    when: { "-v -V": { operands: "TEXT..." } },
  },
  builtin: { source: SHELLS, wrapper: true, operands: "COMMAND" },

  xargs: {
    source: "GNU findutils 4.9, and xargs(1) of macOS 27",
    flags: `-0,--null -r,--no-run-if-empty -t,--verbose -x,--exit -a,--arg-file=FILE -d,--delimiter=TEXT -E=TEXT
      -I=TEXT -i,--replace[=TEXT] -L=TEXT -l,--max-lines[=TEXT] -n,--max-args=TEXT -P,--max-procs=TEXT -s,--max-chars=TEXT
      --show-limits`,
    refuses: {
      "-J=TEXT": "puts the input in the middle of the command",
      "-p,--interactive -o,--open-tty": "reads from the terminal",
      "--process-slot-var=TEXT": "sets a variable for the command",
    },
    operands: "XARGS",
  },

  // Never allowed. Their command is judged all the same, so that it can make the verdict stricter.
  "sudo|doas": {
    source: "sudo(8) of sudo 1.9",
    effect: "write",
    flags: "-AbEHknPS -u,--user=TEXT -g,--group=TEXT -p,--prompt=TEXT -C=TEXT -D,--chdir=CHDIR -h,--host=TEXT",
    operands: "ENV",
  },
  "su|runuser|pkexec": { source: "util-linux 2.38", effect: "write", flags: "-c,--command=SCRIPT" },
  exec: { source: SHELLS, effect: "unknown", flags: "-cl -a=TEXT", operands: "COMMAND" },
  "setsid|busybox|noglob|nocorrect|caffeinate|unbuffer": {
    effect: "unknown",
    operands: "COMMAND",
    help: "",
    version: "",
  },

  "bash|zsh|fish": { ...SHELL, subcommands: SYNTAX_CHECK },
  "sh|dash": { ...SHELL, ...NO_HELP, subcommands: SYNTAX_CHECK },
  "ksh|mksh|ash|csh|tcsh|rbash": { ...SHELL, ...NO_HELP },
  "eval|trap": { ...SHELL, ...NO_HELP, operands: "SCRIPT..." },
  "source|.": { ...SHELL, ...NO_HELP, operands: "FILE&SCRIPT SCRIPT..." },
  watch: {
    source: "procps-ng 4.0.2",
    effect: "unknown",
    flags: "-bcegptx -d,--differences[=TEXT] -n,--interval=TEXT",
    operands: "SCRIPT...",
  },
};
