import { actions, examples } from "../../../test/support/examples.js";

examples("hardware tools", {
  allow: `
    lscpu
    lsblk -f
    findmnt -T .
    lspci -nnk; lsusb -t; lsmod; modinfo ext4; lsmem; lsns -t net; lslocks
    dmidecode -t memory; sensors -j; numactl --hardware; mountpoint -q /mnt
    nvidia-smi; nvidia-smi topo -m; nvidia-smi --list-gpus; nvidia-smi -q -x
    nvidia-smi dmon -c 1; nvidia-smi nvlink -s; nvidia-smi mig -lgi
    nvidia-smi --query-gpu=name --format=csv
    mount
    mount -t ext4`,
  unknownArgument: `
    lspci -q
    modinfo ./module.ko
    nvidia-smi mig -cgi 9
    nvidia-smi nvlink -r`,
  unknownCommand: "numactl ./script",
  write: `
    nvidia-smi -pm 1
    nvidia-smi -q -f out
    dmidecode --dump-bin out
    sensors -s
    mount /mnt
    mount -a`,
});

actions("what hardware tools can read and print", {
  "findmnt -F fstab": "open fstab",
});

examples("the listing forms of tools that change the machine", {
  allow: "fdisk -l; fdisk -l /dev/sda; swapon --show; swapon -s; smartctl -H -A /dev/sda",
  unknownArgument: "swapon --show /swapfile",
  write: `
    swapon /swapfile
    swapon -s -a
    smartctl -a -t long /dev/sda`,
  forbidden: `
    fdisk /dev/sda
    fdisk /dev/sda -l`,
});
