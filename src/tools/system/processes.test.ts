import { actions, examples } from "../../../test/support/examples.js";

examples("process tools", {
  allow: `
    top -bn1
    htop
    pgrep -fl node
    pidof node
    pstree -p 1
    free -h
    uptime
    vmstat 1 2
    iostat
    vm_stat
    sleep 0.5
    mpstat -P ALL 1 1; pidstat -u -p 1 1 1; sar -n DEV 1 1; ipcs -m
    pmap -x 1; pwdx 1; fuser -v 3000/tcp
    htop -t | head`,
  dynamic: "sleep $delay",
  unknownArgument: "pidstat -e ./script",
  write: `
    sar -o out 1 1
    pmap -n`,
  unsupported: `
    printf k | htop
    printf k | { true; timeout 5 htop; }
    htop < keys
    (htop) <<< k`,
});

// On macOS, top reads keys from its input whenever its output is a terminal.
examples("top and its input", {
  allow: `
    top -l 1 | head
    top -bn1 | grep '<defunct>'
    top -l 1 -stats pid,cpu -o cpu`,
  unsupported: `
    printf S | top
    ls >(top)
    { top; } 3< keys 0>&3
    top < keys`,
});

// Homebrew's pidof kills the processes when given -k.
examples("pidof", {
  allow: "pidof -sx node",
  dynamic: "pgrep $name",
  unknownArgument: `
    pidof -k node
    pidof -d -k node`,
  unresolvable: "pidof $name",
});

actions("what process tools can read and print", {
  "sleep 1; pgrep node; id me; cal 2024": "",
});

examples("output that is certainly a number, a word or a path", {
  unresolvable: `
    sort $(pgrep -l node)
    sort $(pgrep -d ' -o' node)`,
});

examples("the listing forms of tools that change the machine", {
  allow: "taskset -pc 1; prlimit --pid 1 --nofile; chage -l root; ldconfig -p",
  unknownArgument: `
    prlimit --pid 1 --nofile=1
    prlimit --nofile touch marker`,
  unknownCommand: "taskset 1 touch marker",
  write: "taskset -p 3 1",
});
