// Some programs give a file name a special meaning, as in `concat:a|b`, `msl:script` or `@arguments`.
import { type Argument, certainText, unproved } from "../../model/argument.js";
import { effectFinding, type Finding } from "../../model/finding.js";
import type { Call, Report } from "../common/analyzer.js";

// exiftool also takes the Unicode minus sign for a dash, so `exiftool −all= a.jpg` rewrites the file.
const SPECIAL_NAME = /^\w[\w+.-]+:|^subfile,|^[@|+\u2212]|\|\s*$|:\/\//;

export function fileWords({ flags, operands }: Call): Argument[] {
  const naming = flags.filter(({ flag }) =>
    flag.values[0]?.alternatives.some(({ roles }) => roles.some(({ meaning }) => meaning === "FILE")),
  );
  return [...naming.flatMap(({ values }) => values), ...operands];
}

export function checkFileName(word: Argument, { tool }: Call): Finding[] {
  if (word.unknown && (word.unknown.splits || !word.unknown.prefix.includes("/"))) {
    return [unproved(word, "name a protocol or a list of arguments", 'Give it a literal folder, as in "./$name".')];
  }
  if (!SPECIAL_NAME.test(certainText(word))) return [];
  return [
    effectFinding("unknown", word.text, word.span, tool.path, { reason: "may be read as more than a file's name" }),
  ];
}

/** Allows only names that are certain to be plain paths. */
export function analyzeLocalFiles(call: Call): Report {
  return {
    findings: fileWords(call).flatMap((word) => checkFileName(word, call)),
  };
}
