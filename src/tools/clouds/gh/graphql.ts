// Reads a GraphQL document by the lexical rules of its specification.

// Blanks and comments, a block string, a string, a name, or one character of a number or punctuator.
// Servers disagree on where a block string with a backslash or an extra quote ends, so such a string is refused.
const TOKEN =
  /[ \t\r\n,]+|#[^\r\n]*|"""[^"\\]*"""(?!")|"(?!"")(?:[^"\\\r\n]|\\[^\r\n])*"|[_A-Za-z]\w*|[\d!$&()+\-.:=@[\]{|}]/y;

/** Returns `query` only if the document can contain no other kind of operation. */
export function operationOf(document: string): "query" | "mutation" | "unreadable" {
  for (let at = 0; at < document.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [token] = TOKEN.exec(document) ?? [];
    if (token === "mutation") return "mutation";
    if (token === undefined || token === "subscription") return "unreadable";
  }
  return "query";
}
