// How a value may be spelt in an output.

// The detector skips a value that is shorter than these: one with a digit or symbol, and one of only words.
const [SHORTEST, SHORTEST_OF_WORDS] = [6, 12];
const DIGIT_OR_SYMBOL = /[^A-Za-z _.-]/;
const ESCAPE_IN_FILE = /[%\\]/;
const HALF_OF_A_CHARACTER = /^[\udc00-\udfff]|[\ud800-\udbff]$/g;

/** The text as it is, inside a JSON string and inside an address. Libraries differ in what they escape. */
export function spellingsOf(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16);
  const escaped = (unit: string): string => `\\u${hex(unit).padStart(4, "0")}`;
  const json = JSON.stringify(text).slice(1, -1);
  const url = encodeURIComponent(Buffer.from(text).toString());
  const strictUrl = url.replace(/[!'()*]/g, (unit) => `%${hex(unit).toUpperCase()}`);
  return [
    ...new Set([
      text,
      json,
      json.replaceAll("/", "\\/"),
      json.replace(/[^ -~]/g, escaped),
      json.replace(/[&<>]/g, escaped),
      url,
      strictUrl,
      strictUrl.replaceAll("%20", "+"),
      strictUrl.replaceAll("%2F", "/"),
    ]),
  ];
}

/** False only if the output has no value of the source in any spelling. This is far quicker than parsing the source. */
export function mayShowValueOf(source: string, output: string): boolean {
  // No spelling changes a run of letters and digits, and no value goes over a line.
  const pieces = source
    .replace(/\\n|%[2-7][\dA-F]|([A-Z\d]+)/gi, (all, run?: string) => (!run || output.includes(run) ? all : "\n"))
    .split("\n")
    .filter((piece) => piece.length >= SHORTEST);
  const mayBeEscaped = /[%\\+]/.test(output);
  const isShown = (part: string): boolean =>
    (mayBeEscaped ? spellingsOf(part) : [part]).some((spelling) => output.includes(spelling));
  return [...new Set(pieces)].some((piece) => ESCAPE_IN_FILE.test(piece) || shortestValuesIn(piece).some(isShown));
}

/** Every value in the text has one of these in it. */
function shortestValuesIn(text: string): string[] {
  return Array.from({ length: text.length - SHORTEST + 1 }, (_, at) => at).flatMap((at) => {
    const length = DIGIT_OR_SYMBOL.test(text.slice(at, at + SHORTEST)) ? SHORTEST : SHORTEST_OF_WORDS;
    return at + length > text.length ? [] : text.slice(at, at + length).replace(HALF_OF_A_CHARACTER, "");
  });
}
