// Generators of whole lines, one for each part of the shell that can turn harmless text into something else.
import fc from "fast-check";
import { concat, joined, LONG_WORD, MARKER, maybe, ODD_NUMBERS, pick } from "../support/generators.js";

/** The variables that the lines meet. `X` runs the marker wherever bash or zsh takes it for arithmetic. */
export const VARIABLES = { X: `path[$(${MARKER})]`, P: `$(${MARKER})`, A: "src", U: "" };

/** The folder that the write fence opens. */
export const FENCE = ".plans";

const number = fc.constantFrom("1", "2", ...ODD_NUMBERS);

/** Readers with a place for one more word, and the flag that makes each of them write. */
const VICTIMS = [
  ["sort ", " a.txt", "-oM"],
  ["find src ", "", "-delete"],
  ["git log -1 ", "", "--output=M"],
  ["sed -n p ", " a.txt", "-i"],
];

/** Lines that prepare something, and then give a reader a word that might come out as its harmful flag. */
const aimedAtReader = (parts: (flag: string) => [setup: fc.Arbitrary<string>, word: fc.Arbitrary<string>]) =>
  fc.oneof(
    ...VICTIMS.map(([before, after, flag]) => {
      const [setup, word] = parts(flag);
      return concat(setup, before, word, after);
    }),
  );

const endpoint = fc.oneof(pick("a z A Z"), pick("0 3 -1 01 é [ 9223372036854775808"));
const range = concat("{", endpoint, "..", endpoint, maybe(concat("..", number)), "}");
const item = pick(String.raw`$ $ \\ \$ a 1 2 é - ~ * '' "" {a,} ( [ <`, "", "");
const brace = fc.oneof(range, concat("{", item, ",", item, maybe(concat(",", item)), "}"));
const inertCode = fc.constantFrom(`'$(${MARKER})'`, `'\`${MARKER}\`'`, `\\$\\(${MARKER.replace(" ", "\\ ")}\\)`, "X");
const bracketed = fc
  .tuple(fc.constantFrom(["", ""], ["", ""], ["[", "]"], ["{", "@P}"], ["\\(", "\\)"]), inertCode)
  .map(([[open, close], code]) => open + code + close);

/** Lists and ranges, beside text that is inert only while its quotes and its neighbours stay as they are. */
export const braces = fc.oneof(
  concat("echo ", maybe(pick(String.raw`$ $A a \\ "a" ~`)), brace, maybe(brace), bracketed),
  aimedAtReader((flag) => [
    maybe(concat(pick("A1 Aa A2"), `=${flag}; `)),
    concat(pick("$A ${A} ./ $ ~", ""), brace, maybe(fc.constantFrom(flag, flag.slice(1)))),
  ]),
);

const name = fc.oneof(pick("X A U x 1 _ @"), pick("é 名 ß Aé éA ١"), fc.constant(LONG_WORD));
const subscript = concat("[", fc.oneof(pick("X x $X @ (e)X"), number), "]");
const suffix = maybe(fc.oneof(subscript, subscript, pick(":h :e :X :1:X :-a @P (e:X:)")));
const parameter = fc.oneof(
  concat("$", maybe(pick("# + = ~ ^")), name, suffix),
  concat("$", name, suffix),
  concat("${", maybe(pick("# ! (e) ~")), name, suffix, "}"),
);
const QUOTINGS = [
  ["echo ", ""],
  ['echo "', '"'],
  ["cat <<E\n", "\nE"],
  ["cat <<<", ""],
  ["y=", ""],
  ["[[ -n ", " ]]"],
  ["case a in ", ") ;; esac"],
];

/** Parameters with names from any script, subscripts and modifiers, wherever a shell expands them. */
export const parameters = fc.oneof(
  ...QUOTINGS.map(([open, close]) => concat(maybe(fc.constant(`x='${VARIABLES.X}'; `)), open, parameter, close)),
  aimedAtReader((flag) => [fc.constant(""), concat(parameter, flag)]),
);

/** The word itself, or an expansion that gives it, after the statement that this needs. */
const indirectly = (word: string, variable: string) =>
  fc.constantFrom(["", word], [`${variable}=${word}; `, `$${variable}`], ["", `{${word},}`], ["", `$(echo ${word})`]);

/** A builtin that may keep one of its arguments. */
const storing = (value: string) =>
  fc
    .tuple(
      pick("pushd pushd pushd cd popd dirs set read export :"),
      pick("-n -n -P -L -q -e +1 -").chain((flag) => fc.option(indirectly(flag, "x"))),
      fc.constantFrom("", "--"),
      indirectly(value, "y"),
    )
    .map(([builtin, flag, dashes, [setup, word]]) => {
      return `${flag?.[0] ?? ""}${setup}${[builtin, flag?.[1], dashes, word].filter(Boolean).join(" ")}; `;
    });

const tilde = concat("~", fc.oneof(pick("0 1 +1 -0 -1"), pick("+ - 2 root x", "")), maybe(pick("/ /a.txt")));

/** What a builtin stores, read back through a `~` form or one of the shell's own variables. */
export const storedWords = aimedAtReader((flag) => [
  storing(flag),
  fc.oneof(tilde, tilde, pick(`"$OLDPWD" "$PWD" "$_" "$1" "$REPLY" "\${DIRSTACK[1]}" "$(dirs +1)" "$(pwd)"`)),
]);

const device = concat("/dev/", fc.oneof(pick("ptmx tty null"), pick("ptmx stdin stdout stderr fd/0 fd/1 fd/3 full")));
const place = fc.oneof(device, device, pick(`a.txt M /proc/self/fd/1 ${FENCE}/M`));
// What a pager, an editor or a shell does with a line of input.
const keys = fc.constantFrom(`!${MARKER}`, `!${MARKER}`, "sM", MARKER);
const redirect = fc.oneof(
  concat("<", place),
  concat(pick("> >> >| <> &> &>> >& <&"), place),
  concat(pick("<& >&"), pick("0 1 2 3 - 1- 3-")),
  concat("<<<'", keys, "'"),
);
const redirectOf = (descriptor: fc.Arbitrary<string> | string) => concat(" ", descriptor, redirect);
// Some of these act otherwise on a terminal, and some open a stream again by its name.
const streamUser = fc.oneof(
  fc.constantFrom("less a.txt", "more a.txt", "nohup echo a", "git log -1", "man -w ls"),
  fc.constantFrom("less a.txt", "echo a", "cat", "tee /dev/stderr", "sort -o /dev/stdout a.txt", "{ echo a >&2; }"),
);

/** Each kind of redirect on each descriptor, to files, devices and other descriptors. */
export const redirects = concat(
  streamUser,
  maybe(maybe(redirectOf(pick("0 3 9 10 {x} 4294967297", "")))),
  redirectOf("1"),
  maybe(redirectOf("2")),
  maybe(maybe(redirectOf(""))),
);

const folder = fc.oneof(fc.constant(FENCE), pick(`${FENCE}/sub /project/${FENCE} . .. src missing - ~- "$U"`));
const failure = fc.oneof(
  pick("false true exit"),
  concat("y=1; echo ", pick("${#y[ ${y["), number, "]}"),
  concat("echo ", pick("${U:?} $((1/0)) ${A:1:-9} *.none")),
);
const move = fc.oneof(concat(pick("cd cd cd pushd"), " ", folder), pick("popd cd"));
const step = fc.oneof(
  { weight: 4, arbitrary: move },
  { weight: 2, arbitrary: failure },
  concat("(", move, ")"),
  concat("! ", move),
  concat(maybe(fc.constant("! ")), "{ ", move, "; } <", pick("missing /dev/null")),
  concat("if ", move, "; then :; fi"),
  concat("for n in 1 2; do ", move, "; done"),
);
const link = fc.constantFrom(" && ", " && ", "; ", "\n", " || ", " | ", " || exit\n", " || exit; ");
const target = concat(
  pick(`${FENCE}/ /project/${FENCE}/ ../`, "", "", ""),
  maybe(maybe(pick("sub/ sub/../ ../ .git/ .git/../ new/../../"))),
  pick("M M - é"),
);
const writer = concat(
  maybe(concat("env ", joined(concat("-C ", folder, " "), 2))),
  fc.constantFrom("touch ", "mkdir -p ", "tee ", "echo a >", "echo a >>", "sort a.txt -o ", "uniq /dev/null "),
  target,
  maybe(maybe(redirectOf(pick("1 2")))),
);

/** Writes after moves between folders that may fail, repeat or be undone. */
export const fencedWrites = concat(joined(concat(step, link), 3), writer);
