/** Decodes a file as people save it: UTF-8 or UTF-16, with or without a BOM, LF or CRLF. Null if it is none of these. */
export function decodeText(bytes: Uint8Array): string | null {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // With mixed endings or an escaped one, dropping the CR would change where a command ends, so it stays to be refused.
    return /(?<!\r)\n|\\\r/.test(text) ? text : text.replaceAll("\r\n", "\n");
  } catch {
    return null;
  }
}
