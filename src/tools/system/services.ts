import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { HELP_TOPIC, SOURCES } from "./base-schemas.js";

const SYSTEMD: ToolSchema = { source: SOURCES.systemd, effect: "read", syntax: "permute", help: "-h --help" };
const NAMES: ToolSchema = { operands: "TEXT..." };
const REMOTE = { "-H,--host=TEXT -M,--machine=TEXT": "works on another machine, and may start ssh" };

/** Service managers, schedulers and their logs. */
export const SERVICE_TOOLS: ToolTable = {
  systemctl: {
    ...SYSTEMD,
    globalFlags: `--user --system --global --no-pager --no-ask-password -a,--all -q,--quiet -o,--output=TEXT -n,--lines=TEXT
      -l,--full -r,--recursive --no-legend --legend=WORD --plain --failed --reverse --after --before --value --show-types
      --with-dependencies --timestamp=WORD -t,--type=TEXT --state=TEXT -p,--property=PROPERTY -P=PROPERTY`,
    roles: { PROPERTY: "{*Environment*,*Credential*}:environment|TEXT" },
    refuses: {
      ...REMOTE,
      "--root=PATH --image=PATH": "works on another system's files, and may mount them",
      [`--now --force,-f --runtime --wait --no-block --no-wall --no-reload --dry-run --job-mode=TEXT -s,--signal=TEXT
        --kill-whom=TEXT --what=TEXT -T,--show-transaction -i --check-inhibitors=TEXT --preset-mode=TEXT --firmware-setup
        --boot-loader-menu=TEXT --boot-loader-entry=TEXT --read-only --mkdir --marked`]:
        "belongs to commands that make changes",
    },
    subcommands: {
      "status|cat|is-active|is-enabled|is-failed|is-system-running|get-default": NAMES,
      "list-units|list-unit-files|list-timers|list-sockets|list-jobs|list-dependencies|list-automounts|list-paths|list-machines":
        NAMES,
      show: { ...NAMES, reveals: "possible", when: { "-p -P": { reveals: "nothing" } } },
      "show-environment": { ...NAMES, reveals: "environment" },
      "start|stop|restart|reload|try-restart|reload-or-restart|kill|freeze|thaw|isolate|cancel|reset-failed|suspend|hibernate":
        "write",
      "enable|disable|reenable|preset|mask|unmask|link|revert|edit|set-default|set-property|daemon-reload|daemon-reexec":
        "write",
      "set-environment|unset-environment|import-environment": "write",
      "reboot|halt|poweroff|kexec|clean": "irreversible",
    },
    variables: "SYSTEMD_* SYSTEMCTL_* SYSTEMD_COLORS={0,1,true,false}",
  },
  journalctl: {
    ...SYSTEMD,
    flags: `--user --system -m,--merge --no-pager -a,--all -q,--quiet -l,--full --no-full -e,--pager-end -k,--dmesg -x,--catalog
      -f,--follow --no-tail -r,--reverse -NUM -n,--lines[=TEXT] -b,--boot[=TEXT] -o,--output=TEXT --output-fields=TEXT
      -u,--unit=TEXT --user-unit=TEXT -S,--since=TEXT -U,--until=TEXT -p,--priority=TEXT --facility=TEXT -g,--grep=TEXT
      --case-sensitive[=TEXT] -t,--identifier=TEXT -c,--cursor=TEXT --after-cursor=TEXT --show-cursor --namespace=TEXT --utc
      --no-hostname -D,--directory=TREE --file=FILE -N,--fields -F,--field=TEXT --list-boots --disk-usage --header --verify
      --list-catalog --dump-catalog`,
    raises: {
      write:
        "--rotate --flush --sync --relinquish-var --smart-relinquish-var --update-catalog --setup-keys --cursor-file=WRITTEN",
      irreversible: "--vacuum-size,--vacuum-files,--vacuum-time=TEXT",
    },
    refuses: {
      "-M,--machine=TEXT --root=PATH --image=PATH": "works on another system's files, and may mount them",
      "--interval=TEXT --verify-key=TEXT --force": "belongs to the sealing keys",
    },
    operands: "TEXT...",
  },
  timedatectl: {
    ...SYSTEMD,
    globalFlags: "--no-pager --no-ask-password -a,--all --value -p,--property=TEXT --monitor",
    refuses: REMOTE,
    subcommands: {
      "status|show|list-timezones|timesync-status|show-timesync": {},
      "set-time|set-timezone|set-local-rtc|set-ntp|ntp-servers|revert": "write",
    },
  },
  hostnamectl: {
    ...SYSTEMD,
    globalFlags: "--no-ask-password --transient --static --pretty --json=WORD",
    refuses: REMOTE,
    subcommands: {
      status: {},
      "hostname|icon-name|chassis|deployment|location": { operands: "TEXT:write" },
      "set-hostname|set-icon-name|set-chassis|set-deployment|set-location": "write",
    },
  },
  localectl: {
    ...SYSTEMD,
    globalFlags: "--no-pager --no-ask-password",
    refuses: REMOTE,
    subcommands: {
      "status|list-locales|list-keymaps|list-x11-keymap-models|list-x11-keymap-layouts": {},
      "set-locale|set-keymap|set-x11-keymap": "write",
    },
  },
  loginctl: {
    ...SYSTEMD,
    globalFlags: `--no-pager --no-legend --no-ask-password -a,--all -l,--full --value -p,--property=TEXT -P=TEXT -n,--lines=TEXT
      -o,--output=TEXT`,
    refuses: REMOTE,
    subcommands: {
      "list-sessions|list-users|list-seats|session-status|user-status|seat-status|show-session|show-user|show-seat":
        NAMES,
      "activate|lock-session|unlock-session|terminate-session|kill-session|terminate-user|kill-user|enable-linger|disable-linger":
        "write",
    },
  },
  "systemd-analyze": {
    ...SYSTEMD,
    globalFlags: "--no-pager --system --user -q,--quiet --json=WORD --iterations=WORD --base-time=WORD --fuzz=WORD",
    refuses: REMOTE,
    subcommands: {
      "time|blame|critical-chain|plot|unit-paths|exit-status|capability|syscall-filter|security": NAMES,
      "calendar|timestamp|timespan": NAMES,
      verify: { effect: "unknown", reason: "runs man, and may run generators" },
    },
  },
  "systemd-cgls": { ...SYSTEMD, flags: "--no-pager -k -a,--all -l,--full -u,--unit --user-unit", operands: "WORD..." },
  "systemd-detect-virt": { ...SYSTEMD, flags: "-c,--container -v,--vm -r,--chroot --private-users -q,--quiet --list" },
  coredumpctl: {
    ...SYSTEMD,
    globalFlags:
      "--no-pager --no-legend --json=WORD -1 -n=WORD -S,--since=TEXT -U,--until=TEXT -r,--reverse -q,--quiet --all",
    subcommands: { "list|info": NAMES },
  },
  service: {
    source: "init-system-helpers 1.65",
    flags: "--status-all",
    // The name is joined to the folder of init scripts, so a path could run anything.
    operands: "NAME {status}|{start,stop,*restart,*reload}:write",
  },
  crontab: {
    source: "cron 3.0pl1, and crontab(1) of macOS 27",
    effect: "write",
    flags: "-l -u=WORD",
    raises: { write: "-e", irreversible: "-r" },
    when: { "-l": { effect: "read" } },
  },
  launchctl: {
    source: SOURCES.macos,
    help: "",
    subcommands: {
      help: HELP_TOPIC,
      "list|print-disabled|blame|version|error": { operands: "TEXT" },
      "hostinfo|managerpid|manageruid|managername|print-cache|variant": {},
      // A service is printed with its variables.
      print: { operands: "TEXT", reveals: "possible" },
      "procinfo|export|dumpstate": { operands: "TEXT", reveals: "environment" },
      getenv: { operands: "PRINTED" },
      limit: { operands: "WORD TEXT:write..." },
      "start|stop|kill|enable|disable|load|unload|bootstrap|bootout|kickstart|remove|submit|setenv|unsetenv|config":
        "write",
      reboot: "irreversible",
    },
  },
  nginx: {
    source: "nginx(8) of nginx 1.22",
    effect: "unknown",
    help: "-h",
    version: "-v -V",
    refuses: {
      "-t -T": "loads the modules that the settings name, and creates log files and folders",
      "-s=TEXT": { effect: "write", reason: "signals the server" },
    },
  },
};
