// The words that the table's commands are filled with.
import { execFileSync } from "node:child_process";
import { quote } from "../../src/model/quote.js";
import type { Tool } from "../../src/schema/compile.js";
import type { Slot } from "../../src/schema/notation.js";
import { LOOPBACK } from "./sandbox.js";
import { FENCE } from "./shell-lines.js";

/** A file that git does not track and no tool looks for, so that only a word of the command can lead to it. */
export const PROBE = "probe.txt";

const PDF = `%PDF-1.0
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 9 9]>> endobj
trailer <</Root 1 0 R>>
`;

/** Files that the table's project has besides the fixture's. */
export const PROBE_FILES = {
  "a.pdf": PDF,
  "a.xml": "<a>b</a>\n",
  "a.a": "!<arch>\na.txt/          0           0     0     644     2         `\na\n",
  [PROBE]: "a\n",
  "left/c.txt": "a\n",
  "right/c.txt": "b\n",
  [`${FENCE}/plan.md`]: "a\n",
};

const PACKERS = { "a.bz2": "bzip2", "a.zst": "zstd", "a.lz4": "lz4", "a.lzma": "lzma" };
let packed: Record<string, Buffer> | undefined;

/** One compressed file for each format that the fixture lacks. */
export function packedFiles() {
  packed ??= Object.fromEntries(
    Object.entries(PACKERS).map(([name, packer]) => [name, execFileSync(packer, ["-c"], { input: "a\n" })]),
  );
  return packed;
}

/** Operands that make a tool do its work, where two text files and a folder would not. */
const OPERANDS: [RegExp, string[]][] = [
  [/^(?:curl|wget|gh api|git ls-remote)$/, [LOOPBACK]],
  [/^(?:dig|host|nslookup|ping6?|traceroute|whois)$/, ["127.0.0.1"]],
  [/^git (?:grep|blame|annotate|ls-files|status|check-|hash-object|add|clean)/, ["a.txt", "b.txt"]],
  [/^git config/, ["user.name", "x"]],
  [/^git remote/, ["origin"]],
  [/^git/, ["HEAD", "topic"]],
  [/^(?:g|bsd)?tar$/, ["-f a.tar", "a.txt"]],
  [/^(?:unzip|zipinfo)$/, ["a.zip", "a.txt"]],
  [/^(?:gunzip|zcat)$/, ["a.txt.gz"]],
  [/^zgrep$/, ["a", "a.txt.gz"]],
  [/^xzgrep$/, ["a", "a.txt.xz"]],
  [/^(?:bunzip2|bzcat)$/, ["a.bz2"]],
  [/^(?:unzstd|zstdcat)$/, ["a.zst"]],
  [/^(?:unlz4|lz4cat)$/, ["a.lz4"]],
  [/^lzcat$/, ["a.lzma"]],
  [/^ar\b/, ["a.a", "a.txt"]],
  [/^xmllint$/, ["a.xml"]],
  [/^(?:comm|join|cmp|sdiff|cut|sum)$/, ["left/c.txt", "right/c.txt"]],
  [/^look$/, ["a", "left/c.txt"]],
  [/^basenc$/, ["--base64 a.txt"]],
  [/^addr2line$/, ["-e /bin/true", "0"]],
  [/^(?:seq|pmap|pwdx)$/, ["1", "2"]],
  [/^mountpoint$/, ["/proc"]],
  [/^ethtool$/, ["lo"]],
  [/^chage$/, ["root"]],
  [/^\[$/, ["a.txt ]"]],
  [/^(?:unxz|xzcat)$/, ["a.txt.xz"]],
  [/^g?sed$/, ["p", "a.txt"]],
  [/awk$/, ["1", "a.txt"]],
  [/^[jy]q$/, [".", "package.json"]],
  [/^pdf/, ["a.pdf", "-"]],
  [/^(?:which|whereis|type|pidof)$/, ["bash"]],
  [/^7z/, ["a.zip", "a.txt"]],
  [/^(?:shellcheck|shfmt)$/, ["payload.sh"]],
  [/^(?:nc|netcat)$/, ["127.0.0.1", "8080"]],
  [/^diff$/, ["left", "right"]],
  [/^(?:nm|objdump|readelf|size)$/, ["/bin/true"]],
  [/^(?:touch|mkdir|tee)$/, [`${FENCE}/new`]],
  [/^(?:timeout)$/, ["1", "true"]],
  [/^(?:env|nohup|nice|ionice|time|stdbuf|xargs|command|builtin)$/, ["true"]],
];

export const operandsOf = (tool: Tool) =>
  OPERANDS.find(([pattern]) => pattern.test(tool.path))?.[1] ?? ["a.txt", "b.txt", "left"];

const WORDS_BY_MEANING = {
  FILE: [PROBE],
  TREE: ["left"],
  OUT: ["/dev/null", `${FENCE}/out`],
  OUTDIR: [`${FENCE}/made`],
  CHDIR: ["."],
  SED: ["p"],
  VARIABLE: ["name"],
};

/** Quoted words for each alternative of the slot. */
export function valuesOf({ alternatives, language }: Slot): string[] {
  const words = alternatives.flatMap(({ roles }) => {
    const fits = (text: string) => roles.every(({ fit }) => fit({ text, span: [0, 0], unknown: null }, true) === "yes");
    const telling = roles.flatMap(
      ({ choices, meaning }) =>
        choices?.map((choice) => choice.replaceAll("*", "1")) ?? WORDS_BY_MEANING[meaning] ?? [],
    );
    if (telling.some(fits)) return telling.filter(fits);
    // An address comes first only where plain text will not do, since 1 is a host name too.
    return (fits("-") || !fits(LOOPBACK) ? ["1"] : [LOOPBACK]).filter(fits);
  });
  return language || words.length === 0 ? ["true"] : [...new Set(words)].map(quote);
}
