import type { ToolTable } from "../../model/tool-schema.js";
import { REPORTER, SOURCES } from "./base-schemas.js";

/** Programs that report on disks, devices and drivers. */
export const HARDWARE_TOOLS: ToolTable = {
  lsblk: {
    ...REPORTER,
    source: SOURCES.utilLinux,
    flags: `-a,--all -A,--noempty -b,--bytes -d,--nodeps -D,--discard -f,--fs -i,--ascii -J,--json -l,--list -m,--perms -M,--merge
      -n,--noheadings -O,--output-all -p,--paths -P,--pairs -r,--raw -s,--inverse -S,--scsi -t,--topology -y,--shell -z,--zoned
      -T,--tree[=TEXT] -e,--exclude=TEXT -E,--dedup=TEXT -I,--include=TEXT -o,--output=TEXT -w,--width=TEXT -x,--sort=TEXT
      --sysroot=PATH`,
  },
  findmnt: {
    ...REPORTER,
    source: SOURCES.utilLinux,
    flags: `-a,--ascii -A,--all -b,--bytes -c,--canonicalize -C,--nocanonicalize -D,--df -e,--evaluate -f,--first-only -i,--invert
      -J,--json -k,--kernel -l,--list -m,--mtab -n,--noheadings -P,--pairs -r,--raw -R,--submounts -s,--fstab -u,--notruncate
      -U,--uniq -v,--nofsroot -x,--verify -y,--shell --output-all --pseudo --real --shadowed --tree --verbose --vfs-all
      -p,--poll[=TEXT] -d,--direction=TEXT -F,--tab-file=FILE -M,--mountpoint=TEXT -N,--task=TEXT -o,--output=TEXT
      -O,--options=TEXT -S,--source=TEXT -t,--types=TEXT -T,--target=TEXT -w,--timeout=TEXT`,
  },
  mount: {
    source: `${SOURCES.utilLinux}, and mount(8) of macOS 27`,
    flags: "-l,--show-labels -v,--verbose -t,--types=WORD",
    raises: { write: "-a,--all -o,--options=TEXT -B,--bind -M,--move -R,--rbind -L,--label=TEXT -U,--uuid=TEXT" },
    operands: "TEXT:write...",
  },
  mountpoint: {
    source: SOURCES.utilLinux,
    flags: "-d,--fs-devno -q,--quiet -x,--devno --nofollow",
    operands: "PATH",
    inert: true,
  },
  fdisk: {
    source: SOURCES.utilLinux,
    effect: "forbidden",
    flags: "-l,--list",
    when: { "-l": { effect: "read", operands: "FILE..." } },
  },
  swapon: {
    source: SOURCES.utilLinux,
    effect: "write",
    flags: "-s,--summary --show[=TEXT] --noheadings --raw --bytes",
    raises: { write: "-a,--all" },
    when: { "-s --show": { effect: "read", operands: "" } },
  },
  smartctl: {
    source: "smartmontools 7.3",
    flags: "-i,--info -a,--all -x,--xall -H,--health -c,--capabilities -A,--attributes -j,--json --scan",
    raises: { write: "-s,--smart,--set=TEXT -o,--offlineauto=TEXT -S,--saveauto=TEXT -t,--test=TEXT -X,--abort" },
    operands: "FILE",
  },
  lscpu: {
    ...REPORTER,
    source: SOURCES.utilLinux,
    flags: `-a,--all -b,--online -B,--bytes -c,--offline -J,--json -x,--hex -y,--physical --output-all -C,--caches[=TEXT]
      -e,--extended[=TEXT] -p,--parse[=TEXT]`,
  },
  lsmem: {
    source: SOURCES.utilLinux,
    flags:
      "-a,--all -b,--bytes -J,--json -n,--noheadings -P,--pairs -r,--raw -o,--output=WORD --output-all -S,--split=WORD --summary[=TEXT]",
  },
  "lsns|lslocks": {
    source: SOURCES.utilLinux,
    flags: "-J,--json -n,--noheadings -r,--raw -u,--notruncate -o,--output=WORD --output-all -p=WORD -t,--type=WORD",
  },
  lspci: {
    source: "pciutils 3.9",
    flags: "-bDkmnPtv -d=WORD -s=WORD",
    refuses: { "-q -Q": "asks a server, and keeps a cache", "-x -M -H=TEXT -A=TEXT": "touches the hardware directly" },
  },
  lsusb: { source: "usbutils 014", flags: "-t,--tree -v,--verbose -d=WORD -s=WORD" },
  lsmod: { source: "kmod 30" },
  modinfo: {
    source: "kmod 30",
    flags:
      "-0,--null -a,--author -d,--description -l,--license -n,--filename -p,--parameters -F,--field=WORD -k,--set-version=NAME",
    operands: "NAME...",
  },
  dmidecode: {
    source: "dmidecode 3.4",
    flags: "-q,--quiet -u,--dump -s,--string=WORD -t,--type=WORD -H,--handle=WORD",
    raises: { write: "--dump-bin=WRITTEN" },
  },
  sensors: {
    source: "lm-sensors 3.6",
    flags: "-ju -A,--no-adapter -f,--fahrenheit",
    raises: { write: "-s,--set" },
    operands: "WORD...",
  },
  numactl: {
    source: "numactl 2.0.16",
    effect: "unknown",
    flags: "-H,--hardware -s,--show",
    when: { "-H -s": { effect: "read", operands: "" } },
  },
  "nvidia-smi": {
    source: "nvidia-smi --help, driver 530; the help of topo, nvlink and mig, as third parties quote it",
    syntax: "words",
    help: "-h --help",
    flags: `-L,--list-gpus -B,--list-excluded-gpus -q,--query -u,--unit -x,--xml-format --dtd -d,--display=WORD -i,--id=WORD
      -l,--loop=NUMBER -lms,--loop-ms=NUMBER --query-gpu=WORD --query-compute-apps=WORD --query-accounted-apps=WORD
      --query-supported-clocks=WORD --query-retired-pages=WORD --query-remapped-rows=WORD --format=WORD --help-query-gpu
      --help-query-compute-apps`,
    raises: {
      write: `-f,--filename=WRITTEN -pm,--persistence-mode=TEXT -pl,--power-limit=TEXT -c,--compute-mode=TEXT -e,--ecc-config=TEXT
        -r,--gpu-reset -ac,--applications-clocks=TEXT -lgc,--lock-gpu-clocks=TEXT -rgc,--reset-gpu-clocks -mig=TEXT`,
    },
    effect: "read",
    subcommands: {
      topo: { flags: "-m,--matrix -mp,--matrix_pci -p2p,--p2pstatus=WORD -i,--id=WORD" },
      nvlink: { flags: "-s,--status -c,--capabilities -e,--errorcounters -i,--id=WORD -l,--link=WORD" },
      "dmon|pmon": { flags: "-c,--count=WORD -d,--delay=WORD -i,--id=WORD -o,--options=WORD -s,--select=WORD" },
      mig: {
        flags: `-lgi,--list-gpu-instances -lgip,--list-gpu-instance-profiles -lci,--list-compute-instances
          -lcip,--list-compute-instance-profiles -i,--id=WORD`,
      },
    },
  },
};
