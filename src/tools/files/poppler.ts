import { unproved } from "../../model/argument.js";
import { effectFinding } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import type { Call, Report } from "../common/analyzer.js";

const POPPLER: ToolSchema = {
  source: "-h of poppler 22.12",
  syntax: "words",
  help: "-h -help --help",
  version: "-v",
  analyzer: analyzePoppler,
};
const PAGES = "-f=WORD -l=WORD -opw=WORD -upw=WORD";

export const POPPLER_TOOLS: ToolTable = {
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

const START_OF_ADDRESS = /^[a-z]*(?::\/?)?$/i;

/** Poppler opens `file://…`, and where it is built with curl it fetches `http://…`. */
export function analyzePoppler({ operands, tool }: Call): Report {
  return {
    findings: operands.flatMap((word) => {
      const { text, span, unknown } = word;
      if (text.includes("://"))
        return [effectFinding("unknown", text, span, tool.path, { reason: "is read as an address" })];
      const isOpen = unknown && !unknown.bounds && (unknown.splits || START_OF_ADDRESS.test(unknown.prefix));
      return isOpen ? [unproved(word, "be an address", 'Give it a literal folder, as in "./$name".')] : [];
    }),
  };
}
