import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeTar, analyzeUnzip } from "./archives-analyzer.js";
import { READER } from "./text.js";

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

const RUNS = "runs a program";

/** Archivers and compressors. They read when they list, test or print. */
export const ARCHIVE_TOOLS: ToolTable = {
  "tar|gtar|bsdtar": {
    name: "tar",
    source: "tar --help, GNU tar 1.34; bsdtar(1), libarchive 3.6",
    effect: "unknown",
    syntax: "bundle",
    analyzer: analyzeTar,
    // GNU tar reaches an archive named host:file through rsh.
    roles: { ARCHIVE: "{/*,./*,../*}&FILE|{*:*}:unknown|FILE" },
    flags: `-hkmp -c,--create -r,--append -u,--update -A,--catenate,--concatenate --delete -x,--extract,--get -t,--list
      -O,--to-stdout -v,--verbose -a,--auto-compress -z,--gunzip,--ungzip,--gzip -j,--bzip2 -J,--xz --zstd --lzma --lzip
      -P,--absolute-names -f,--file=ARCHIVE -C,--directory=PATH --exclude=TEXT -X,--exclude-from=FILE --exclude-vcs
      --strip-components=TEXT --wildcards --no-wildcards --wildcards-match-slash --no-wildcards-match-slash --anchored
      --no-anchored --ignore-case --no-ignore-case --no-recursion --ignore-zeros --occurrence[=COUNT] --full-time --utc
      --numeric-owner --block-number --totals --quoting-style=WORD --warning=WORD --force-local`,
    raises: { write: "--index-file=WRITTEN --volno-file=WRITTEN -g,--listed-incremental=WRITTEN --remove-files" },
    refuses: {
      "-I,--use-compress-program=TEXT -F,--new-volume-script,--info-script=TEXT --to-command=TEXT": RUNS,
      "--checkpoint-action=TEXT --rsh-command=TEXT --rmt-command=TEXT": RUNS,
      "-T,--files-from=FILELIST": "takes further flags from a file",
    },
    operands: "TEXT...",
    when: {
      "-c -r -u -A": { effect: "write", operands: "TREE..." },
      "--delete": { effect: "write" },
      "-O": { effect: "read" },
      "-x": { effect: "write" },
      "-t": { effect: "read" },
    },
    variables: "TAPE TAR_*",
  },
  // After `--`, a flag is negated: `unzip -l -- -l a.zip` extracts. BSD's -x would swallow the flag after it.
  unzip: {
    source: "unzip -hh, Info-ZIP 6.0",
    effect: "write",
    analyzer: analyzeUnzip,
    flags: "-12acCjlLnopqtUvzZ",
    raises: { write: "-d=WRITTEN -T" },
    operands: "WORD&FILE WORD...",
    when: { "-c -l -p -t -v -z -Z": { effect: "read" } },
    help: "-h --help",
    variables: "UNZIP* ZIPINFO*",
  },
  zipinfo: { source: "zipinfo(1), Info-ZIP 6.0", inert: true, flags: "-12hlmstTvz", operands: "FILE TEXT..." },
  zip: "write",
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
  // A shell script, which runs the program that GREP names, and evaluates the value of -e.
  xzgrep: {
    source: "xzgrep of xz 5.4",
    flags: "-acEFhHilLnoPqsvwx -A=COUNT -B=COUNT -C=COUNT -m=COUNT",
    operands: "TEXT FILE...",
  },
  "zstdcat|lz4cat": { source: COMPRESSORS, flags: "-fq", raises: { write: "-o=WRITTEN --rm" }, operands: "FILE..." },
};
