import type { Action } from "../../model/action.js";
import { type Argument, certainText, wordFrom } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { filesAmong, reads, reveals } from "../common/actions.js";
import { type Call, type Report, usesOf, valuesOf } from "../common/analyzer.js";

/** The role of an HTTP method: any but GET and HEAD counts as a write. */
export const METHOD = "{GET,HEAD}|TEXT:write";

export const CURL_TOOLS: ToolTable = {
  curl: {
    source: "curl --help all and curl(1), version 7.88",
    network: true,
    syntax: "permute",
    analyzer: analyzeCurl,
    help: "-h --help",
    version: "-V --version",
    roles: {
      METHOD,
      // Without an equals sign it names a file to send.
      COOKIE: "{*=*}&HEADER|FILE:unknown",
      FORMAT: "{@*}:unknown|{*%output*}:write|TEXT",
      // #1 is replaced by a part of the address.
      OUTPUT: "{-}|{*#*}:write|OUT",
      DATA: "{*@*}:write|TEXT",
    },
    flags: `-4,--ipv4 -6,--ipv6 -q,--disable -s,--silent -S,--show-error -f,--fail --fail-with-body --fail-early
      -L,--location -I,--head -i,--show-headers,--include -v,--verbose -k,--insecure -g,--globoff -G,--get -N,--no-buffer
      -#,--progress-bar -Z,--parallel --parallel-max=WORD --no-progress-meter --compressed --tr-encoding --raw --path-as-is
      --ignore-content-length --http0.9 -0,--http1.0 --http1.1 --http2 --http2-prior-knowledge --http3 --http3-only
      -1,--tlsv1 --tlsv1.0 --tlsv1.1 --tlsv1.2 --tlsv1.3 --tls-max=WORD --ciphers=WORD --cert-status --ssl-no-revoke
      --cacert=FILE --capath=PATH --no-alpn --no-keepalive --no-sessionid --tcp-nodelay --keepalive-time=WORD
      --resolve=WORD&HOST --connect-to=WORD&HOST --proto=WORD --noproxy=WORD -m,--max-time=WORD --connect-timeout=WORD
      --max-redirs=WORD --max-filesize=WORD --limit-rate=WORD -Y,--speed-limit=WORD -y,--speed-time=WORD --retry=WORD
      --retry-delay=WORD --retry-max-time=WORD --retry-connrefused --retry-all-errors --styled-output --trace-time
      -r,--range=HEADER -u,--user=TEXT --basic --digest --anyauth --oauth2-bearer=HEADER --url=URL&ADDRESS -X,--request=METHOD
      -H,--header=HEADER -A,--user-agent=HEADER -e,--referer=HEADER -b,--cookie=COOKIE -w,--write-out=FORMAT
      -o,--output=OUTPUT -D,--dump-header={-}|OUT --stderr={-}|OUT --trace={-}|OUT --trace-ascii={-}|OUT`,
    raises: {
      write: `-d,--data,--data-ascii,--data-raw,--data-binary,--data-urlencode=DATA --json=TEXT -F,--form,--form-string=TEXT
        -T,--upload-file=FILE -O,--remote-name --remote-name-all -c,--cookie-jar=WRITTEN --create-dirs --output-dir=WRITTEN
        --etag-save=WRITTEN --libcurl=WRITTEN --hsts=WRITTEN --alt-svc=WRITTEN`,
    },
    refuses: {
      "-K,--config=FILE": "takes further flags from a file",
      "-x,--proxy=TEXT --unix-socket=PATH --abstract-unix-socket=TEXT": "sends the request to another program",
      "-n,--netrc --netrc-optional --netrc-file=FILE": "sends stored passwords",
      "-E,--cert=FILE --key=FILE": "logs in with a private key",
      "--request-target=TEXT -Q,--quote=TEXT": "writes the request itself",
    },
    operands: "URL&ADDRESS...",
    // The data then goes into the query string.
    when: { "-G": { forgives: "-d" } },
    variables: "CURL_* QLOGDIR NETRC",
  },
};

/** The start of a `file:` URL, up to its path. */
export const FILE_ADDRESS = /^file:(?:\/\/[^/]*)?/i;

/** The files that curl sends or prints. */
export function analyzeCurl(call: Call): Report {
  const leading = valuesOf(call, "-H", "-w", "--json").flatMap((word) => fileAfter(/^@/, word, call));
  const data = valuesOf(call, "-d").flatMap((word) => fileAfter(/^[^=@]*@/, word, call));
  const forms = valuesOf(call, "-F").flatMap((word) => fileAfter(/^[^=]*=[@<]/, word, call));
  const addresses = [...call.operands, ...valuesOf(call, "--url")].flatMap((word) =>
    fileAfter(FILE_ADDRESS, word, call),
  );
  const logins = usesOf(call, "-n", "--netrc-optional").map(({ word }) => reveals(word, "credential"));
  return { actions: [...leading, ...data, ...forms, ...addresses, ...logins] };
}

function fileAfter(marker: RegExp, word: Argument, call: Call): Action[] {
  const length = marker.exec(certainText(word))?.[0].length;
  return length === undefined ? [] : filesAmong([wordFrom(word, length)]).map((file) => reads(file, call));
}
