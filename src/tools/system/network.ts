import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { LISTING, SOURCES } from "./base-schemas.js";

const LOOKUP: ToolSchema = { ...LISTING, network: true, operands: "WORD&HOST..." };
const BIND = "BIND 9.18";

const IP_SHOW: ToolSchema = { operands: "WORD..." };
// Verbs may be shortened, and `ip link s` means `set`, so only these spellings are allowed.
const IP_OBJECT: ToolSchema = {
  effect: "read",
  subcommands: {
    "show|list|ls|get|sh": IP_SHOW,
    "add|del|delete|set|change|replace|flush": "write",
  },
};

/** Programs that inspect the network. */
export const NETWORK_TOOLS: ToolTable = {
  ip: {
    source: "iproute2 6.1",
    syntax: "words",
    help: "",
    version: "-V",
    flags: `-4 -6 -br,-brief,--brief -c,-color,--color -d,-details -h,-human -j,-json,--json -N,-Numeric -o,-oneline -p,-pretty
      -s,-stats,-statistics -iec -f,-family={inet,inet6,link,bridge,mpls}`,
    refuses: {
      "-b,-batch=FILE": "runs the commands in a file",
      "-n,-netns=TEXT": "enters another namespace, and mounts its files",
    },
    subcommands: {
      "a|addr|address": { ...IP_OBJECT, name: "address", subcommands: { ...IP_OBJECT.subcommands, s: IP_SHOW } },
      "l|link": { ...IP_OBJECT, name: "link" },
      "r|ro|route": { ...IP_OBJECT, name: "route", subcommands: { ...IP_OBJECT.subcommands, s: IP_SHOW } },
      "n|neigh|neighbor|neighbour": { ...IP_OBJECT, name: "neigh" },
      rule: IP_OBJECT,
      "maddr|tunnel": { effect: "read", subcommands: { show: { operands: "WORD..." }, "add|del": "write" } },
      netns: {
        effect: "read",
        subcommands: { "list|ls|identify|pids": { operands: "WORD" }, "add|del|delete|set": "write" },
      },
    },
  },
  ifconfig: { source: SOURCES.netTools, flags: "-alsuv", operands: "WORD {inet,inet6}|TEXT:write TEXT:write..." },
  route: {
    source: SOURCES.netTools,
    effect: "read",
    flags: "-46a -n,--numeric -e,--extend -v,--verbose -F,--fib -C,--cache",
    subcommands: { get: { flags: "-n", operands: "{default}|WORD:network" }, "add|del|delete|change|flush": "write" },
  },
  arp: {
    source: SOURCES.netTools,
    flags: "-el -a,--all -n,--numeric -v,--verbose -i,--device=WORD",
    raises: { write: "-S -d,--delete -s,--set -f,--file" },
    operands: "WORD:network",
  },
  dig: {
    ...LOOKUP,
    source: BIND,
    flags: "-46amruv -c=WORD -q=WORD&HOST -t=WORD -x=WORD&HOST -p=WORD",
    // Any other option with a value could choose a name, as +domain=example.com does.
    roles: {
      OPTION: "{+time=*,+timeout=*,+tries=*,+retry=*} | {+*=*}&HOST | {+*}",
      TYPE: "{A,AAAA,ANY,CAA,CNAME,DNSKEY,DS,IN,MX,NS,PTR,SOA,SRV,TXT,a,aaaa,any,caa,cname,mx,ns,ptr,soa,srv,txt}",
    },
    refuses: { "-f=FILE": "sends each line of a file as a query", "-k=FILE -y=TEXT": "signs the query with a key" },
    operands: "{+tls-k*,+tls-ce*}:credential|OPTION|TYPE|WORD&HOST...",
  },
  host: { ...LOOKUP, source: BIND, flags: "-46aACdlrsTUvw -c=WORD -N=WORD -R=WORD -t=WORD -W=WORD -p=WORD" },
  nslookup: {
    ...LOOKUP,
    source: BIND,
    interactive: true,
    syntax: "words",
    operands: "HOST...",
    flags: "-type[=TEXT] -q,-query,-querytype[=TEXT] -timeout[=NUMBER] -retry[=NUMBER] -debug -norecurse",
  },
  "ping|ping6": {
    ...LOOKUP,
    source: "iputils 20221126, and ping(8) of macOS 27",
    flags: "-46DnoOqRv -c=NUMBER -i=NUMBER -s=NUMBER -t=NUMBER -w=NUMBER -W=NUMBER -I=WORD -M=WORD",
    refuses: { "-f -A -l=TEXT": "floods the host", "-p=TEXT": "sends chosen bytes" },
  },
  "traceroute|traceroute6": {
    ...LOOKUP,
    source: "traceroute 2.1, and traceroute(8) of macOS 27",
    flags: "-46n -I,--icmp -T,--tcp -U,--udp -f=NUMBER -m=NUMBER -p=NUMBER -q=NUMBER -w=NUMBER -i=WORD",
  },
  "tracepath|tracepath6": { ...LOOKUP, source: "iputils 20221126", flags: "-46bn -l=NUMBER -m=NUMBER -p=NUMBER" },
  whois: {
    // It asks the registries about its operand, and not the host of that name.
    ...LISTING,
    network: true,
    source: "whois 5.5, and whois(1) of macOS 27",
    flags: "-aHIr --verbose --no-recursion",
    refuses: { "-h,--host=TEXT -p,--port=TEXT": "lets it send any text to any port" },
    variables: "WHOIS_* RA_SERVER RA_SERVICE",
  },
  // A flag that comes after the host is a port on BSD, so there `nc host 80 -z` connects and sends its input.
  "nc|netcat": {
    source: "netcat-openbsd 1.219, and nc(1) of macOS 27",
    effect: "unknown",
    reason: "sends and receives any data",
    help: "-h",
    version: "",
    flags: "-46nvz -w=NUMBER -G=NUMBER",
    refuses: {
      "-l -k": "listens for connections",
      "-e=TEXT -c=TEXT": "runs a program",
      "-x=TEXT -X=TEXT -P=TEXT": "goes through a proxy",
      "-U": "connects to a local socket",
    },
    when: { "-z": { effect: "read", network: true, operands: "WORD&HOST WORD...", required: 2 } },
  },
  getent: {
    source: "glibc 2.36",
    flags: "-A,--no-addrconfig -i,--no-idn",
    refuses: { "-s,--service=TEXT": "loads a library" },
    operands: "{*hosts*,networks}:network|{shadow,gshadow}:credential|WORD WORD...",
  },
};
