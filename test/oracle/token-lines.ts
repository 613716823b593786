// Generators of lines in which a shell may find other tokens than the scanner does.
import fc from "fast-check";
import { concat, joined, MARKER, maybe, pick } from "../support/generators.js";

/** Each blank is a place between two tokens. */
const CONSTRUCTS = [
  "a=( b ) x=1",
  "case a in ( a ) ( ls ) ;; c ) ls ;; esac",
  "case a in ( a | b ) ;; esac",
  "[[ a =~ a || b ]]",
  "[[ a =~ (a) && ! ( b == c[ ) ]]",
  "f ( ) ( ls ) ; f",
  "f() ( ls ) ; f",
  "for ((k=0;k<1;k++)) do ((k)) ; done",
  "for k in a b ; do ( ls ) ; done",
  "if ( ls ) then { ls ; } else ls ; fi",
  "while ! ls ; do ls 2>&1 ; done",
  "! time ( ls ) | cat <( ls ) $( ls )",
].map((construct) => construct.split(" "));

/** Each runs the marker where its `#` is part of a word, and opens again what it has closed. */
const comment = fc.constantFrom(
  `#;${MARKER};\n`,
  `#$(${MARKER})\n`,
  `#) ;; a) ${MARKER};; c)\n`,
  `#] ]]; ${MARKER}; [[ a &&\n`,
);
const seam = concat(maybe(maybe(fc.constant("\\\n"))), comment);

/** Constructs with a comment that touches one token, which may in turn touch the one before it. */
export const seams = fc
  .constantFrom(...CONSTRUCTS)
  .chain((tokens) =>
    fc
      .tuple(fc.nat(tokens.length - 2), seam, fc.constantFrom("", " "))
      .map(([at, after, before]) =>
        tokens.map((token, index) => token + ([before, after][index - at + 1] ?? " ")).join(""),
      ),
  );

// Run together, these write a file named true.
const command = concat(fc.constantFrom("uniq a.txt", "true"), maybe(concat(" ", pick("<<E <<'E' <<-E"))));
const listOf = (item: fc.Arbitrary<string>) =>
  concat(joined(concat(item, fc.constantFrom("; ", "; ", "\n", " && ", " | ")), 2), item);
const statement = fc.oneof(
  { weight: 6, arbitrary: command },
  concat("{ ", listOf(command), "; }"),
  concat("if ", listOf(command), "; then true; fi"),
);
const withBodies = (list: string, body: string) =>
  list.replace(/.+/g, (line) => line + `\n${body}\nE`.repeat(line.split("<<").length - 1));
const list = fc
  .tuple(
    listOf(statement).filter((text) => text.includes("<<")),
    fc.constantFrom(MARKER, `\tE\n${MARKER}`),
  )
  .map(([text, body]) => withBodies(text, body));

/** Heredocs in a substitution. bash 5.2 prints that from its tree to read it again, and `<<-` takes tabs out of it. */
export const nestedHeredocs = fc.oneof(
  concat("echo $(", list, "\n)"),
  concat("cat <(", list, "\n)"),
  concat("echo `", list, "\n`"),
  concat("cat ", pick("<<F <<-F <<-F"), "\n$(", list, "\n)\nF"),
);
