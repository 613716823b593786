// Whether the inspection of a container, image or service prints its environment.
import { reveals } from "../common/actions.js";
import { type Call, type Report, valuesOf } from "../common/analyzer.js";

// In a Go template: the whole object (`.` or `$`), the variables, or a field that holds them and is not stepped through.
const WHOLE_OBJECT = /(?<![\w)])\.(?!\w)|\$(?![\w.])/;
const VARIABLES =
  /\.(?:Env|CreateCommand)\b|\.(?:\w*Config|\w*Spec|TaskTemplate|Settings|InspectContainerData|ImageData)(?![\w.])/;
const HOST_SETTINGS = /\.(?:Host|Log|IPAM)Config\b/g;

/** `docker inspect` does, unless its format picks other fields. */
export function readContainerInspect(call: Call): Report {
  const format = valuesOf(call, "--format").at(-1);
  const isNarrowed = format !== undefined && !format.unknown && picksOtherFields(format.text);
  return { actions: isNarrowed ? [] : [reveals(call.program, "credential")] };
}

function picksOtherFields(template: string): boolean {
  const fields = template.replace(HOST_SETTINGS, ".Other");
  return template.includes("{{") && !WHOLE_OBJECT.test(fields) && !VARIABLES.test(fields);
}
