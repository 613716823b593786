// Decides whether a request of `gh api` or `glab api` only reads.
import { type Argument, certainText, isLiteral, unproved, wordFrom } from "../../../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../../model/finding.js";
import { reads } from "../../common/actions.js";
import { type Call, type Report, usesOf, valuesOf } from "../../common/analyzer.js";
import { connectsAnywhere } from "../../common/network.js";
import { withoutEqualsSigns } from "../go-flags.js";
import { responseActions } from "./api-response.js";
import { operationOf } from "./graphql.js";
import { analyzeGh } from "./output.js";

// Names from the repository replace these in the endpoint and in --field, and a branch may be named `mutation{...}`.
const PLACEHOLDER = /\{(?:owner|repo|branch)\}|:(?:branch|fullpath|group|id|namespace|owner|repo|user|username)\b/;
// The start of a path on the code host, or of a URL up to the end of its host name.
const FIXED_START = /^(?:[^:/?]*[/?]|https?:\/\/[^/]+\/)/i;

/** A field turns the request into a POST unless a method is given. For `graphql`, the query decides. */
export function analyzeApiRequest(typed: Call): Report {
  const call = withoutEqualsSigns(typed);
  const typedFields = valuesOf(call, "--field");
  const files = typedFields.flatMap(fileIn);
  const isGraphql = call.operands.length === 1 && isLiteral(call.operands[0], "graphql");
  const findings = [
    ...typedFields.flatMap((field) => judgeTypedField(field, call)),
    ...judgeMethods(call, isGraphql ? ["GET", "HEAD", "POST"] : ["GET", "HEAD"]),
    ...(isGraphql ? judgeQuery(call) : judgeImpliedPost(call)),
  ];
  const connections = call.operands.filter(mayBuildAddress).map((endpoint) => connectsAnywhere(endpoint, call));
  return {
    findings,
    actions: [
      ...files.map((file) => reads(file, call)),
      ...connections,
      ...responseActions(call),
      ...(analyzeGh(call).actions ?? []),
    ],
  };
}

/** On a branch named `https`, `{branch}://example.com` is a URL. */
function mayBuildAddress(endpoint: Argument): boolean {
  const text = certainText(endpoint);
  const start = text.search(PLACEHOLDER);
  return start >= 0 && !FIXED_START.test(text.slice(0, start));
}

function fileIn(field: Argument): Argument[] {
  const start = /^[^=]*=@/.exec(certainText(field))?.[0];
  return start === undefined ? [] : [wordFrom(field, start.length)];
}

function judgeTypedField(field: Argument, { tool }: Call): Finding[] {
  const rule = `${tool.path} --field`;
  if (fileIn(field).length > 0)
    return [effectFinding("write", `${rule} ${field.text}`, field.span, rule, { reason: "sends a file" })];
  return field.unknown && !/=./s.test(field.unknown.prefix) ? [unproved(field, "name a file to send")] : [];
}

function judgeMethods(call: Call, harmless: readonly string[]): Finding[] {
  const rule = `${call.tool.path} --method`;
  return valuesOf(call, "--method").flatMap((method) => {
    if (method.unknown) return [unproved(method, "be any method")];
    return harmless.includes(method.text.toUpperCase())
      ? []
      : [effectFinding("write", `${rule} ${method.text}`, method.span, rule)];
  });
}

function judgeImpliedPost(call: Call): Finding[] {
  const [field] = usesOf(call, "--field", "--raw-field");
  if (!field || valuesOf(call, "--method").length > 0) return [];
  const why = {
    reason: "turns the request into a POST",
    hint: "With --method GET, the fields go into the query string.",
  };
  return [
    effectFinding(
      "write",
      `${call.tool.path} ${field.name}`,
      field.word.span,
      `${call.tool.path} ${field.flag.name}`,
      why,
    ),
  ];
}

function judgeQuery(call: Call): Finding[] {
  const { path } = call.tool;
  return usesOf(call, "--field", "--raw-field").flatMap(({ flag, values: [field] }) => {
    if (!field || /^(?!query\b)\w+[=[]/.test(certainText(field))) return [];
    if (field.unknown) return [unproved(field, "be a mutation")];
    const isPlain = field.text.startsWith("query=") && !(flag.name === "--field" && PLACEHOLDER.test(field.text));
    const operation = isPlain ? operationOf(field.text.slice("query=".length)) : "unreadable";
    if (operation === "query") return [];
    if (operation === "mutation")
      return [effectFinding("write", `${path} graphql`, field.span, path, { reason: "sends a mutation" })];
    return [
      askFinding(
        "unknown-argument",
        `${excerpt(field.text)} cannot be read as a GraphQL query`,
        field.span,
        undefined,
        path,
      ),
    ];
  });
}
