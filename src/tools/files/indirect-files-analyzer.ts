// Files that a word names in a spelling of the tool's own, such as `@file` and `file://`.
import type { Action } from "../../model/action.js";
import { type Argument, certainText, literalIn, wordFrom } from "../../model/argument.js";
import { reads, readsAnything, reveals } from "../common/actions.js";
import { type Analyzer, type Call, usesOf, valuesOf } from "../common/analyzer.js";
import { filesAmong } from "../common/words.js";

const FILE_ADDRESS = /^file:(?:\/\/[^/]*)?/i;

/** `@file` stands for the words in that file, which an error then quotes, and which name further files. */
export const analyzeBinutils: Analyzer = (call) => ({
  actions: call.words.slice(1).flatMap((word) => {
    if (certainText(word)[0] === "@") return [reads(wordFrom(word, 1), call), readsAnything(word, call)];
    return word.unknown?.prefix === "" && !word.unknown.bounds ? [readsAnything(word, call)] : [];
  }),
});

/** The files that curl sends or prints. */
export const analyzeCurl: Analyzer = (call) => {
  const leading = valuesOf(call, "-H", "-w", "--json").flatMap((word) => fileAfter(/^@/, word, call));
  const data = valuesOf(call, "-d").flatMap((word) => fileAfter(/^[^=@]*@/, word, call));
  const forms = valuesOf(call, "-F").flatMap((word) => fileAfter(/^[^=]*=[@<]/, word, call));
  const addresses = [...call.operands, ...valuesOf(call, "--url")].flatMap((word) =>
    fileAfter(FILE_ADDRESS, word, call),
  );
  const logins = usesOf(call, "-n", "--netrc-optional").map(({ word }) => reveals(word, "credential"));
  return { actions: [...leading, ...data, ...forms, ...addresses, ...logins] };
};

function fileAfter(marker: RegExp, word: Argument, call: Call): Action[] {
  const length = marker.exec(certainText(word))?.[0].length;
  return length === undefined ? [] : filesAmong([wordFrom(word, length)]).map((file) => reads(file, call));
}

/** xmllint takes a name as an address too, so `file:/a/%2eenv` is `/a/.env`. A document can name further files. */
export const analyzeXmllint: Analyzer = (call) => {
  const addressed = call.operands
    .filter(({ text }) => FILE_ADDRESS.test(text) || text.includes("%"))
    .map((word) => (word.unknown ? readsAnything(word, call) : reads(literalIn(word, pathAt(word.text)), call)));
  // The flags that fetch an entity or a schema from the network also fetch it from the disk.
  const following = call.flags.filter(({ flag }) => flag.raise === "network");
  return { actions: [...addressed, ...following.map(({ word }) => readsAnything(word, call))] };
};

function pathAt(address: string): string {
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return address.replace(FILE_ADDRESS, "").replace(/%([\da-f]{2})/gi, decode);
}
