import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { SOURCES } from "./base-schemas.js";

const IPTABLES = "iptables 1.8.9";
const STATE: ToolSchema = { operands: "TEXT:write" };

/** Programs that show how the network and the firewall are set up. */
export const NETWORK_SETTINGS_TOOLS: ToolTable = {
  "iptables|ip6tables": {
    source: IPTABLES,
    effect: "unknown",
    syntax: "permute",
    flags: "-L,--list -S,--list-rules -n,--numeric -v,--verbose -x,--exact -w,--wait --line-numbers -t,--table=NAME",
    raises: {
      write:
        "-A,--append -I,--insert -R,--replace -D,--delete -F,--flush -Z,--zero -N,--new-chain -X,--delete-chain -P,--policy -E,--rename-chain",
    },
    refuses: { "-M,--modprobe=TEXT": "runs a program" },
    when: { "-L -S": { effect: "read", operands: "NAME NUMBER" } },
    variables: "XTABLES_* IPTABLES_*",
  },
  "iptables-save|ip6tables-save": {
    source: IPTABLES,
    flags: "-c,--counters -t,--table=NAME",
    raises: { write: "-f,--file=WRITTEN" },
    refuses: { "-M,--modprobe=TEXT": "runs a program" },
  },
  nft: {
    source: "nftables 1.0.6",
    flags: "-a,--handle -j,--json -n,--numeric -s,--stateless -t,--terse -S,--service -u,--guid -y -p -T",
    raises: { write: "-f,--file=FILE" },
    subcommands: {
      // The operands are joined into a script, so one with a semicolon would start another command.
      list: { operands: "NAME..." },
      "add|create|insert|replace|delete|flush|rename|reset": "write",
    },
  },
  ufw: {
    source: "ufw 0.36",
    subcommands: {
      status: { operands: "{verbose,numbered}" },
      version: {},
      show: { operands: "{raw,added,listening,builtins,user-rules}" },
      app: { subcommands: { "list|info": { operands: "WORD" } } },
      "enable|disable|reload|reset|default|allow|deny|reject|limit|delete|insert|logging": "write",
    },
  },
  nmcli: {
    source: "NetworkManager 1.42",
    effect: "read",
    syntax: "words",
    flags:
      "-t,--terse -p,--pretty -o,--overview -f,--fields=WORD -g,--get-values=WORD -m,--mode=WORD -c,--colors=WORD -e,--escape=WORD",
    raises: { credential: "-s,--show-secrets" },
    subcommands: {
      "g|general": { name: "general", effect: "read", subcommands: { "status|permissions": {}, hostname: STATE } },
      "n|networking": { name: "networking", effect: "read", subcommands: { connectivity: {}, "on|off": "write" } },
      "r|radio": { name: "radio", effect: "read", subcommands: { "all|wifi|wwan": STATE } },
      "c|con|connection": {
        name: "connection",
        effect: "read",
        subcommands: {
          show: { flags: "-a,--active", raises: { credential: "-s,--show-secrets" }, operands: "TEXT..." },
          "up|down|add|modify|clone|edit|delete|reload|load|import": "write",
        },
      },
      "d|dev|device": {
        name: "device",
        effect: "read",
        subcommands: {
          status: {},
          show: { operands: "WORD" },
          wifi: {
            effect: "read",
            subcommands: {
              list: { flags: "--rescan=WORD", operands: "WORD..." },
              "show-password": { reveals: "credential" },
              "connect|hotspot": "write",
            },
          },
          "set|connect|disconnect|reapply|modify|delete": "write",
        },
      },
    },
  },
  resolvectl: {
    source: SOURCES.systemd,
    effect: "read",
    syntax: "permute",
    globalFlags: "-4 -6 --no-pager --legend=WORD -t,--type=WORD -i,--interface=WORD",
    subcommands: {
      "status|statistics": { operands: "WORD..." },
      query: { operands: "WORD...", network: true },
      "dns|domain|default-route|llmnr|mdns|dnsovertls|dnssec": { operands: "WORD TEXT:write..." },
      "flush-caches|reset-statistics|reset-server-features|revert": "write",
    },
  },
  networkctl: {
    source: SOURCES.systemd,
    effect: "read",
    syntax: "permute",
    globalFlags: "--no-pager --no-legend -a,--all -s,--stats -l,--full -n,--lines=WORD --json=WORD",
    subcommands: { "list|status|lldp": { operands: "WORD..." }, "up|down|renew|reconfigure|reload|delete": "write" },
  },
  ethtool: {
    source: "ethtool 6.1",
    syntax: "words",
    flags: `-a,--show-pause -c,--show-coalesce -g,--show-ring -i,--driver -k,--show-features -l,--show-channels -P,--show-permaddr
      -S,--statistics -T,--show-time-stamping`,
    raises: { write: "-s,--change -A -C -G -K -L -r,--negotiate" },
    operands: "NAME",
  },
  tailscale: {
    source: "cmd/tailscale/cli of Tailscale 1.103",
    syntax: "words",
    subcommands: {
      status: {
        flags: "-json,--json --active --self[={true,false}] --peers[={true,false}]",
        refuses: { "--web": "starts a server and a browser" },
      },
      version: { flags: "--json" },
      // A name that is no peer's is looked up in the DNS.
      ip: { flags: "-1 -4,--4 -6,--6", operands: "WORD&HOST" },
      whois: { flags: "--json", operands: "WORD" },
      netcheck: { network: true },
      ping: { flags: "-c,--c=NUMBER", operands: "WORD&HOST", network: true },
      "serve|funnel|dns": { subcommands: { status: { flags: "--json" } } },
      "exit-node": { subcommands: { list: {} } },
      "up|down|set|login|logout|update": "write",
    },
  },
};
