import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { APPLE, SOURCES } from "../base-schemas.js";

const DISKS: ToolSchema = { flags: "-plist", operands: "WORD..." };

/** macOS's reports on the machine, its disks, its files and its logs. */
export const MACOS_MACHINE_TOOLS: ToolTable = {
  sw_vers: {
    source: SOURCES.macos,
    syntax: "words",
    flags: `-productName,--productName -productVersion,--productVersion -buildVersion,--buildVersion
      -productVersionExtra,--productVersionExtra`,
  },
  system_profiler: {
    ...APPLE,
    syntax: "words",
    help: "-usage",
    flags: "-xml -json -listDataTypes -detailLevel=WORD -timeout=WORD",
    operands: "TEXT...",
  },
  ioreg: { ...APPLE, flags: "-abfilrtxy -c=WORD -d=WORD -k=WORD -n=WORD -p=WORD -w=WORD" },
  kextstat: { ...APPLE, flags: "-akls -b=WORD" },
  memory_pressure: { ...APPLE, refuses: { "-S -l=TEXT -p=TEXT -s=TEXT": "puts the machine's memory under pressure" } },
  nvram: { ...APPLE, flags: "-px", raises: { write: "-cs -d=TEXT -r=TEXT -f=FILE" }, operands: "{*=*}:write|WORD..." },
  diskutil: {
    ...APPLE,
    syntax: "words",
    subcommands: {
      "list|listFilesystems": DISKS,
      "info|information": { ...DISKS, name: "info", flags: "-plist -all" },
      "apfs|ap": {
        name: "apfs",
        subcommands: {
          "list|listSnapshots|listUsers|listCryptoUsers|listVolumeGroups": DISKS,
          "deleteContainer|deleteVolume|deleteSnapshot|eraseVolume": "irreversible",
        },
      },
      "mount|mountDisk|unmount|unmountDisk|eject|rename|repairVolume|repairDisk": "write",
      "eraseDisk|eraseVolume|reformat|partitionDisk|zeroDisk|randomDisk|secureErase": "irreversible",
    },
  },
  hdiutil: {
    ...APPLE,
    syntax: "words",
    subcommands: { info: { flags: "-plist" }, "attach|detach|create|convert": "write" },
  },
  tmutil: {
    ...APPLE,
    source: `${SOURCES.macos}; status is not in them, and is known from published scripts`,
    subcommands: {
      status: {},
      "listlocalsnapshots|listlocalsnapshotdates": { operands: "PATH" },
      "destinationinfo|isexcluded": { flags: "-X", operands: "PATH..." },
      "enable|disable|startbackup|stopbackup|localsnapshot|addexclusion|removeexclusion": "write",
      "delete|deletelocalsnapshots|thinlocalsnapshots": "irreversible",
    },
  },
  csrutil: { ...APPLE, subcommands: { status: {}, "enable|disable|clear": "write" } },
  fdesetup: {
    ...APPLE,
    syntax: "words",
    subcommands: { "status|isactive": { flags: "-extended -verbose" }, "enable|disable|add|remove": "write" },
  },
  systemextensionsctl: { ...APPLE, subcommands: { list: {}, reset: "write" } },
  softwareupdate: {
    ...APPLE,
    effect: "unknown",
    help: "-h --help",
    flags: "-l,--list --list-full-installers --history",
    raises: { write: "-i,--install -d,--download --install-rosetta --fetch-full-installer --background" },
    when: {
      "-l --list-full-installers": { effect: "read", operands: "", network: true },
      "--history": { effect: "read", operands: "" },
    },
  },
  pkgutil: {
    ...APPLE,
    help: "-h --help",
    flags: `-v,--verbose --volume=PATH --only-files --only-dirs --regexp --packages,--pkgs[=TEXT] --pkgs-plist --groups --groups-plist
      --files=WORD --export-plist=WORD --pkg-info=WORD --pkg-info-plist=WORD --pkg-groups=WORD --group-pkgs=WORD
      --file-info=WORD&PATH --file-info-plist=WORD&PATH --payload-files=WORD&FILE --check-signature=WORD&FILE`,
    raises: {
      write:
        "--forget=TEXT --learn=PATH --expand,--expand-full=FILE,WRITTEN --flatten,--flatten-full=TREE,WRITTEN --bom=FILE",
    },
  },
  mdfind: {
    ...APPLE,
    syntax: "words",
    flags: "-0 -count -literal -interpret -live -onlyin=PATH -name=TEXT",
    operands: "TEXT...",
  },
  mdls: {
    ...APPLE,
    syntax: "words",
    flags: "-raw,-r -name,-n=WORD -nullMarker=WORD",
    operands: "PATH...",
  },
  mdutil: {
    ...APPLE,
    flags: "-asv",
    raises: { write: "-dEp -i=TEXT -X=TEXT -r=TEXT" },
    effect: "unknown",
    when: { "-s": { effect: "read", operands: "WORD&PATH..." } },
  },
};
