// Parses a configuration file, by the syntax in git-config(1).

/** One variable. Its section and name are in lower case, as in `remote.Origin.url`. A name alone means `true`. */
export type GitVariable = readonly [key: string, value: string];

const SECTION = /\[([a-z\d.-]+)(?:[ \t]+"((?:[^"\\\n]|\\[^\n])*)")?\]/iy;
const VARIABLE = /([a-z][a-z\d-]*)[ \t]*(?:=|(?=\n))/iy;
const BLANK = /[ \t\n]+|[#;][^\n]*/y;
const ESCAPES: Readonly<Record<string, string>> = { "\n": "", n: "\n", t: "\t", b: "\b", '"': '"', "\\": "\\" };

/** The variables of a configuration file, in order. Null if any of it is not understood. */
export function parseGitConfig(source: string): GitVariable[] | null {
  const text = `${source.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")}\n`;
  if (/[\0\r]/.test(text)) return null;
  const variables: GitVariable[] = [];
  let section: string | undefined;
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  while (at < text.length) {
    if (take(BLANK)) continue;
    const [, name, subsection] = take(SECTION) ?? [];
    if (name !== undefined) {
      section = name.toLowerCase() + (subsection === undefined ? "" : `.${subsection.replace(/\\(.)/gs, "$1")}`);
      continue;
    }
    const variable = take(VARIABLE);
    if (!variable || section === undefined) return null;
    const read = variable[0].endsWith("=") ? valueAt(text, at) : { value: "true", end: at };
    if (!read) return null;
    variables.push([`${section}.${(variable[1] as string).toLowerCase()}`, read.value]);
    at = read.end;
  }
  return variables;
}

function valueAt(text: string, start: number): { value: string; end: number } | null {
  let [value, blanks, isQuoted] = ["", "", false];
  for (let at = start; at < text.length; at++) {
    const character = text[at] as string;
    if (character === "\n") return isQuoted ? null : { value, end: at };
    if (!isQuoted && "#;".includes(character)) return { value, end: text.indexOf("\n", at) };
    if (!isQuoted && " \t".includes(character)) {
      if (value !== "") blanks += character;
      continue;
    }
    const piece = character === "\\" ? ESCAPES[text[++at] as string] : character === '"' ? "" : character;
    if (piece === undefined) return null;
    if (character === '"') isQuoted = !isQuoted;
    value += blanks + piece;
    blanks = "";
  }
  return null;
}
