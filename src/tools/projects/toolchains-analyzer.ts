// What the notation cannot say about tsc, cargo and go.
import type { Action } from "../../model/action.js";
import { type Argument, isLiteral, literalIn } from "../../model/argument.js";
import { askFinding, effectFinding, excerpt } from "../../model/finding.js";
import { reads } from "../common/actions.js";
import { type Analyzer, type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { linesOf } from "../common/output-shapes.js";
import { fetches } from "./runners-analyzer.js";
import { walkOf } from "./sources-analyzer.js";

const STREAM = /(?:^|\/)(?:stdin|stdout|stderr|\d+)(?:\/|$)/;

/** A project may be any folder or file, but the line must not supply its settings: they can name a file to write. */
export const typescript: Analyzer = (call) => {
  // tsc reads `-project x` as a long flag.
  const unclear = usesOf(call, "--project").filter(
    ({ attached, values: [value] }) => attached || !value || value.unknown || STREAM.test(value.text),
  );
  const findings = unclear.map(({ word }) => {
    const message = `${excerpt(word.text)} is not followed by the plain path of a project`;
    return askFinding("unknown-argument", message, word.span, undefined, call.tool.path);
  });
  return { findings, walk: walkOf("ts tsx mts cts js jsx mjs cjs vue", "node_modules") };
};

function rustSources(call: Call): Action {
  return reads(literalIn(call.program, "."), call, "walk", walkOf("rs", "target"));
}

/** The compiler's messages quote the sources. */
export const cargoCheck: Analyzer = (call) => ({ actions: [rustSources(call), ...(fetches(call).actions ?? [])] });

/** `cargo fmt -- --check` hands the flag to rustfmt. */
export const cargoFormat: Analyzer = (call) => {
  const { tool, program, operands } = call;
  const onlyChecks = hasFlag(call, "--check") || operands.some((word) => isLiteral(word, "--check"));
  const why = { reason: "rewrites the sources", hint: "With --check it only shows the changes." };
  return {
    actions: [rustSources(call)],
    findings: onlyChecks ? [] : [effectFinding("write", tool.path, program.span, tool.path, why)],
  };
};

/** An operand is a file, a folder, a folder with all below it (`./...`), or a package's name. */
export const goPackages: Analyzer = (call) => {
  const folderOf = (word: Argument): Argument =>
    word.unknown || !word.text.includes("...")
      ? word
      : literalIn(word, word.text.slice(0, word.text.lastIndexOf("/", word.text.indexOf("...")) + 1) || ".");
  const starts = call.operands.length > 0 ? call.operands.map(folderOf) : [literalIn(call.program, ".")];
  const actions = starts.map((word) => reads(word, call, "walk", walkOf("go")));
  return { actions: [...actions, ...(fetches(call).actions ?? [])] };
};

/** `go list -f '{{.Dir}}'` prints absolute paths, as in `ls "$(go list -m -f '{{.Dir}}' example.com/lib)"`. */
export function goList(call: Call): Report {
  if (!isLiteral(valuesOf(call, "-f").at(-1), "{{.Dir}}") || hasFlag(call, "-json")) return {};
  return { output: linesOf("path", { several: true }) };
}
