/** The text, cut to a length with an ellipsis. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** The first code unit of the text in hexadecimal, padded to a width. */
export function hexOf(text: string, width: number): string {
  return text.charCodeAt(0).toString(16).padStart(width, "0");
}
