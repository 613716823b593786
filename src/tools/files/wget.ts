import type { ToolTable } from "../../model/tool-schema.js";
import { METHOD } from "./curl.js";

export const WGET_TOOLS: ToolTable = {
  wget: {
    source: "wget --help, version 1.21",
    // Unless told otherwise, it saves what it fetches.
    effect: "write",
    hint: "Print the page with -O-.",
    network: true,
    syntax: "permute",
    help: "-h --help",
    version: "-V --version",
    roles: { METHOD },
    flags: `-4,--inet4-only -6,--inet6-only -q,--quiet -v,--verbose -n={v} --no-verbose -S,--server-response --spider
      -O,--output-document={-}|OUT -T,--timeout=WORD --dns-timeout=WORD --connect-timeout=WORD --read-timeout=WORD
      -t,--tries=WORD --waitretry=WORD --retry-connrefused --max-redirect=WORD --limit-rate=WORD --no-check-certificate
      --ca-certificate=FILE --https-only --no-proxy --no-cache --no-cookies --no-config --no-netrc --no-hsts
      --content-on-error --save-headers --compression=WORD --method=METHOD --header=HEADER -U,--user-agent=HEADER
      --referer=HEADER`,
    raises: {
      write: `-b,--background -r,--recursive -m,--mirror -p,--page-requisites -o,--output-file=WRITTEN
        -a,--append-output=WRITTEN --save-cookies=WRITTEN --post-data=TEXT --post-file=FILE --body-data=TEXT --body-file=FILE`,
    },
    refuses: {
      "-e,--execute=TEXT --config=FILE": "takes further settings",
      "-i,--input-file=FILE": "takes its addresses from a file",
      "--load-cookies=FILE": "sends the contents of a file",
      "--use-askpass=TEXT": "runs a program",
    },
    when: { "-O --spider": { effect: "read", operands: "URL&ADDRESS..." } },
    variables: "*WGETRC",
  },
};
