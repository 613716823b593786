// Replaces secrets in the output of a tool. It runs after every tool in a fresh process, so it must not import the core.
import type { Environment } from "../node/folders.js";
import { type Credential, credentialsByShape } from "../report/secrets/credentials.js";
import { sourcesOf } from "./redaction/known-values.js";
import { placeholderFor } from "./redaction/placeholder.js";
import { type RedactionOptions, redactionSettings } from "./redaction/settings.js";
import { mayShowValueOf } from "./redaction/spellings.js";
import { type KnownValue, searchFor } from "./redaction/value-search.js";

/** Returns the text with placeholders for its secrets. Only a command's output is also searched by shape. */
export type Redactor = (text: string, source: "command" | "other") => string;

/** Where a tool ran. */
export interface RedactionPlace {
  folder: string;
  env: Environment;
  options?: RedactionOptions;
}

// Beyond this many pairs of characters, parsing every source is quicker than ruling some out.
const MAX_COMPARISONS = 3e8;
const COST_OF_A_CHECK = 1000;

/** Makes a redactor, which reads the disk once, at its first use. If it throws, the output must be withheld. */
export function redactorFor({ folder, env, options = {} }: RedactionPlace): Redactor {
  let redact: Redactor | undefined;
  return (text, source) => {
    if (text === "") return text;
    redact ??= load({ folder, env, options });
    return redact(text, source);
  };
}

function load({ folder, env, options }: Required<RedactionPlace>): Redactor {
  const settings = redactionSettings(folder, env, options);
  if (!settings.isOn) return (text) => text;
  const unparsed = new Set(sourcesOf(settings));
  let values: KnownValue[] = [];
  let search = searchFor(values);
  let comparisons = 0;
  return (text, source) => {
    for (const one of unparsed) comparisons += one.text.length * (text.length + COST_OF_A_CHECK);
    const needed = [...unparsed].filter((one) => comparisons > MAX_COMPARISONS || mayShowValueOf(one.text, text));
    if (needed.length > 0) {
      values = [...values, ...needed.flatMap((one) => one.values())];
      search = searchFor(values);
      for (const one of needed) unparsed.delete(one);
    }
    return replace(text, [...search(text), ...(source === "command" ? credentialsByShape(text) : [])]);
  };
}

/** Secrets that overlap get one placeholder, so that no end of either is left. */
function replace(text: string, secrets: Credential[]): string {
  let [result, done] = ["", 0];
  for (const { name, span } of secrets.sort((a, b) => a.span[0] - b.span[0])) {
    if (span[0] >= done) result += text.slice(done, span[0]) + placeholderFor(name);
    done = Math.max(done, span[1]);
  }
  return result + text.slice(done);
}
