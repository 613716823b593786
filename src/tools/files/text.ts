import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { printsNothingWithout } from "../common/printed.js";
import { COREUTILS, READER, UTIL_LINUX } from "./base-schemas.js";

const FILTER: ToolSchema = { ...READER, source: COREUTILS };
const CALCULATOR: ToolSchema = { ...FILTER, operands: "TEXT..." };
const ZERO = "-z,--zero-terminated";
const PORTION = `-NUM ${ZERO} -v,--verbose -q,--silent,--quiet -c,--bytes=TEXT -n,--lines=TEXT`;
const SOME_LINES = { shape: "input", flags: "-NUM -n -q" } as const;

export const TEXT_TOOLS: ToolTable = {
  cat: {
    ...FILTER,
    flags: `-etu -A,--show-all -b,--number-nonblank -E,--show-ends -n,--number -s,--squeeze-blank -T,--show-tabs
      -v,--show-nonprinting`,
  },
  tac: { ...FILTER, flags: "-b,--before -r,--regex -s,--separator=TEXT" },
  head: { ...FILTER, flags: PORTION, output: SOME_LINES },
  tail: {
    ...FILTER,
    flags: `${PORTION} -fFr -b=TEXT -s,--sleep-interval=TEXT --follow[=TEXT] --pid=TEXT --retry --max-unchanged-stats=TEXT`,
    output: SOME_LINES,
  },
  wc: {
    ...FILTER,
    flags: "-c,--bytes -m,--chars -l,--lines -w,--words -L,--max-line-length --total=TEXT --files0-from=FILELIST",
    // Its errors quote the names in the list.
    analyzer: printsNothingWithout("--files0-from"),
    // Two counts would share a line.
    when: {
      "-l": { output: { shape: "integer", flags: "-l" } },
      "-w": { output: { shape: "integer", flags: "-w" } },
      "-c": { output: { shape: "integer", flags: "-c" } },
      "-m": { output: { shape: "integer", flags: "-m" } },
    },
  },
  nl: {
    ...FILTER,
    flags: `-p,--no-renumber -b,--body-numbering=TEXT -d,--section-delimiter=TEXT -f,--footer-numbering=TEXT
      -h,--header-numbering=TEXT -i,--line-increment=TEXT -l,--join-blank-lines=TEXT -n,--number-format=TEXT
      -s,--number-separator=TEXT -v,--starting-line-number=TEXT -w,--number-width=TEXT`,
  },
  cut: {
    ...FILTER,
    flags: `-nw ${ZERO} -s,--only-delimited -b,--bytes=TEXT -c,--characters=TEXT -d,--delimiter=TEXT -f,--fields=TEXT
      --complement --output-delimiter=TEXT`,
  },
  // Their operands often start with a dash.
  "tr|expr": { ...CALCULATOR, syntax: "none" },
  sort: {
    source: COREUTILS,
    flags: `-cC ${ZERO} -b,--ignore-leading-blanks -d,--dictionary-order -f,--ignore-case -g,--general-numeric-sort
      -h,--human-numeric-sort -i,--ignore-nonprinting -m,--merge -M,--month-sort -n,--numeric-sort -r,--reverse
      -R,--random-sort -s,--stable -u,--unique -V,--version-sort -k,--key=TEXT -t,--field-separator=TEXT
      -S,--buffer-size=TEXT --sort=TEXT --parallel=TEXT --batch-size=TEXT --check[=TEXT] --debug --random-source=FILE
      --files0-from=FILELIST`,
    raises: { write: "-o,--output=OUT" },
    refuses: {
      "--compress-program=TEXT": "runs a program",
      "-T,--temporary-directory=TEXT": "writes temporary files there",
    },
    operands: "FILE...",
    output: { shape: "input", flags: "-b -d -f -g -h -k -n -r -s -t -u -V" },
  },
  uniq: {
    source: COREUTILS,
    flags: `-D ${ZERO} -c,--count -d,--repeated -i,--ignore-case -u,--unique -f,--skip-fields=TEXT -s,--skip-chars=TEXT
      -w,--check-chars=TEXT --all-repeated[=TEXT] --group[=TEXT]`,
    // macOS writes to a file that is called `-`.
    operands: "FILE OUT",
    output: { shape: "input", flags: "-d -i -u" },
  },
  shuf: {
    source: COREUTILS,
    flags: `${ZERO} -e,--echo -r,--repeat -i,--input-range=TEXT -n,--head-count=TEXT --random-source=FILE`,
    raises: { write: "-o,--output=OUT" },
    operands: "FILE...",
    when: { "-e": { operands: "TEXT..." } },
  },
  comm: { ...FILTER, flags: `-123i ${ZERO} --check-order --nocheck-order --output-delimiter=TEXT --total` },
  join: {
    ...FILTER,
    flags: `${ZERO} -i,--ignore-case -1=TEXT -2=TEXT -a=TEXT -e=TEXT -j=TEXT -o=TEXT -t=TEXT -v=TEXT --header
      --check-order --nocheck-order`,
  },
  paste: { ...FILTER, flags: `${ZERO} -s,--serial -d,--delimiters=TEXT` },
  column: {
    ...FILTER,
    source: UTIL_LINUX,
    // -n takes a value in util-linux alone.
    flags: `-t,--table -J,--json -x,--fillrows -d,--table-noheadings -e,--table-header-repeat -L,--keep-empty-lines
      -c,--output-width=TEXT -s,--separator=TEXT -o,--output-separator=TEXT -N,--table-columns=TEXT -R,--table-right=TEXT
      -O,--table-order=TEXT -l,--table-columns-limit=TEXT -E,--table-noextreme=TEXT -H,--table-hide=TEXT
      -T,--table-truncate=TEXT -W,--table-wrap=TEXT -r,--tree=TEXT -i,--tree-id=TEXT -p,--tree-parent=TEXT -n[=TEXT]
      --table-name=TEXT`,
  },
  fold: { ...FILTER, flags: "-NUM -c -b,--bytes -s,--spaces -w,--width=TEXT" },
  fmt: {
    ...FILTER,
    // -p and -t take a value on one system and none on the other.
    flags: `-NUM -c,--crown-margin -s,--split-only -u,--uniform-spacing -w,--width=TEXT -g,--goal=TEXT -p,-t[=TEXT]
      --prefix=TEXT --tagged-paragraph`,
  },
  "expand|unexpand": { ...FILTER, flags: "-NUM -a,--all -i,--initial --first-only -t,--tabs=TEXT" },
  pr: {
    ...FILTER,
    flags: `-NUM -f -a,--across -c,--show-control-chars -d,--double-space -F,--form-feed -J,--join-lines -m,--merge
      -r,--no-file-warnings -t,--omit-header -T,--omit-pagination -v,--show-nonprinting -D,--date-format=TEXT
      -h,--header=TEXT -l,--length=TEXT -N,--first-line-number=TEXT -o,--indent=TEXT -w,--width=TEXT -W,--page-width=TEXT
      --columns=TEXT -e,--expand-tabs[=TEXT] -i,--output-tabs[=TEXT] -n,--number-lines[=TEXT] -s,--separator[=TEXT]
      -S,--sep-string[=TEXT]`,
  },
  col: {
    source: UTIL_LINUX,
    flags: "-b,--no-backspaces -f,--fine -p,--pass -h,--tabs -x,--spaces -l,--lines=TEXT",
    inert: true,
  },
  colrm: { ...CALCULATOR, source: UTIL_LINUX },
  look: {
    ...FILTER,
    source: UTIL_LINUX,
    flags: "-a,--alternative -d,--alphanum -f,--ignore-case -t,--terminate=TEXT",
    operands: "TEXT FILE",
    variables: "WORDLIST",
  },
  rev: { ...FILTER, source: UTIL_LINUX },
  tsort: FILTER,
  factor: CALCULATOR,
  seq: {
    ...CALCULATOR,
    flags: "-NUM -w,--equal-width -f,--format=TEXT -s,--separator=TEXT",
    // This is not the integer shape: BSD prints a million as 1e+06.
    output: { shape: "word", several: true, operands: "COUNT COUNT COUNT" },
  },
  bc: {
    ...READER,
    source: "bc --help, GNU bc 1.07",
    flags: "-l,--mathlib -q,--quiet -s,--standard -w,--warn",
    variables: "BC_ENV_ARGS BC_LINE_LENGTH={NUMBER}",
  },
  numfmt: {
    ...CALCULATOR,
    flags: `${ZERO} -d,--delimiter=TEXT --field=TEXT --format=TEXT --from=TEXT --from-unit=TEXT --to=TEXT --to-unit=TEXT
      --padding=TEXT --suffix=TEXT --round=TEXT --invalid=TEXT --grouping --header[=TEXT] --debug`,
  },
  iconv: {
    source: "iconv --help, glibc 2.36",
    // A name with a slash is a character map, which is opened.
    roles: { ENCODING: "{*/*}&FILE|TEXT" },
    flags: "-c -s,--silent --verbose -l,--list -f,--from-code=ENCODING -t,--to-code=ENCODING",
    raises: { write: "-o,--output=OUT" },
    operands: "FILE...",
  },
};
