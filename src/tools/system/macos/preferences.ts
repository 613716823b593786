import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { APPLE, HELP_TOPIC, SOURCES } from "../base-schemas.js";

const ONE_NAME: ToolSchema = { operands: "WORD" };
const RECORDS: ToolSchema = {
  subcommands: {
    "-read|read|-readall|readall|-list|list|-ls|ls|-search|search": { operands: "{*Hash*}:credential|WORD..." },
    "-create|create|-delete|delete|-append|append|-merge|merge|-change|change|-passwd|passwd": "write",
  },
};
const KEYCHAIN_ITEM: ToolSchema = {
  flags: "-a=WORD -c=WORD -C=WORD -D=WORD -j=WORD -l=WORD -s=WORD",
  raises: { credential: "-gw" },
  operands: "PATH...",
};

/** macOS's preferences, accounts, keychains and network settings. */
export const MACOS_PREFERENCE_TOOLS: ToolTable = {
  defaults: {
    ...APPLE,
    syntax: "words",
    flags: "-currentHost",
    roles: { DOMAIN: "{*/*}&FILE|TEXT" },
    subcommands: {
      "read|read-type": { flags: "-g,-globalDomain -app=WORD", operands: "DOMAIN TEXT" },
      help: HELP_TOPIC,
      domains: {},
      find: { operands: "TEXT" },
      export: { operands: "DOMAIN {-}|WRITTEN:write", required: 2 },
      "write|rename|delete|delete-all|import": "write",
    },
  },
  "/usr/libexec/PlistBuddy": {
    ...APPLE,
    effect: "unknown",
    reason: "takes commands from its input unless it has -c",
    syntax: "words",
    help: "-h",
    flags: "-x -c=HEADER&{Print*,print*}",
    when: { "-c": { effect: "read", operands: "FILE" } },
  },
  // Without a flag, it takes commands from its input.
  scutil: {
    ...APPLE,
    effect: "unknown",
    flags: "-r --dns --proxy --nwi --get=WORD --nc={list,status,show,statistics}",
    raises: { write: "--set=TEXT --renew=TEXT" },
    when: {
      "-r": { effect: "read", operands: "WORD WORD", network: true },
      "--nc": { effect: "read", operands: "WORD" },
      "--dns --proxy --nwi --get": { effect: "read", operands: "" },
    },
  },
  networksetup: {
    ...APPLE,
    syntax: "none",
    // After a verb, -help would be its value.
    version: "-help -version",
    subcommands: {
      "-listallnetworkservices|-listnetworkserviceorder|-listallhardwareports|-listlocations|-listVLANs|-listBonds": {},
      "-getcomputername|-getcurrentlocation": {},
      "-getinfo|-getmacaddress|-getdnsservers|-getsearchdomains|-getnetworkserviceenabled|-getadditionalroutes":
        ONE_NAME,
      "-getwebproxy|-getsecurewebproxy|-getsocksfirewallproxy|-getautoproxyurl|-getproxybypassdomains|-getproxyautodiscovery":
        ONE_NAME,
      "-getairportnetwork|-getairportpower|-listpreferredwirelessnetworks|-getMTU|-getMedia": ONE_NAME,
      "-setdnsservers|-setsearchdomains|-setdhcp|-setmanual|-setairportpower|-setairportnetwork|-setcomputername":
        "write",
      "-setwebproxy|-setsecurewebproxy|-setsocksfirewallproxy|-setnetworkserviceenabled|-switchtolocation": "write",
    },
  },
  ipconfig: {
    ...APPLE,
    syntax: "none",
    subcommands: {
      "getifaddr|getpacket|getv6packet|getra|getsummary": ONE_NAME,
      getoption: { operands: "TEXT WORD" },
      ifcount: {},
      "set|setverbose": "write",
    },
  },
  pmset: {
    ...APPLE,
    source: "pmset.m of PowerManagement-1846",
    syntax: "none",
    subcommands: {
      "-g": {
        operands:
          "{live,custom,cap,sched,ups,ps,batt,therm,thermlog,assertions,sysload,ac,adapter,log,uuid,stats,systemstate}",
      },
      "-a|-b|-c|-u|schedule|repeat|relative|sleepnow|displaysleepnow|touch": "write",
    },
  },
  dscl: {
    ...APPLE,
    syntax: "none",
    subcommands: { ".|/Search": RECORDS, "-plist": { subcommands: { ".": RECORDS } } },
  },
  dscacheutil: {
    ...APPLE,
    syntax: "words",
    flags: "-q={host}:network|WORD -a=WORD,WORD -cachedump -configuration -statistics",
    raises: { write: "-flushcache" },
  },
  security: {
    ...APPLE,
    help: "-h",
    subcommands: {
      "list-keychains|default-keychain|login-keychain": { flags: "-d=WORD", raises: { write: "-s" } },
      "show-keychain-info": { operands: "PATH" },
      "find-identity": { flags: "-v -p=WORD -s=WORD", operands: "PATH..." },
      "find-certificate": { flags: "-ampZ -c=WORD -e=WORD", operands: "PATH..." },
      "find-generic-password|find-internet-password": KEYCHAIN_ITEM,
      "dump-keychain": { flags: "-a", raises: { credential: "-dr", write: "-i" }, operands: "PATH..." },
      "dump-trust-settings": { flags: "-ds" },
      "import|lock-keychain|unlock-keychain": "write",
      "delete-keychain": "irreversible",
    },
    verbs: { "add-*|create-*|delete-*|set-*|remove-*": "write" },
  },
  // The clipboard often holds a password.
  pbpaste: { ...APPLE, syntax: "words", help: "-help", flags: "-pboard=WORD -Prefer=WORD", reveals: "possible" },
  pbcopy: { source: SOURCES.macos, effect: "write", reason: "replaces the clipboard" },
};
