// The syntax that is accepted, and every refusal of syntax. The subset is what bash and zsh read alike.
import { Unreadable } from "../../model/finding.js";
import type { Span } from "../../model/span.js";

/** The accepted spellings of each construct. `tree.ts` shows how they combine. */
export const ACCEPTED = {
  operator: /&&|&>>?|\|[|&]|;;&?|;&|<<[<-]?|<[&>]|>[>&|]|[&|;()<>]/y,
  compound: new Set(["(", "{", "[[", "if", "while", "until", "for", "case"]),
  assignment: /^([A-Za-z_]\w*)(\+?)=/,
  heredocDelimiter: /^(?:'([\w .!:+-]+)'|"([\w .!:+-]+)"|(\\?)(\w[\w.-]*))$/,
  /** In `$' '`: those that give the same ASCII character in bash, zsh and shell-quote, and never NUL. */
  escape: /\\(?:[abeEfnrtv\\"]|x(?!00)[0-7][\dA-Fa-f]|(?!000)[01][0-7]{2})/y,
  parameter: /[A-Za-z_]\w*|\d+|[@*#?$!-]/y,
  bracedParameter: /#?(?:[A-Za-z_]\w*|\d+)|[@*#?$!-]/y,
  /** Any other subscript is arithmetic, which shells read in different ways. */
  subscript: /\[(?:[@*]|0|[1-9]\d{0,8})\]/y,
  /** Defaults, pattern edits and substrings. The others assign, or expand the value again. zsh reads `:h` as a modifier. */
  parameterOperator: /:?[-+]|##?|%%?|\/\/?|:(?=[\d $(])/y,
  parameterOperand: /[\w .,:=@%+*?/^[\]-]+/y,
  /** A whole default inside double quotes: `"${x:-(not set)}"`, `"${x:-<unset>}"` or `"${x:-"none"}"`. */
  wrappedDefault: /(?:\([\w ./-]+\)|<[\w ./-]+>|"[A-Za-z][\w ./-]*")(?=\})/y,
  /** A decimal number, a name or an operator. bash reads 010 as octal, and zsh does not. */
  arithmeticTerm:
    /(?:0|[1-9]\d{0,14})(?!\w)|[A-Za-z_]\w*|\+\+|--|&&|\|\||\*\*|<<|>>|[-+*/%<>=!]=|[-+*/%<>=!~&|^?:,;()]/y,
  /** File and string tests in `[[ ]]`. `-v` and `-t` evaluate their operand. */
  unaryTest: /^-[abcdefghknprsuwxzGLNOS]$/,
  binaryTest: /^(?:==?|!=|=~|-(?:nt|ot|ef|eq|ne|lt|le|gt|ge))$/,
  /** What may stand inside the parentheses of a regular expression after `=~`. */
  regexText: /[\w|.*+?^[\]{}:/@,%-]+|\\[.+*?/[\]-]|\$(?=[|)])/y,
} as const;

const QUOTE_IT = "Put the word in single quotes.";
const WRITE_OUT = "Write the commands out.";

/** What bash accepts and we do not: its name, and what would pass. `%` stands for a detail. */
const UNSUPPORTED = {
  controlCharacter: ["%", "Remove it. Lines end in a plain newline."],
  unusualSpace: ["the unusual space % outside quotes", "Use a plain space, or quote the word."],
  finalBackslash: ["a backslash at the very end", "Remove it."],
  splitOperator: ["a line continuation inside an operator", "Put a blank before the backslash."],
  splitWord: ["a line continuation inside this word", "Put a blank before the backslash, or join the lines."],
  splitDollar: ["a line continuation after $", "Join the two lines."],
  escape: ["this escape inside $' '", "Type the character itself in plain quotes, or use \\n, \\t or \\xHH."],

  equalsWord: ["a word that starts with =, which zsh expands,", QUOTE_IT],
  closingBrace: ["a word that ends in an unmatched }, which closes a group in zsh,", QUOTE_IT],
  loneBrace: ["a lone }, which closes a group in zsh,", "Quote it, or put ; before it."],
  dollarInBraces: ["a $ that a brace list would join to other text", "Write ${name}, or quote the $."],
  characterRange: ["a range that is not of digits or of letters in one case", "Write the words out."],
  joinedParenthesis: ["a ( joined to the word before it", "Put a blank before it, or quote the word."],
  afterParenthesis: ["text joined to the ) before it", "Put a blank after the parenthesis."],
  joinedProcess: ["text joined to a process substitution", "Put a blank between them."],

  dollarForm: ["$%, which shells read differently,", "Put the text in single quotes."],
  parameterSuffix: ["text that zsh reads as part of the variable before it", "Write ${name}."],
  parameterForm: ["this form of ${ }", "Use ${name}, ${name:-text} or ${name%text}, with plain text."],
  backtickEscape: ["a backslash inside backticks", "Write $( ) instead."],
  nestedCase: ["case inside a substitution", "Use if, or move it out of the substitution."],
  arithmetic: [
    "this form of arithmetic",
    "Use $(( )) with decimal numbers and plain names, and assign nothing in it. For nested subshells, put a blank between the parentheses.",
  ],
  subscript: ["an array subscript", "Use a plain variable."],
  array: ["an array", "Write the words out, as in: for name in a b c; do ...; done"],

  descriptor: ["this descriptor", "Use a single digit, or put a blank before the redirect."],
  namedDescriptor: ["{name} before a redirect, which sets a variable in zsh,", QUOTE_IT],
  numberGlob: ["<->, which is a glob in zsh,", "Put blanks around the redirects."],
  target: ["a redirect target that starts like this", "Start it with ./ or quote it."],
  wordAfterBoth: ["a word after &>, which sh runs as a command,", "Put the redirect last."],
  delimiter: ["this heredoc delimiter", "Use a plain name in single quotes, as in <<'END'."],
  openHeredoc: ["a heredoc that is never closed", "End it with the delimiter alone on a line."],
  splitHeredoc: ["a line continuation in an unquoted heredoc", "Quote the delimiter, as in <<'END'."],
  indentedExpansion: ["an indented line inside an expansion in a <<- heredoc", "Keep the expansion on one line."],
  nearDelimiter: ["a heredoc line that starts with the delimiter", "Put the delimiter alone on its line."],
  nestedHeredoc: ["this heredoc inside a substitution", "Give it to a simple command at the end of the substitution."],
  linesBeforeBody: ["a word of several lines between a heredoc and its body", "Keep the command on one line."],

  keyword: ["%", WRITE_OUT],
  function: ["a function definition", WRITE_OUT],
  bareTime: ["time without a program", "Leave it out."],
  forHeader: ["this form of for", "Write: for name in words; do ...; done"],
  fallThrough: ["falling through a case", "End each arm with ;;"],
  test: ["% inside [[ ]]", "Use file, string and number tests."],
  regex: ["this regular expression", "Put it in a variable in single quotes, or use grep."],
} as const;

/** Refuses text that is outside the subset. */
export function refuse(what: keyof typeof UNSUPPORTED, span: Span, detail = ""): never {
  const [name, hint] = UNSUPPORTED[what];
  throw new Unreadable("unsupported", `${name.replace("%", () => detail)} is not supported`, span, hint);
}

/** Refuses text that bash rejects. */
export function syntaxError(message: string, span: Span): never {
  throw new Unreadable("syntax", message, span, "Fix the syntax: bash would reject this too.");
}
