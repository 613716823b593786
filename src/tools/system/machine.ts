import type { ToolTable } from "../../model/tool-schema.js";
import { REPORTER, SOURCES } from "./base-schemas.js";

const COUNTERS = "{hw.ncpu,hw.logicalcpu,hw.physicalcpu,hw.activecpu,hw.memsize,hw.pagesize}";

/** Programs that report on the system, its users and its clock. */
export const MACHINE_TOOLS: ToolTable = {
  nproc: {
    source: SOURCES.coreutils,
    flags: "--all --ignore=TEXT",
    inert: true,
    output: { shape: "integer", flags: "--all --ignore" },
  },
  uname: {
    source: SOURCES.coreutils,
    flags: `-a,--all -s,--kernel-name -n,--nodename -r,--kernel-release -v,--kernel-version -m,--machine -p,--processor
      -i,--hardware-platform -o,--operating-system`,
    inert: true,
    // With two flags there is a blank between the fields.
    when: {
      "-m&-r -m&-s -r&-s": {},
      "-m -r -s": { output: { shape: "word", flags: "-m -r -s" } },
    },
  },
  lsb_release: {
    source: "lsb-release 12.0",
    flags: "-a,--all -c,--codename -d,--description -i,--id -r,--release -s,--short",
    inert: true,
  },
  // On macOS, an operand is a program to run.
  arch: { source: SOURCES.coreutils },
  id: {
    ...REPORTER,
    source: SOURCES.coreutils,
    flags: "-aFpP -g,--group -G,--groups -n,--name -r,--real -u,--user -z,--zero -Z,--context",
    when: { "-u -g": { output: { shape: "integer", flags: "-u -g -r", operands: "NAME" } } },
  },
  "whoami|groups|logname|hostid": { ...REPORTER, source: SOURCES.coreutils },
  users: { ...REPORTER, source: SOURCES.coreutils, operands: "FILE..." },
  tty: { ...REPORTER, source: SOURCES.coreutils, flags: "-s,--silent,--quiet" },
  who: {
    source: SOURCES.coreutils,
    flags: `-hm -a,--all -b,--boot -d,--dead -H,--heading -l,--login -p,--process -q,--count -r,--runlevel -s,--short -t,--time
      -T,-w,--mesg,--message,--writable -u,--users --ips`,
    operands: "{am}|FILE TEXT...",
    inert: true,
  },
  w: {
    ...REPORTER,
    source: SOURCES.procps,
    flags: "-n -f,--from -h,--no-header -i,--ip-addr -o,--old-style -s,--short -u,--no-current",
    reveals: "possible",
  },
  "last|lastb": {
    source: `${SOURCES.utilLinux}, and last(1) of macOS 27`,
    flags: `-NUM -y -a,--hostlast -F,--fulltimes -i,--ip -R,--nohostname -w,--fullnames -x,--system -n,--limit=WORD
      -s,--since=WORD -t,--until=WORD -p,--present=WORD --time-format=WORD -f,--file=FILE`,
    raises: { network: "-d,--dns" },
    operands: "WORD...",
  },
  lastlog: {
    source: "shadow 4.13",
    flags: "-b,--before=WORD -t,--time=WORD -u,--user=WORD",
    raises: { write: "-C,--clear -S,--set" },
  },
  chage: {
    source: "shadow 4.13",
    effect: "write",
    flags: "-l,--list -i,--iso8601",
    when: { "-l": { effect: "read", operands: "WORD" } },
  },
  ldconfig: {
    source: "glibc 2.36",
    effect: "write",
    flags: "-p,--print-cache",
    when: { "-p": { effect: "read", operands: "" } },
  },
  "update-alternatives": {
    source: "dpkg 1.21",
    syntax: "none",
    help: "",
    version: "--help --version",
    subcommands: {
      "--display|--query|--list": { operands: "NAME" },
      "--get-selections": {},
      "--install|--remove|--remove-all|--auto|--set|--set-selections|--config|--all": "write",
    },
  },
  // -t is left out, because time-based UUIDs keep a counter on disk.
  uuidgen: { source: SOURCES.utilLinux, flags: "-r,--random" },
  tput: { source: "ncurses 6.4", help: "", version: "-V", operands: "{cols,lines,colors}" },
  locale: {
    ...REPORTER,
    source: "glibc 2.36",
    flags: "-a,--all-locales -m,--charmaps -c,--category-name -k,--keyword-name -v,--verbose --usage",
  },
  getconf: {
    ...REPORTER,
    source: "glibc 2.36",
    flags: "-a",
    output: {
      shape: "integer",
      operands: "{_NPROCESSORS_ONLN,_NPROCESSORS_CONF,PAGESIZE,PAGE_SIZE,LONG_BIT,CLK_TCK}",
      required: 1,
    },
  },
  "cal|ncal": { ...REPORTER, source: "ncal 12.1", flags: "-13bhjwyCJMS -m=TEXT -A=TEXT -B=TEXT -d=TEXT" },
  date: {
    source: SOURCES.coreutils,
    flags: `-j -R,--rfc-email -u,--utc,--universal -d,--date=TEXT -f,--file=FILE -r,--reference=PATH -v=TEXT -z=WORD
      -I,--iso-8601[=TEXT] --rfc-3339=TEXT --debug --resolution`,
    raises: { write: "-s,--set=TEXT" },
    // BSD takes a flag after the format for the new time, which it cannot parse unless -f says how.
    operands: "{+*}|NUMBER:write {-*} TEXT...",
    when: { "-j": { operands: "TEXT..." }, "-f": { operands: "{+*}|TEXT:write" } },
    // Only the current time is sure to be a plain number: `date -d 1960-01-01 +%s` starts with a dash.
    output: {
      shape: "integer",
      flags: "-u",
      operands: "{+%s,+%Y,+%m,+%d,+%H,+%M,+%S,+%Y%m%d,+%Y%m%d%H%M%S}",
      required: 1,
    },
  },
  hostname: {
    source: "hostname 3.23, and hostname(1) of macOS 27",
    flags:
      "-a,--alias -A,--all-fqdns -d,--domain -f,--fqdn,--long -i,--ip-address -I,--all-ip-addresses -s,--short -y,--yp,--nis",
    raises: { write: "-b,--boot -F,--file=FILE" },
    operands: "TEXT:write",
  },
  sysctl: {
    source: SOURCES.procps,
    flags:
      "-AdFhilotWxX -a,--all -b,--binary -e,--ignore -n,--values -N,--names -q,--quiet -r,--pattern=WORD --deprecated",
    raises: { write: "-w,--write -f,-p,--load[=FILE] --system" },
    // macOS assigns with a colon too.
    operands: "{*=*,*:*}:write|TEXT...",
    when: { "-n": { output: { shape: "integer", flags: "-n", operands: COUNTERS, required: 1 } } },
  },
  dmesg: {
    source: SOURCES.utilLinux,
    flags: `-d,--show-delta -e,--reltime -H,--human -J,--json -k,--kernel -p,--force-prefix -P,--nopager -r,--raw -S,--syslog
      -t,--notime -T,--ctime -u,--userspace -w,--follow -W,--follow-new -x,--decode -l,--level=TEXT -f,--facility=TEXT
      -s,--buffer-size=WORD -F,--file=FILE --since=TEXT --until=TEXT --time-format=WORD -L,--color[=TEXT] --noescape`,
    raises: { write: "-c,--read-clear -C,--clear -D,--console-off -E,--console-on -n,--console-level=TEXT" },
  },
  "getenforce|runlevel": { source: "getenforce(8) of libselinux 3.4, and runlevel(8) of systemd 252" },
  "systeminfo|tasklist": {
    source: "the Windows commands reference",
    operands: "{*/s,*/S,*/s:*,*/S:*}:network|TEXT...",
  },
};
