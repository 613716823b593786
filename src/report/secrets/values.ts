// What a value looks like: words, a reference, a placeholder, or something that a machine generated.

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const HARD_TO_SAY = /^[^aeiouy]*$|[^aeiouy]{5}|[aeiou]{4}|q[^ul]|[jvxz][^aeiouyptc]/i;

/** How much of the letters and digits in a text make words, from 0 to 1. */
function shareOfWords(text: string): number {
  let [inWords, all] = [0, 0];
  for (const run of text.slice(0, 512).match(/[A-Za-z\d]+/g) ?? []) {
    all += run.length;
    // `db`, `x86` and `HTTP` are words where they stand alone.
    if (/^(?:[a-z]{1,5}\d{0,2}|[A-Z]{1,5}\d{0,2}|\d{1,4})$/.test(run)) inWords += run.length;
    else
      for (const piece of run.match(PIECE) ?? []) {
        const isCased = /[a-z]/.test(piece) || !/[a-z]/.test(run);
        if (isCased && piece.length > 2 && piece.length < 17 && !HARD_TO_SAY.test(piece)) inWords += piece.length;
      }
  }
  return all === 0 ? 1 : inWords / all;
}

/** Whether the text is a name or a phrase, such as `getAccessToken` or `sk-learn-estimator`. */
export function isWords(text: string): boolean {
  return shareOfWords(text) >= 0.8;
}

/** Whether the value is one long run that no person would make up. */
export function looksGenerated(value: string): boolean {
  return value.length >= 16 && /^[!-~]+$/.test(value) && /[A-Za-z]/.test(value) && !isWords(value);
}

const REFERENCE = new RegExp(
  [
    String.raw`\$\{\{[^{}]{1,200}\}\}|\{\{[^{}]{1,200}\}\}|<%[^<>]{1,200}%>|#\{[^{}]{1,200}\}`,
    String.raw`\$\{(?:(?:env|input|localEnv|file):)?[\w./]{1,200}(?::?-|:?\?[^{}]{0,200})?\}|\{(?:env:|file:)?[\w./~]{1,200}\}`,
    String.raw`\$\([^()]{1,200}\)|\$(?:[A-Z_][A-Z\d_]*|[a-z_]+)(?![\w$])|%[A-Z_]\w{0,99}%|%(?:env)?\([\w:]{1,99}\)[s%]`,
    String.raw`^(?:op|vault|ref\+\w+)://.*|^arn:aws:.*|^!(?:secret|vault|Ref|Sub|GetAtt|env|ENV) .*|^env\(\w+\)$`,
  ].join("|"),
  "g",
);

/** The value without the parts that only say where to get one, such as `${TOKEN}`. */
export function withoutReferences(value: string): string {
  return value.replace(REFERENCE, "");
}

/** Whether the value holds nothing but references. `Bearer ${TOKEN}` and an empty value count. */
export function isReference(value: string): boolean {
  return /^(?:Bearer|Basic|token)?[\s:/_.-]*$/.test(withoutReferences(value));
}

const BLANK_TO_FILL =
  /^<[^<>]*>$|^\[[A-Za-z _-]*\]$|\[redacted|^[x*.\u2022#_-]+$|x{6}|\*{3}|\.{3}|\u2026|(?:^|[^a-z\d])(?:your|insert|replace|placeholder|redacted)(?:[^a-z\d]|$)|[_ -]here$/i;

/** Whether the value marks a place for the reader's own, as `<token>`, `xxxx` and `your-key-here` do. */
export function isBlankToFill(value: string): boolean {
  return BLANK_TO_FILL.test(value);
}

// The words of sample passwords. One that is made of nothing else protects nothing.
const SAMPLE_WORDS = new RegExp(
  `^(?:${`password passwd passphrase pass pwd pw secret token key api access auth client user username name my the some a an
  new old not no real very super top db database test testing dev development local example sample demo dummy fake mock
  invalid wrong default change changeme changeit me this it foo bar baz qux abc xyz admin root guest postgres mysql redis
  mongo app string str value none null nil true false yes on off required optional todo x oauth basic p s`
    .split(/\s+/)
    .join("|")}){1,3}$`,
);

/** Whether the value only stands for a secret: a reference, a blank to fill in, or a sample such as `password`. */
export function isPlaceholder(value: string): boolean {
  if (isReference(value) || isBlankToFill(value) || /EXAMPLE|^%[sv]$/.test(value)) return true;
  const words = value.replace(/(?<=[a-z])(?:1|123|1234)$/i, "").split(/[\s_.-]+/);
  return value.length <= 64 && words.every((word) => SAMPLE_WORDS.test(word.toLowerCase()));
}

/** Whether the value says where something is: a path, a host, a mail address or a URL. */
export function isLocation(value: string): boolean {
  return (
    /^(?:[a-z][a-z\d+:]{1,30}:\/\/|\.{1,2}\/|~\/|[A-Z]:\\)/.test(value) ||
    /^(?:[\w.+-]{1,64}@)?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}\.(?:[a-z]{2,8}|\d{1,3})(?::\d{1,5})?(?:\/\S*)?$/.test(
      value,
    ) ||
    /^[\w@./-]{1,300}\.[a-z][a-z\d]{1,4}$/.test(value) ||
    // A base64 value can start with a slash too.
    (/^[\w@.-]*\/[\w@./ -]*$/.test(value) && shareOfWords(value) >= 0.6)
  );
}

/** Whether a name is surely one, and not a piece of a value, as the `dG9rZW4` of `dG9rZW4=` is. */
export function isKeyName(name: string): boolean {
  return /^[A-Za-z_][\w.-]{0,63}$/.test(name) && shareOfWords(name) >= (/^[A-Z\d]+_[A-Z\d_]+$/.test(name) ? 0.4 : 0.7);
}
