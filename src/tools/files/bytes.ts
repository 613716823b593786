// Tools that encode, dump or hash the bytes of a file.

import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { printsNothingWithout } from "../common/printed.js";
import { COREUTILS, READER, UTIL_LINUX } from "./base-schemas.js";

const ENCODER: ToolSchema = {
  source: COREUTILS,
  raises: { write: "-o,--output=OUT" },
  // Some versions write to a second operand.
  operands: "WORD&FILE",
};

export const BYTE_TOOLS: ToolTable = {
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
    analyzer: printsNothingWithout("-c"),
    when: { "-c": { operands: "FILELIST...", defaultOperand: "-" } },
  },
  md5: { ...READER, source: "Apple's text_cmds 199", flags: "-pqr -s=TEXT", analyzer: printsNothingWithout("-p") },
};
