import type { ToolTable } from "../../model/tool-schema.js";
import { mightReveal } from "../common/actions.js";
import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { REPORTER, SOURCES } from "./base-schemas.js";

/** Programs that report on processes and their load. */
export const PROCESS_TOOLS: ToolTable = {
  // Keys on standard input can kill a process. A flag's value is optional where Linux and macOS differ on it.
  top: {
    ...REPORTER,
    source: SOURCES.procps,
    interactive: true,
    flags: `-afFrR -1,--single-cpu-toggle -b,--batch-mode -c,--cmdline-toggle -H,--threads-show -i,--idle-toggle
      -S,--accum-time-toggle -d,--delay[=TEXT] -l=TEXT -n,--iterations=TEXT -o,--sort-override=TEXT -O,--list-fields[=TEXT]
      -p,--pid=TEXT -s,--secure-mode[=TEXT] -u,--filter-only-euser[=TEXT] -U,--filter-any-user=TEXT -w,--width[=TEXT]
      -e,--scale-task-mem[=TEXT] -E,--scale-summary-mem=TEXT`,
    when: { "-c": { reveals: "possible" } },
  },
  htop: {
    source: "htop 3.2",
    reveals: "possible",
    interactive: true,
    flags: `-C,--no-color -H,--highlight-changes[=WORD] -M,--no-mouse -t,--tree -U,--no-unicode -d,--delay=WORD
      -F,--filter=WORD -p,--pid=WORD -s,--sort-key=WORD -u,--user[=TEXT] --readonly`,
  },
  pidof: {
    source: "sysvinit-utils 3.06",
    flags: "-clnoqsx",
    refuses: { "-k": "kills the processes, in Homebrew's pidof" },
    operands: "WORD...",
  },
  pgrep: {
    ...REPORTER,
    source: SOURCES.procps,
    flags: `-q -a,--list-full -A,--ignore-ancestors -c,--count -f,--full -i,--ignore-case -l,--list-name -n,--newest -o,--oldest
      -v,--inverse -w,--lightweight -x,--exact -s,--session[=TEXT] -d,--delimiter=TEXT -g,--pgroup=TEXT -G,--group=TEXT
      -O,--older=TEXT -P,--parent=TEXT -r,--runstates=TEXT -t,--terminal=TEXT -u,--euid=TEXT -U,--uid=TEXT
      -F,--pidfile=FILE -L,--logpidfile --cgroup=TEXT --ns=TEXT --nslist=TEXT`,
    analyzer: analyzePgrep,
    output: { shape: "integer", flags: "-c -f -g -G -i -n -o -P -t -u -U -v -x", operands: "TEXT...", several: true },
  },
  pstree: {
    ...REPORTER,
    source: "psmisc 23.6",
    flags: `-a,--arguments -A,--ascii -c,--compact-not -C,--color=TEXT -g,--show-pgids -G,--vt100 -h,--highlight-all
      -H,--highlight-pid=TEXT -l,--long -n,--numeric-sort -N,--ns-sort=TEXT -p,--show-pids -s,--show-parents -S,--ns-changes
      -t,--thread-names -T,--hide-threads -u,--uid-changes -U,--unicode -Z,--security-context`,
    when: { "-a": { reveals: "possible" } },
  },
  pmap: {
    source: SOURCES.procps,
    flags: "-X -x,--extended -d,--device -q,--quiet -p,--show-path -A,--range=WORD -c,--read-rc",
    raises: { write: "-n,--create-rc -N,--create-rc-to=WRITTEN" },
    operands: "WORD...",
  },
  // Without -p the operands are a command, and with two the first is a new mask.
  taskset: {
    source: SOURCES.utilLinux,
    effect: "unknown",
    flags: "-a,--all-tasks -c,--cpu-list -p,--pid",
    when: { "-p": { effect: "read", operands: "TEXT TEXT:write" } },
  },
  // A limit with a value is set, and an operand is a command.
  prlimit: {
    source: SOURCES.utilLinux,
    flags: "-p,--pid=WORD -o,--output=WORD --noheadings --raw --as --core --memlock --nofile --nproc --stack",
  },
  pwdx: { ...REPORTER, source: SOURCES.procps },
  free: {
    source: SOURCES.procps,
    flags: `-b,--bytes -k,--kibi -m,--mebi -g,--gibi --tebi --pebi --kilo --mega --giga --tera --peta --si -h,--human
      -l,--lohi -t,--total -v,--committed -w,--wide -c,--count=TEXT -s,--seconds=TEXT`,
    inert: true,
  },
  vmstat: {
    ...REPORTER,
    source: SOURCES.procps,
    flags: `-chkxz -a,--active -d,--disk -D,--disk-sum -f,--forks -m,--slabs -n,--one-header -s,--stats -t,--timestamp -w,--wide
      -y,--no-first -p,--partition=TEXT -S,--unit=TEXT`,
  },
  vm_stat: { ...REPORTER, source: SOURCES.macos, flags: "-c[=TEXT]" },
  iostat: {
    ...REPORTER,
    source: `${SOURCES.sysstat}, and iostat(8) of macOS 27`,
    flags: "-cdghjkmnopstwxyzCHIKNTU --compact --dec[=TEXT] --human --pretty",
  },
  mpstat: { ...REPORTER, source: SOURCES.sysstat, flags: "-AnTu -I[=TEXT] -N[=TEXT] -o[=TEXT] -P[=TEXT] --dec[=TEXT]" },
  pidstat: {
    source: SOURCES.sysstat,
    syntax: "permute",
    flags: "-dHhIlRrstUuvw -C=WORD -G=WORD -p=WORD -T=WORD --dec[=TEXT] --human",
    refuses: { "-e": "runs a program" },
    when: { "-l": { reveals: "possible" } },
    operands: "WORD...",
  },
  sar: {
    source: SOURCES.sysstat,
    syntax: "permute",
    flags:
      "-ABbCdFHhIpqrStuvWwyz -NUM -m=WORD -n=WORD -P=WORD -i=WORD -s -e -f --dec[=TEXT] --human --pretty --iface[=TEXT] --dev[=TEXT]",
    raises: { write: "-o" },
    operands: "NUMBER|WORD&FILE...",
  },
  uptime: { source: SOURCES.procps, flags: "-p,--pretty -s,--since", inert: true },
  ipcs: {
    source: SOURCES.utilLinux,
    flags: `-o -a,--all -m,--shmems -q,--queues -s,--semaphores -c,--creator -l,--limits -p,--pid -t,--time -u,--summary
      -b,--bytes --human -i,--id=WORD`,
  },
  sleep: { ...REPORTER, source: SOURCES.coreutils },
};

/** The arguments are printed by `-a` on Linux, and by `-l` with `-f` on macOS. */
function analyzePgrep(call: Call): Report {
  const showsArguments = hasFlag(call, "-a") || (hasFlag(call, "-l") && hasFlag(call, "-f"));
  return showsArguments ? { actions: [mightReveal(call.program)] } : {};
}
