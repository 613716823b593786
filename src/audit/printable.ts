// What a terminal or log would act on or hide: controls, line separators and direction marks.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Escapes unprintable characters as JSON does. Applied to JSON text, it therefore keeps the value. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) =>
    char < " " ? JSON.stringify(char).slice(1, -1) : char.replace(/[\s\S]/g, (unit) => `\\u${hexOf(unit)}`),
  );
}

function hexOf(unit: string): string {
  return unit.charCodeAt(0).toString(16).padStart(4, "0");
}
