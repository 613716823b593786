// Two programs are called yq. One has a language of its own, and the other hands its expression to jq.

import type { Action } from "../../model/action.js";
import { type Argument, literalIn } from "../../model/argument.js";
import type { ToolTable } from "../../model/tool-schema.js";
import { filesAmong, reads, readsAnything, reveals } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";
import { jqActions, programsIn, unseenProgram } from "./jq.js";

export const YQ_TOOLS: ToolTable = {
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
};

const SUBCOMMAND = /^(?:e|ea|eval|eval-all)$/;
const PLAIN_PATH = /^\.{0,2}\/|^\w[\w-]*[./][\w./-]*$/;
// A glob such as `conf/*.yml`, which loads nothing even if it matches no file and is read as an expression.
const PLAIN_GLOB = /^[\w./*?~-]*$/;

// In `.a"b`, the quote is part of the name.
const STRING = /(?<=^|[\s([=,:|+])"[^"]*"/g;
const FIELD = /(?<!\.)\.[A-Za-z_][\w-]*/g;
const NAMED_VARIABLE = /(?:str)?env(?=\((\w+)\))/g;
const NAMED_FILE = /load\w{0,8}(?=\("([^"\\]*)"\))/g;
// Its lexer needs no boundary before a word.
const REACHES_OUT = /load|eval|env\(|envsubst/;

/** Reads the operands as both programs do. */
export function analyzeYq(call: Call): Report {
  const [first, ...rest] = call.operands.slice(SUBCOMMAND.test(call.operands[0]?.text ?? "") ? 1 : 0);
  if (!first) return {};
  const files = filesAmong(rest).map((word) => reads(word, call));
  return { actions: [...files, ...asExpression(first, call), ...asFile(first, call)] };
}

function asExpression(word: Argument, call: Call): Action[] {
  // The expression is then read from that file.
  if (word.text.endsWith(".yq")) return unseenProgram(word, call);
  const bounds = word.unknown?.bounds;
  if (bounds?.every((bound) => bound.kind === "listing" || PLAIN_GLOB.test(bound.pattern))) return [];
  return programsIn(word)?.flatMap((text) => yqActions(text, word, call)) ?? unseenProgram(word, call);
}

/** The first operand is a file if there is one of that name, even `.env`. A glob says that only the disk can tell. */
function asFile(word: Argument, call: Call): Action[] {
  const { text, unknown } = word;
  if (unknown || PLAIN_PATH.test(text)) return [reads(word, call)];
  const at = text.search(/[^\s./[\]\\^!*?-]/);
  if (at < 0) return [];
  const literal = (part: string): string => part.replace(/[\\*?[]/g, "\\$&");
  const pattern = `${literal(text.slice(0, at))}[${text[at]}]${literal(text.slice(at + 1))}`;
  return [{ ...readsAnything(word, call), bounds: [{ kind: "glob" as const, pattern }] }];
}

function yqActions(expression: string, word: Argument, call: Call): Action[] {
  const variables = [...expression.matchAll(NAMED_VARIABLE)].map(([, name]) => reveals(word, "variable", name));
  const files = [...expression.matchAll(NAMED_FILE)].map(([, path]) => reads(literalIn(word, path as string), call));
  const rest = expression.replace(NAMED_VARIABLE, " ").replace(NAMED_FILE, " ");
  const bare = rest.replace(STRING, " ");
  const code = /["#]/.test(bare) || rest.includes("\\") ? rest : bare;
  const others = REACHES_OUT.test(code.replace(FIELD, " ")) ? unseenProgram(word, call) : [];
  return [...variables, ...files, ...others, ...jqActions(rest, word, call)];
}
