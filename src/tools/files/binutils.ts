// Tools that inspect compiled files.

import { certainText, wordFrom } from "../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { reads, readsAnything } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";

// @file stands for the arguments in that file, such as --plugin. That holds for a flag's value too.
const BINUTIL: ToolSchema = {
  source: "--help of GNU binutils 2.40",
  analyzer: analyzeBinutils,
  roles: { OBJECT: "{@*}:unknown|FILE", VALUE: "{@*}:unknown|TEXT" },
  operands: "OBJECT...",
};
const INERT: ToolSchema = { ...BINUTIL, inert: true, operands: "FILE..." };

export const BINUTILS_TOOLS: ToolTable = {
  strings: {
    ...INERT,
    flags: `-NUM -o -a,--all -d,--data -f,--print-file-name -w,--include-all-whitespace -n,--bytes=TEXT -t,--radix=TEXT
      -e,--encoding=TEXT -s,--output-separator=TEXT -U,--unicode=TEXT`,
  },
  size: { ...INERT, flags: "-ABdGlmox -t,--totals --common --format=TEXT --radix=TEXT", defaultOperand: "a.out" },
  "c++filt": {
    ...INERT,
    flags: "-_ -i,--no-verbose -n,--no-strip-underscore -p,--no-params -t,--types",
    operands: "TEXT...",
  },
  nm: {
    ...BINUTIL,
    flags: `-BCmo -a,--debug-syms -A,--print-file-name -D,--dynamic -g,--extern-only -j,--just-symbols -l,--line-numbers
      -n,--numeric-sort -p,--no-sort -P,--portability -r,--reverse-sort -S,--print-size -u,--undefined-only -W,--no-weak
      --demangle[=TEXT] --no-demangle --defined-only --size-sort --print-armap --special-syms --synthetic --quiet
      --with-symbol-versions -f,--format=WORD&VALUE -t,--radix=WORD&VALUE`,
    refuses: { "--plugin=TEXT": "loads code" },
    defaultOperand: "a.out",
  },
  objdump: {
    ...BINUTIL,
    flags: `-CW -a,--archive-headers -d -D,--disassemble-all -f,--file-headers -F,--file-offsets -g,--debugging
      -h,--headers,--section-headers -l,--line-numbers -p,--private-headers -r,--reloc -R,--dynamic-reloc
      -s,--full-contents -S,--source -t,--syms -T,--dynamic-syms -w,--wide -x,--all-headers -z,--disassemble-zeroes
      --demangle[=TEXT] --disassemble[=TEXT] --dwarf[=TEXT] --visualize-jumps[=TEXT] --show-raw-insn --no-show-raw-insn
      --no-addresses --prefix-addresses --inlines -j,--section=VALUE -M,--disassembler-options=VALUE
      -b,--target=WORD&VALUE -m,--architecture=WORD&VALUE --start-address=VALUE --stop-address=VALUE
      --adjust-vma=WORD&VALUE --insn-width=WORD&VALUE`,
    defaultOperand: "a.out",
    variables: "DEBUGINFOD_*",
  },
  readelf: {
    ...BINUTIL,
    flags: `-C -a,--all -A,--arch-specific -c,--archive-index -d,--dynamic -D,--use-dynamic -e,--headers -g,--section-groups
      -h,--file-header -I,--histogram -l,--segments,--program-headers -n,--notes -r,--relocs -s,--syms,--symbols
      -S,--sections,--section-headers -t,--section-details -u,--unwind -V,--version-info -W,--wide -z,--decompress
      --dyn-syms --demangle[=TEXT] -w,--debug-dump[=TEXT] -p,--string-dump=VALUE -x,--hex-dump=VALUE`,
  },
  addr2line: {
    ...BINUTIL,
    flags: `-C -a,--addresses -f,--functions -i,--inlines -p,--pretty-print -s,--basenames --demangle[=TEXT]
      -e,--exe=OBJECT -j,--section=VALUE`,
    operands: "VALUE...",
  },
  otool: {
    ...BINUTIL,
    source: "otool(1)",
    syntax: "words",
    flags: "-D -f -h -hv -I -l -L -t -tv -tV -v -V -arch=NAME",
  },
  ar: {
    source: BINUTIL.source,
    roles: BINUTIL.roles,
    subcommands: {
      "t|tv|p": { analyzer: analyzeBinutils, operands: "OBJECT VALUE..." },
      "d|q|r|rc|rcs|cr|crs|x": "write",
    },
  },
  ldd: {
    effect: "unknown",
    reason: "can run the loader that the file names",
    hint: "List the libraries with readelf -d or objdump -p.",
  },
};

/** `@file` stands for the words in that file, which an error then quotes, and which name further files. */
export function analyzeBinutils(call: Call): Report {
  return {
    actions: call.words.slice(1).flatMap((word) => {
      if (certainText(word)[0] === "@") return [reads(wordFrom(word, 1), call), readsAnything(word, call)];
      return word.unknown?.prefix === "" && !word.unknown.bounds ? [readsAnything(word, call)] : [];
    }),
  };
}
