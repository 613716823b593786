import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { READER } from "./base-schemas.js";

const COMPRESSORS = "--help of gzip 1.12, bzip2 1.0, xz 5.4, zstd 1.5 and lz4 1.9";

// Without a file these filter their input. A file is replaced, unless a flag says otherwise.
const REPLACED = "{-}|FILE&WRITTEN:write...";
const MODES = `-c,--to-stdout,--stdout -d,--uncompress,--decompress -t,--test -f,--force -k,--keep -q,--quiet -v,--verbose
  --best --fast`;
const COMPRESSING = `${MODES} -0123456789 -e,--extreme -n,--no-name -z,--compress -l,--list`;
const COMPRESSOR: ToolSchema = {
  source: COMPRESSORS,
  flags: COMPRESSING,
  raises: { write: "-o=WRITTEN --rm" },
  operands: REPLACED,
  // In xz, bzip2 and zstd the last mode wins, so -d and -z undo -l and -t.
  when: { "-c": { operands: "FILE..." }, "-d -z": { operands: REPLACED }, "-l -t": { operands: "FILE..." } },
};

export const COMPRESSION_TOOLS: ToolTable = {
  "7z|7za|7zr|7zz": {
    name: "7z",
    source: "7z --help, version 16.02",
    syntax: "words",
    subcommands: {
      // @list names a file of further names.
      "l|t": { flags: "-ba -slt", operands: "{@*}:unknown|TREE {@*}:unknown|TEXT..." },
      "a|d|e|rn|u|x": "write",
    },
  },
  "gzip|gunzip": {
    ...COMPRESSOR,
    flags: `${COMPRESSING} -N,--name --rsyncable`,
    refuses: { "-r,--recursive": "works on every file below a folder" },
    variables: "GZIP",
  },
  "bzip2|bunzip2": { ...COMPRESSOR, flags: `${COMPRESSING} -s,--small`, variables: "BZIP BZIP2" },
  "xz|unxz": { ...COMPRESSOR, flags: `${COMPRESSING} -T,--threads=COUNT --robot`, variables: "XZ_*" },
  "zstd|unzstd": {
    ...COMPRESSOR,
    flags: `${COMPRESSING} -T[=COUNT] --threads=COUNT --long[=COUNT] --ultra --rsyncable`,
  },
  // Its -l chooses a format, and a second operand is the output.
  "lz4|unlz4": {
    source: COMPRESSORS,
    flags: `${MODES} -123456789 --list`,
    raises: { write: "--rm" },
    operands: REPLACED,
    when: { "-c": { operands: "FILE" }, "-d": { operands: REPLACED }, "-t --list": { operands: "FILE" } },
  },
  "zcat|gzcat|bzcat|xzcat|lzcat": { ...READER, source: COMPRESSORS, flags: "-f,--force -q,--quiet" },
  "zstdcat|lz4cat": { source: COMPRESSORS, flags: "-fq", raises: { write: "-o=WRITTEN --rm" }, operands: "FILE..." },
};
