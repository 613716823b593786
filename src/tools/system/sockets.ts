// Tools that list local sockets and open files. A host name in their filter is sent to a name server.
import { type Argument, textsOf } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";
import { connects } from "../common/network.js";
import { LISTING, SOURCES } from "./base-schemas.js";

export const SOCKET_TOOLS: ToolTable = {
  ss: {
    ...LISTING,
    source: "iproute2 6.1",
    flags: `-0,--packet -4,--ipv4 -6,--ipv6 -a,--all -b,--bpf -d,--dccp -e,--extended -E,--events -H,--no-header -i,--info
      -l,--listening -m,--memory -M,--mptcp -n,--numeric -o,--options -O,--oneline -p,--processes -s,--summary -S,--sctp -t,--tcp
      -T,--threads -u,--udp -w,--raw -x,--unix -z,--contexts -Z,--context --tipc --tipcinfo --tos --cgroup --vsock --xdp
      --inet-sockopt -f,--family=WORD -A,--query,--socket=WORD`,
    // A filter can name a host, which is looked up.
    raises: { network: "-r,--resolve -F,--filter=FILE", write: "-K,--kill -D,--diag=WRITTEN" },
    refuses: { "-N,--net=TEXT": "enters another namespace, and mounts its files" },
    analyzer: analyzeSs,
    variables: "PROC_NET_* PROC_IP_* PROC_SLABINFO TCPDIAG_*",
  },
  netstat: {
    ...LISTING,
    source: SOURCES.netTools,
    flags: `-46bdLm -a,--all -c,--continuous -C,--cache -e,--extend -F,--fib -g,--groups -i,--interfaces -l,--listening -n,--numeric
      -o,--timers -p,--programs,--program -r,--route -s,--statistics -t,--tcp -u,--udp -v,--verbose -w,--raw -W,--wide -x,--unix
      --numeric-hosts --numeric-ports --numeric-users --inet --inet6 -f=WORD -I[=WORD]`,
    refuses: { "-z": "resets the counters on BSD" },
  },
  fuser: {
    source: "psmisc 23.6, and fuser(1) of macOS 27",
    syntax: "permute",
    flags: `-cf -4,--ipv4 -6,--ipv6 -a,--all -I,--inode -l,--list-signals -m,--mount -M,--ismountpoint -s,--silent -u,--user
      -v,--verbose -n,--namespace=WORD`,
    raises: { write: "-k,--kill" },
    refuses: { "-i,--interactive -w,--writeonly": "belongs to the form that kills" },
    operands: "WORD&PATH...",
    analyzer: analyzeFuser,
  },
  lsof: {
    source: "lsof 4.95",
    syntax: "permute",
    flags: `-abEKlnNOPQRtUvVwX -i[=TEXT] -s[=TEXT] -F[=TEXT] -g[=NUMBER] -L[=NUMBER] -o[=NUMBER] -r[=NUMBER] -T[={f,q,s,fqs}]
      -c=WORD -d=WORD -p=WORD -u=WORD`,
    refuses: { "-D=WORD": "builds a cache at any path" },
    // `+m FILE` prints the lines that it cannot parse.
    operands: "{+*m*}&FILELIST|WORD&PATH...",
    analyzer: analyzeLsof,
  },
};

const DOMAIN = /\.[a-z]/i;
// A name without a dot is looked up too. An address has no letter before its first colon, or else a second colon.
const HOST = String.raw`(?!localhost\b|unix:|[\da-f]*:[\da-f]*:)[\d.-]*[a-z_\\]`;
// In an ss filter, every word is a host except the leading states, the keywords, and a port, device or mark.
const STATES = /^(?:(?:state|exclude|excl) \S+ ?)+/;
const OTHER_CONDITION =
  /(?<![^\s(!])(?:[sd]port|dev|fwmark|cgroup)(?:\s*[!=<>]+\s*|\s+(?:(?:eq|neq?|[gl](?:t|eq?))\s+)?)\S+/g;
const KEYWORD = "(?:and|or|not|dst|src|eq|autobound)(?![^\\s=)])";
const FILTERED_HOST = new RegExp(String.raw`(?<![^\s(!=[])(?:inet6?:)?(?!${KEYWORD}|inet6?:)${HOST}`, "i");
const HOST_AFTER_AT = new RegExp(`@${HOST}`, "i");
const HOST_AFTER_COMMA = new RegExp(`^[^,]*,${HOST}`, "i");

function hostLookup(call: Call, word: Argument | undefined): Report {
  return { actions: word ? [{ ...connects(word, call), host: null }] : [] };
}

/** `ss dst example.com` looks the name up. So does `ss db`, before it rejects the filter. */
export function analyzeSs(call: Call): Report {
  return FILTERED_HOST.test(textsOf(call.operands).join(" ").replace(STATES, "").replace(OTHER_CONDITION, ""))
    ? hostLookup(call, call.operands[0])
    : hostLookup(
        call,
        call.operands.find(({ text, unknown }) => DOMAIN.test(text) || unknown?.carriesData),
      );
}

/** `fuser 22,example.com/tcp` looks the name up. */
export function analyzeFuser(call: Call): Report {
  const mayNameHost = ({ text, unknown }: Argument): boolean =>
    unknown
      ? unknown.carriesData && !/^[^,]*\//.test(unknown.prefix)
      : text.includes(",") && (DOMAIN.test(text) || HOST_AFTER_COMMA.test(text));
  return hostLookup(call, call.operands.find(mayNameHost));
}

/** `lsof -i @example.com` looks the name up. A host name cannot follow a port's colon or be part of a path. */
export function analyzeLsof(call: Call): Report {
  const addresses = hasFlag(call, "-i") ? [...valuesOf(call, "-i"), ...call.operands] : [];
  return hostLookup(
    call,
    addresses.find(({ text, unknown }) => {
      if (HOST_AFTER_AT.test(text) || (text.includes("@") && DOMAIN.test(text))) return true;
      return unknown?.carriesData && (unknown.splits || !/[:/]/.test(unknown.prefix));
    }),
  );
}
