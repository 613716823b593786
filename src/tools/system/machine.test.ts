import { actions, examples } from "../../../test/support/examples.js";

examples("system information tools", {
  allow: `
    nproc
    getconf PAGESIZE
    uname -a
    lsb_release -a
    whoami; id -u; groups; who; w; users; logname; tty
    locale -a
    cal 2 2024
    arch
    uname --machine; free --human; id --user; uptime --pretty
    last -n 5 reboot; lastlog -u me; getenforce; runlevel
    systeminfo
    tasklist /svc
    hostname -f
    sysctl -n hw.ncpu
    sysctl -d kern.maxfiles
    dmesg -T --level=err`,
  network: "tasklist /S server",
  unknownArgument: `
    arch -x86_64 ./script
    uname --frobnicate`,
  write: `
    lastlog -C -u me
    hostname box
    hostname -F name.txt
    sysctl vm.swappiness=1
    sysctl kern.maxfiles:100
    sysctl -f settings.conf
    sysctl -p
    dmesg -Tc`,
  unresolvable: 'sysctl "$name"',
});

examples("date", {
  allow: `
    date
    date -u +%s
    date -Iseconds
    date -d yesterday +%F
    date +%F -d '2 days ago'
    date -r notes.txt
    date -v-1d +%F
    date -j -f %F 2024-01-02 +%s`,
  dynamic: `date -d "$when" +%s`,
  unresolvable: 'date "$format"',
  unknownArgument: `
    date +%s 01021200
    date -f -d%H +%s -d12`,
  write: `
    date 01021200
    date -us noon
    date --se=noon
    date -f %F 2024-01-02
    date 01021200 -j`,
});

actions("what system information tools can read and print", {
  "date -f dates.txt": "open dates.txt",
  "date -r a.txt": "list a.txt",
  "dmesg -F kern.log": "open kern.log",
  "who wtmp": "open wtmp",
  "who am i": "",
  "last -f wtmp": "open wtmp",
  "users wtmp": "open wtmp",
});

examples("output that is certainly a number, a word or a path", {
  dynamic: `
    echo $(( $(date +%s) - $(date -u +%Y) ))
    echo $(( $(nproc) + $(getconf _NPROCESSORS_ONLN) + $(sysctl -n hw.ncpu) + $(id -u) ))
    sort "$(pwd)"
    sort $(uname -m)`,
  unresolvable: `
    sort $(date -d 1960-01-01 +%s)
    sort $(date +-o%s)
    sort $(date)
    sort $(id -un)
    sort $(getconf PATH)
    sort $(sysctl -n kernel.hostname)
    sort $(uname -sm)
    sort $(uname -n)`,
});

examples("the listing forms of tools that change the machine", {
  allow: `
    update-alternatives --display java; update-alternatives --get-selections
    uuidgen; tput cols; getcap -r /usr/bin`,
  unknownArgument: `
    update-alternatives --list java --log out
    uuidgen -t
    tput reset`,
  write: `
    chage -E 0 root
    ldconfig
    update-alternatives --auto --help`,
});
