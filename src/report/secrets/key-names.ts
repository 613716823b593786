// The names in a secret file that may be shown.
import { entriesOf } from "./settings.js";
import { privateKeysIn } from "./shapes.js";
import { isKeyName } from "./values.js";

const VARIABLE = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)*\s*=\s*["']?$/;
// `me:word` and `pass=word` may be passwords as a whole, so a name needs a quote, a blank or an underscore.
const KEY = /^[\w.-]+(?:["']\s*:| +=|: )|^\w*_\w+=/;

/** The keys of a file, in order. None is a piece of a value, or of a comment. */
export function keyNamesIn(text: string, onlyVariables: boolean): string[] {
  // The last line of a key that has no quotes around it can look like `ABC=`.
  const keyStart = privateKeysIn(text).next().value?.span[0] ?? text.length;
  const names = entriesOf(text).flatMap(({ name, value, whole: [start], span }) => {
    const written = text.slice(start, span[0]);
    const startsLine = /(?:^|\n)\s*(?:export +)?$|[{,\n]\s*"$/.test(text.slice(Math.max(start - 99, 0), start));
    const isVariable = VARIABLE.test(written) && (name.includes("_") || (start < keyStart && /^[^=]/.test(value)));
    const isKey = isVariable || (!onlyVariables && KEY.test(written));
    return isKey && startsLine && isKeyName(name) && written.startsWith(name) ? name : [];
  });
  return [...new Set(names)];
}
