import type { ToolTable } from "../../model/tool-schema.js";
import { mightReveal, readsStored, writes } from "../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";

const RUNS = "runs a program";

export const TAR_TOOLS: ToolTable = {
  "tar|gtar|bsdtar": {
    name: "tar",
    source: "tar --help, GNU tar 1.34; bsdtar(1), libarchive 3.6",
    effect: "unknown",
    syntax: "bundle",
    analyzer: analyzeTar,
    // GNU tar reaches an archive named host:file through rsh.
    roles: { ARCHIVE: "{/*,./*,../*}&FILE|{*:*}:unknown|FILE" },
    flags: `-hkmp -c,--create -r,--append -u,--update -A,--catenate,--concatenate --delete -x,--extract,--get -t,--list
      -O,--to-stdout -v,--verbose -a,--auto-compress -z,--gunzip,--ungzip,--gzip -j,--bzip2 -J,--xz --zstd --lzma --lzip
      -P,--absolute-names -f,--file=ARCHIVE -C,--directory=PATH --exclude=TEXT -X,--exclude-from=FILE --exclude-vcs
      --strip-components=TEXT --wildcards --no-wildcards --wildcards-match-slash --no-wildcards-match-slash --anchored
      --no-anchored --ignore-case --no-ignore-case --no-recursion --ignore-zeros --occurrence[=COUNT] --full-time --utc
      --numeric-owner --block-number --totals --quoting-style=WORD --warning=WORD --force-local`,
    raises: { write: "--index-file=WRITTEN --volno-file=WRITTEN -g,--listed-incremental=WRITTEN --remove-files" },
    refuses: {
      "-I,--use-compress-program=TEXT -F,--new-volume-script,--info-script=TEXT --to-command=TEXT": RUNS,
      "--checkpoint-action=TEXT --rsh-command=TEXT --rmt-command=TEXT": RUNS,
      "-T,--files-from=FILELIST": "takes further flags from a file",
    },
    operands: "TEXT...",
    when: {
      "-c -r -u -A": { effect: "write", operands: "TREE..." },
      "--delete": { effect: "write" },
      "-O": { effect: "read" },
      "-x": { effect: "write" },
      "-t": { effect: "read" },
    },
    variables: "TAPE TAR_*",
  },
};

/** `tar -xOf backup.tar .env` prints the members that its operands name. */
export function analyzeTar(call: Call): Report {
  const archive = valuesOf(call, "-f").at(-1);
  if (hasFlag(call, "-c", "-r", "-u") && archive && !archive.unknown && !/^-$|:/.test(archive.text))
    return { actions: [writes(archive, call)], prints: "nothing" };
  if (!hasFlag(call, "-O") || !hasFlag(call, "-x")) return {};
  // A name without an extension may be a folder, which stands for all that is in it.
  const namesFiles = call.operands.length > 0 && call.operands.every(({ text }) => /^[^*?[]*\.\w+$/.test(text));
  const members = call.operands.map((word) => readsStored(word, call));
  return { actions: namesFiles ? members : [...members, mightReveal(call.program)] };
}
