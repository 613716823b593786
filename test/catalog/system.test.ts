import { actions, examples } from "../support/examples.js";

examples("reports", {
  allow: `
    ps aux --sort=-%mem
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
    lscpu
    lsblk -f
    findmnt -T .
    nproc
    getconf PAGESIZE
    uname -a
    sw_vers -productVersion
    lsb_release -a
    whoami; id -u; groups; who; w; users; logname; tty
    locale -a
    printenv HOME
    cal 2 2024
    sleep 0.5
    arch
    lsof -ti:3000
    lsof -i :3000 -sTCP:LISTEN -t
    lsof -nP -iTCP -sTCP:LISTEN
    lsof -i :8080 -p 1 +D src
    uname --machine; free --human; id --user; uptime --pretty
    mpstat -P ALL 1 1; pidstat -u -p 1 1 1; sar -n DEV 1 1; ipcs -m
    pmap -x 1; pwdx 1; fuser -v 3000/tcp
    last -n 5 reboot; lastlog -u me; getenforce; runlevel
    lspci -nnk; lsusb -t; lsmod; modinfo ext4; lsmem; lsns -t net; lslocks
    dmidecode -t memory; sensors -j; numactl --hardware; mountpoint -q /mnt
    nvidia-smi; nvidia-smi topo -m; nvidia-smi --list-gpus; nvidia-smi -q -x
    nvidia-smi dmon -c 1; nvidia-smi nvlink -s; nvidia-smi mig -lgi
    systeminfo
    tasklist /svc
    nvidia-smi --query-gpu=name --format=csv`,
  network: "tasklist /S server",
  dynamic: `
    ps -p $pid
    sleep $delay`,
  unknownArgument: `
    arch -x86_64 ./script
    lsof -Db/tmp/cache
    lsof -i -Db
    pidstat -e ./script
    lspci -q
    modinfo ./module.ko
    nvidia-smi mig -cgi 9
    nvidia-smi nvlink -r`,
  unknownCommand: "numactl ./script",
  write: `
    nvidia-smi -pm 1
    nvidia-smi -q -f out
    fuser -k 3000/tcp
    fuser 3000/tcp -k
    sar -o out 1 1
    pmap -n
    lastlog -C -u me
    dmidecode --dump-bin out
    sensors -s`,
  unresolvable: "lsof $flags",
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

examples("settings", {
  allow: `
    hostname -f
    mount
    mount -t ext4
    sysctl -n hw.ncpu
    sysctl -d kern.maxfiles
    dmesg -T --level=err
    crontab -l -u me`,
  unresolvable: 'sysctl "$name"',
  unknownArgument: "crontab -l jobs.txt",
  write: `
    hostname box
    hostname -F name.txt
    mount /mnt
    mount -a
    sysctl vm.swappiness=1
    sysctl kern.maxfiles:100
    sysctl -f settings.conf
    sysctl -p
    dmesg -Tc
    crontab
    crontab jobs.txt
    crontab -le`,
  irreversible: "crontab -r",
});

examples("manuals", {
  allow: `
    man 3 printf
    man -k socket
    info coreutils ls
    apropos socket
    whatis ls`,
  unknownArgument: `
    man -P ./script ls
    man -Hfirefox ls
    man ./page.1
    info ./page.info.gz`,
  environment: "MANOPT=x man ls",
  write: "info -o out ls",
});

examples("tmux", {
  allow: `
    tmux -V
    tmux ls
    tmux list-windows -t work
    tmux list-panes -a
    tmux -L work lsp -a -F '#{session_name}:#I.#P #{pane_pid}'
    tmux display-message -p '#S'
    tmux show -gv status-right
    tmux list-clients
    tmux has-session -t work
    tmux capture-pane -pt work -S -50`,
  unknownCommand: "tmux",
  opaque: `
    tmux ls -F '#(id)'
    tmux display -p '%#(id)'
    tmux display -p -F '#S#(id)'
    tmux show '@#(id)'`,
  unresolvable: 'tmux ls -F "a$format"',
  unknownArgument: `
    tmux ls -F '#{E:status-right}'
    tmux ls -f '#{T:@hook}'
    tmux display-message hello
    tmux display -pI
    tmux display -p -t 'work;' kill-server
    tmux show -t 'work;' kill-server
    tmux -S socket ls
    tmux ls ';' kill-server
    tmux capture-pane -p -S '#(id)'
    tmux -f conf ls
    tmux send-keys ls Enter`,
  write: `
    tmux capture-pane -t work
    tmux kill-server`,
});

examples("reporters", {
  allow: "htop -t | head",
  unknownArgument: `
    ps --frobnicate
    uname --frobnicate`,
  unsupported: `
    printf k | htop
    printf k | { true; timeout 5 htop; }
    htop < keys
    (htop) <<< k`,
});

// On macOS, top obeys its input whenever its output is a terminal.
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

const each = (commands: string, outcome: string) =>
  Object.fromEntries(
    commands
      .trim()
      .split(/\n\s*/)
      .map((command) => [command, outcome]),
  );

actions("ps and the environment", {
  ...each(
    `ps aux
    ps -e
    ps -ef --forest
    ps -eLf
    ps -eo pid,etime,user --sort=-rss
    ps axo etime,user
    ps aux -o etime
    ps -fu deploy
    ps -C redis -o pid=
    ps -p 1 -o command`,
    "",
  ),
  ...each(
    `ps e
    ps eww
    ps auxe
    ps -p 1 e
    ps axo pid e
    ps -E
    ps -AE
    ps -CE
    ps -axe
    ps -uex
    ps -e -u ww
    ps -ef -o args
    ps -eHT
    ps -o pid,environ
    ps *`,
    "reveal environment",
  ),
  'ps -p "$(cat pid)"': "open pid",
  "ps -p $(cat pid)": "open pid, reveal environment",
});

actions("what the machine's tools read and reveal", {
  printenv: "reveal environment",
  "printenv -0": "reveal environment",
  "printenv HOME PATH": "reveal HOME, reveal PATH",
  "date -f dates.txt": "open dates.txt",
  "date -r a.txt": "list a.txt",
  "dmesg -F kern.log": "open kern.log",
  "findmnt -F fstab": "open fstab",
  "who wtmp": "open wtmp",
  "who am i": "",
  "last -f wtmp": "open wtmp",
  "lsof a.txt": "list a.txt",
  "lsof +m mounts": "open +m, open ?, list mounts",
  "sleep 1; pgrep node; id me; cal 2024": "",
  "tmux showenv -g": "reveal environment",
  "tmux showenv TOKEN": "reveal TOKEN",
  "tmux display -p '#{TOKEN}'": "reveal TOKEN",
});

examples("output that is certainly a number, a word or a path", {
  dynamic: `
    echo $(( $(date +%s) - $(date -u +%Y) ))
    echo $(( $(nproc) + $(getconf _NPROCESSORS_ONLN) + $(sysctl -n hw.ncpu) + $(id -u) ))
    lsof -p "$(pgrep -n node)"
    sort "$(pwd)"
    sort $(uname -m)`,
  unresolvable: `
    sort $(date -d 1960-01-01 +%s)
    sort $(date +-o%s)
    sort $(date)
    sort $(pgrep -l node)
    sort $(pgrep -d ' -o' node)
    sort $(id -un)
    sort $(getconf PATH)
    sort $(sysctl -n kernel.hostname)
    sort $(uname -sm)
    sort $(uname -n)`,
});

actions("a proved number is no option of ps", { "ps -o command -p $(pgrep node)": "" });

actions("operands that are opened", { "users wtmp": "open wtmp", "info notes": "open notes" });

examples("the listing forms of tools that change the machine", {
  allow: `
    fdisk -l; fdisk -l /dev/sda; swapon --show; swapon -s; smartctl -H -A /dev/sda
    taskset -pc 1; prlimit --pid 1 --nofile; chage -l root; ldconfig -p
    update-alternatives --display java; update-alternatives --get-selections
    uuidgen; tput cols; getcap -r /usr/bin`,
  unknownArgument: `
    swapon --show /swapfile
    prlimit --pid 1 --nofile=1
    prlimit --nofile touch marker
    update-alternatives --list java --log out
    uuidgen -t
    tput reset`,
  unknownCommand: "taskset 1 touch marker",
  write: `
    swapon /swapfile
    swapon -s -a
    smartctl -a -t long /dev/sda
    taskset -p 3 1
    chage -E 0 root
    ldconfig
    update-alternatives --auto --help`,
  forbidden: "fdisk /dev/sda\nfdisk /dev/sda -l",
});

examples("flags that the man of macOS reads a second time", {
  allow: "man -k -- socket",
  unknownArgument: `man -k -- -s "';touch x;'" socket`,
});
