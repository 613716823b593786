const NAMED: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Escapes what a terminal or log would act on or hide: controls, line separators and direction marks. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (char) => NAMED[char] ?? `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}
