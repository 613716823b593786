import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeTokei } from "./ignoring-analyzer.js";
import { COREUTILS, UTIL_LINUX } from "./sources.js";
import { READER } from "./text.js";

// less runs an operand such as +!command.
const PAGER: ToolSchema = {
  source: "less --help, version 590; more --help, util-linux 2.38",
  roles: { POSITION: "{+G,+F}|{+*}&NUMBER|{+*}:unknown" },
  operands: "POSITION|FILE...",
};

const ENCODER: ToolSchema = {
  source: COREUTILS,
  raises: { write: "-o,--output=OUT" },
  // Some versions write to a second operand.
  operands: "WORD&FILE",
};

/** Pagers, dumps, checksums and counters of code. */
export const VIEWING_TOOLS: ToolTable = {
  // After a flag's value less goes on reading flags in the same word, so none with a value is listed.
  less: {
    ...PAGER,
    flags: `-eEfmMnr -F,--quit-if-one-screen -i,--ignore-case -I,--IGNORE-CASE -N,--LINE-NUMBERS -R,--RAW-CONTROL-CHARS
      -s,--squeeze-blank-lines -S,--chop-long-lines -X,--no-init`,
    raises: { write: "-o,-O,--log-file=WRITTEN" },
    variables: "LESS* MORE",
  },
  // On macOS this is less.
  more: { ...PAGER, flags: "-NUM -cdfsu" },
  // Debian's name for bat is batcat. Its `cache` subcommand writes.
  "bat|batcat": {
    name: "bat",
    source: "bat --help, version 0.22",
    syntax: "permute",
    flags: `-sS -A,--show-all -d,--diff -f,--force-colorization -L,--list-languages -n,--number -p,--plain -P,--no-pager
      -u,--unbuffered -l,--language=TEXT -H,--highlight-line=TEXT -r,--line-range=TEXT -m,--map-syntax=WORD --style=TEXT
      --color=TEXT --paging={never,auto} --theme=TEXT --wrap=TEXT --tabs=TEXT --decorations=TEXT --file-name=TEXT
      --diff-context=WORD --terminal-width=WORD --italic-text=WORD --ignored-suffix=WORD --list-themes`,
    refuses: { "--pager=TEXT": "runs a program" },
    operands: "{cache}:unknown|FILE...",
    variables: "BAT_*",
  },

  // On macOS -i takes a value, even `--`.
  "base64|base32": { ...ENCODER, flags: "-Di -d,--decode --ignore-garbage -w,--wrap=NUMBER -b=NUMBER" },
  basenc: {
    ...READER,
    source: COREUTILS,
    flags: `-d,--decode -i,--ignore-garbage -w,--wrap=TEXT --base64 --base64url --base32 --base32hex --base16 --base2msbf
      --base2lsbf --z85`,
  },
  od: {
    ...READER,
    source: COREUTILS,
    flags: `-abcdfhilosx -v,--output-duplicates -A,--address-radix=TEXT -j,--skip-bytes=TEXT -N,--read-bytes=TEXT
      -t,--format=TEXT -w,--width[=TEXT] -S=TEXT --strings[=TEXT] --endian=TEXT --traditional`,
  },
  "hexdump|hd": {
    ...READER,
    source: UTIL_LINUX,
    flags: `-b,--one-byte-octal -c,--one-byte-char -C,--canonical -d,--two-bytes-decimal -o,--two-bytes-octal
      -x,--two-bytes-hex -v,--no-squeezing -L,--color[=TEXT] -e,--format=TEXT -f,--format-file=FILE -n,--length=TEXT
      -s,--skip=TEXT`,
  },
  // xxd has no clusters: -ps is one flag.
  xxd: {
    source: "xxd -h, Vim 9.0",
    syntax: "words",
    flags: "-a -b -C -d -e -E -i -p -ps -r -u -g1 -g2 -g4 -c0 -c=TEXT -g=TEXT -l=TEXT -o=TEXT -s=TEXT",
    operands: "FILE {-}|OUT",
  },

  "md5sum|sha1sum|sha224sum|sha256sum|sha384sum|sha512sum|b2sum|shasum|cksum|sum": {
    ...READER,
    source: `${COREUTILS}; shasum --help, Perl 5.36`,
    flags: `-qrs -b,--binary -t,--text -w,--warn -z,--zero -c,--check -a,--algorithm=TEXT -l,--length=TEXT --tag --untagged
      --quiet --status --strict --ignore-missing --sysv`,
    when: { "-c": { operands: "FILELIST...", defaultOperand: "-" } },
  },
  md5: { ...READER, source: "Apple's text_cmds 199", flags: "-pqr -s=TEXT" },

  tokei: {
    source: "tokei --help, version 14",
    inert: true,
    syntax: "permute",
    analyzer: analyzeTokei,
    flags: `-f,--files -l,--languages -C,--compact -e,--exclude=TEXT -o,--output=TEXT -s,--sort=TEXT -t,--type,--types=TEXT
      -r,--rsort=TEXT -c,--columns=TEXT -n,--num-format=TEXT --hidden --no-ignore`,
    operands: "TREE...",
    defaultOperand: ".",
  },
  cloc: { effect: "unknown", reason: "writes temporary files, and hands the names of archives to a shell" },
};
