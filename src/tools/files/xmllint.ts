import { literalIn } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { reads, readsAnything } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";
import { FILE_ADDRESS } from "./curl.js";

export const XMLLINT_TOOLS: ToolTable = {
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
};

/** xmllint takes a name as an address too, so `file:/a/%2eenv` is `/a/.env`. A document can name further files. */
export function analyzeXmllint(call: Call): Report {
  const addressed = call.operands
    .filter(({ text }) => FILE_ADDRESS.test(text) || text.includes("%"))
    .map((word) => (word.unknown ? readsAnything(word, call) : reads(literalIn(word, pathAt(word.text)), call)));
  // The flags that fetch an entity or a schema from the network also fetch it from the disk.
  const following = call.flags.filter(({ flag }) => flag.raise === "network");
  return { actions: [...addressed, ...following.map(({ word }) => readsAnything(word, call))] };
}

function pathAt(address: string): string {
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return address.replace(FILE_ADDRESS, "").replace(/%([\da-f]{2})/gi, decode);
}
