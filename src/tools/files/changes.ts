// Programs whose purpose is to change files, processes or the machine.

import type { ToolTable } from "../../model/tool-schema.js";
import { COREUTILS } from "./base-schemas.js";

const DISK =
  "/dev/sd*,/dev/hd*,/dev/vd*,/dev/xvd*,/dev/nvme*,/dev/mmcblk*,/dev/md*,/dev/dm-*,/dev/mapper/*,/dev/*disk*";
const DISK_OUTPUT =
  "of=/dev/sd*,of=/dev/hd*,of=/dev/vd*,of=/dev/xvd*,of=/dev/nvme*,of=/dev/mmcblk*,of=/dev/md*,of=/dev/dm-*,of=/dev/mapper/*,of=/dev/*disk*";

export const CHANGING_TOOLS: ToolTable = {
  // These write nothing but their operands, so `writablePaths` can allow them.
  mkdir: {
    source: COREUTILS,
    effect: "write",
    flags: "-p,--parents -v,--verbose -m,--mode=TEXT",
    operands: "OUTDIR...",
  },
  touch: {
    source: COREUTILS,
    effect: "write",
    flags: "-am -c,--no-create -d,--date=TEXT -r,--reference=PATH -t=TEXT",
    operands: "OUT...",
  },
  tee: { source: COREUTILS, effect: "write", flags: "-p -a,--append -i,--ignore-interrupts", operands: "OUT..." },

  "chmod|chown|chgrp": {
    effect: "write",
    flags: "-cfhv -R,--recursive",
    when: { "-R": { operands: "ROOT:forbidden|TEXT..." } },
  },
  rsync: {
    effect: "write",
    flags: "-achlnPprtuvz",
    raises: { irreversible: "--del,--delete-before,--delete-during,--delete-after,--delete-excluded,--delete" },
  },
  shred: { effect: "irreversible", operands: `{${DISK}}:forbidden|TEXT...` },
  dd: { effect: "write", operands: `{${DISK_OUTPUT}}:forbidden|TEXT...` },
  "unlink|ln|link|truncate|install|patch|scp|mktemp|mkfifo|mknod|split|csplit|chattr|chflags|setfacl|trash": "write",
  "del|erase|rd|copy|xcopy|robocopy|move|ren|rename|icacls|attrib|taskkill|powershell|pwsh": "write",
  "vi|vim|nvim|ex|ed|nano|pico|emacs|code|subl": "write",
  "kill|pkill|killall|renice|umount|swapoff|modprobe|rmmod": "write",
  "useradd|usermod|adduser|groupadd|groupmod|passwd|chpasswd|chsh|visudo": "write",
  "userdel|deluser|groupdel|reboot|shutdown|halt|poweroff": "irreversible",
  "mkfs|mkfs.ext2|mkfs.ext3|mkfs.ext4|mkfs.xfs|mkfs.btrfs|mkfs.fat|mkfs.vfat|mkfs.exfat|mkfs.ntfs|mke2fs|mkswap|newfs":
    "forbidden",
  "sfdisk|cfdisk|gdisk|sgdisk|parted|wipefs|blkdiscard|diskpart": "forbidden",
};
