import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readDocuments } from "../system/local-files-analyzer.js";
import { analyzeXmllint } from "./indirect-files-analyzer.js";
import { analyzeJq } from "./jq-analyzer.js";
import { analyzeYq } from "./yq-analyzer.js";

const POPPLER: ToolSchema = {
  source: "-h of poppler 22.12",
  syntax: "words",
  help: "-h -help --help",
  version: "-v",
  analyzer: readDocuments,
};
const PAGES = "-f=WORD -l=WORD -opw=WORD -upw=WORD";

/** Tools that query structured data and documents. */
export const DATA_TOOLS: ToolTable = {
  // The language has no way to write a file or run a program.
  jq: {
    source: "jq --help and manual, versions 1.6 and 1.8",
    inert: true,
    syntax: "permute",
    analyzer: analyzeJq,
    flags: `-hV -a,--ascii-output -b,--binary -c,--compact-output -C,--color-output -e,--exit-status -f,--from-file
      -j,--join-output -M,--monochrome-output -n,--null-input -r,--raw-output -R,--raw-input -s,--slurp -S,--sort-keys --tab
      --indent=TEXT --raw-output0 --seq --stream --stream-errors --unbuffered --args --jsonargs --arg=TEXT,TEXT
      --argjson=TEXT,TEXT --slurpfile=TEXT,FILE --rawfile=TEXT,FILE -L,--library-path=PATH`,
    operands: "TEXT FILE...",
    // Which operands are files then depends on their place.
    when: { "--args --jsonargs": { operands: "TEXT..." }, "-f": { operands: "FILE..." } },
    variables: "JQ_COLORS={*}",
  },
  // Two programs have this name. The Python one edits in place for an i anywhere in a short flag, so values are listed.
  yq: {
    source: "yq --help of Mike Farah's version 4 and of Andrey Kislyuk's version 3",
    syntax: "words",
    analyzer: analyzeYq,
    roles: { FORMAT: "{json,j,yaml,y,props,p,csv,tsv,xml,toml}" },
    flags: `-c -C -M -N -y -Y -V -oj -oy -ojson -oyaml -I0 -I2 -I4 -e,--exit-status -n,--null-input -P,--prettyPrint
      -r,--raw-output,--unwrapScalar --colors --no-colors --no-doc --yaml-output --yaml-roundtrip --compact-output
      -o,--output-format=FORMAT -p,--input-format=FORMAT -I,--indent=NUMBER --front-matter={extract} --arg=WORD,WORD`,
    raises: { write: "-i,-iy,-yi,-Yi,--inplace,--in-place --split-exp=TEXT" },
    refuses: {
      "-s": "splits its output into files in one of the two programs of this name",
      "--security-enable-system-operator": "lets the expression run programs",
    },
    operands: "TEXT...",
  },
  xmllint: {
    source: "xmllint's usage, libxml2 2.9.14",
    syntax: "words",
    analyzer: analyzeXmllint,
    flags: `--format --noout --html --xmlout --recover --noblanks --nocdata --nsclean --dropdtd --nonet --nocatalogs
      --nowarning --quiet --huge --xpath=WORD --encode=WORD --pretty=COUNT`,
    // A document or schema can name others by address.
    raises: {
      network: `--c14n --c14n11 --exc-c14n --valid --postvalid --noent --loaddtd --dtdattr --xinclude --schema=WORD&FILE
        --relaxng=WORD&FILE --dtdvalid=WORD&FILE`,
      write: "-o,--output=WRITTEN",
    },
    refuses: { "--shell": "takes commands, which can write files" },
    operands: "{/*,./*}&FILE|{*://*}:unknown|FILE...",
    variables: "XML_* SGML_*",
  },
  pdfinfo: {
    ...POPPLER,
    inert: true,
    flags: `-f=TEXT -l=TEXT -opw=TEXT -upw=TEXT -enc=TEXT -box -meta -custom -js -struct -struct-text -isodates -rawdates
      -dests -url -listenc`,
    operands: "FILE...",
  },
  pdftotext: {
    ...POPPLER,
    flags: `${PAGES} -r=WORD -x=WORD -y=WORD -W=WORD -H=WORD -fixed=WORD -colspacing=WORD -enc=WORD -eol=WORD -layout -raw
      -nodiag -htmlmeta -tsv -nopgbrk -bbox -bbox-layout -cropbox -q`,
    // Without a second operand it writes beside the first.
    operands: "FILE {-}|OUT",
    required: 2,
    hint: "End the command with - to print the text.",
  },
  pdffonts: { ...POPPLER, flags: `${PAGES} -subst`, operands: "FILE" },
  pdfimages: {
    ...POPPLER,
    effect: "write",
    flags: `${PAGES} -list -q`,
    when: { "-list": { effect: "read", operands: "FILE" } },
  },
  pdfdetach: {
    ...POPPLER,
    flags: "-list -enc=WORD -opw=WORD -upw=WORD",
    raises: { write: "-save=TEXT -savefile=TEXT -saveall -o=WRITTEN" },
    operands: "FILE",
  },
};
