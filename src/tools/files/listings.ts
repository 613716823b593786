import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { printsNothingWithout } from "../common/printed.js";
import { COREUTILS, UTIL_LINUX } from "./base-schemas.js";

const LISTER: ToolSchema = { source: COREUTILS, operands: "PATH...", inert: true };
const ON_TEXT: ToolSchema = { ...LISTER, operands: "TEXT..." };
const FULL_PATHS = { shape: "path", operands: "TEXT...", several: true } as const;

export const LISTING_TOOLS: ToolTable = {
  // -D, -I, -T and -w take a value on one system and none on the other.
  "ls|dir|vdir|gls": {
    ...LISTER,
    name: "ls",
    flags: `-1@%cCefFglmoOpPStuUvWxX -a,--all -A,--almost-all -b,--escape -B,--ignore-backups -d,--directory -D,--dired
      -G,--no-group -h,--human-readable -H,--dereference-command-line -i,--inode -k,--kibibytes -L,--dereference
      -n,--numeric-uid-gid -N,--literal -q,--hide-control-chars -Q,--quote-name -r,--reverse -R,--recursive -s,--size
      -Z,--context -I,-T,-w[=TEXT] --ignore=TEXT --tabsize=TEXT --width=TEXT --hide=TEXT --color[=TEXT] --classify[=TEXT]
      --hyperlink[=TEXT] --sort=TEXT --time=TEXT --time-style=TEXT --format=TEXT --block-size=TEXT --indicator-style=TEXT
      --quoting-style=TEXT --author --file-type --full-time --group-directories-first --show-control-chars --si --zero
      --dereference-command-line-symlink-to-dir`,
    defaultOperand: ".",
  },
  "eza|exa": {
    name: "eza",
    source: "eza(1), from its repository",
    flags: `-dF -1,--oneline -@,--extended -a,--all -A,--almost-all -b,--binary -B,--bytes -D,--only-dirs -f,--only-files
      -g,--group -G,--grid -h,--header -H,--links -i,--inode -l,--long -m,--modified -n,--numeric -o,--octal-permissions
      -r,--reverse -R,--recurse -S,--blocksize -T,--tree -u,--accessed -U,--created -x,--across -X,--dereference
      -L,--level=TEXT -s,--sort=TEXT -I,--ignore-glob=TEXT -t,--time=TEXT -w,--width=TEXT --color,--colour[=TEXT]
      --icons[=TEXT] --classify[=TEXT] --absolute[=TEXT] --time-style=TEXT --git --no-git --git-ignore --list-dirs
      --group-directories-first --group-directories-last --total-size --no-permissions --no-filesize --no-user --no-time
      --no-quotes`,
    operands: "PATH...",
    defaultOperand: ".",
  },
  // In a cluster tree takes each value from a later word, so `-Io x out` writes. Only whole words are listed.
  tree: {
    source: "tree --help, version 2.1",
    syntax: "words",
    flags: `-a -A -c -C -d -D -f -F -g -h -i -J -l -n -N -p -q -Q -r -s -S -t -u -U -v -x -X -ad -da -af -fi -if -aC -aF -ah
      -sh -L,-aL,-dL,-adL,-daL,-FL,-aFL=NUMBER -I,-aI=TEXT -P=TEXT --charset=TEXT --filelimit=NUMBER --timefmt=WORD
      --sort=TEXT --dirsfirst --filesfirst --gitignore --ignore-case --matchdirs --metafirst --noreport --prune --du --si
      --inodes --device --gitfile=WORD&FILE --fromfile`,
    raises: { write: "-o=OUT" },
    refuses: { "-R": { effect: "write", reason: "writes a page into each folder" } },
    operands: "PATH...",
    defaultOperand: ".",
    // With ignore files on, it takes an operand that is a file for one.
    when: { "--fromfile --gitignore --gitfile": { operands: "{.}&PATH|FILE..." } },
  },
  // -f and -t take a format on BSD only.
  "stat|gstat": {
    ...LISTER,
    name: "stat",
    flags: `-Flnqrsx -L,--dereference -f[=TEXT] -t[=TEXT] -c,--format=TEXT --printf=TEXT --file-system --terse
      --cached=TEXT`,
  },
  file: {
    source: "file --help, version 5.44",
    flags: `-iI -0,--print0 -b,--brief -h,--no-dereference -k,--keep-going -L,--dereference -n,--no-buffer -N,--no-pad
      -r,--raw -s,--special-files -z,--uncompress -e,--exclude=TEXT -F,--separator=TEXT -f,--files-from=FILELIST --mime
      --mime-type --mime-encoding --extension --apple -Z,--uncompress-noreport --exclude-quiet=TEXT -P,--parameter=TEXT`,
    analyzer: printsNothingWithout("-f"),
    raises: { write: "-C,--compile" },
    refuses: {
      "-m,--magic-file=TEXT": "opens a list of files, and quotes the lines that it cannot read",
      "-p,--preserve-date": "sets the file's times",
      "-S,--no-sandbox": "switches off its own sandbox",
    },
    operands: "FILE...",
    variables: "MAGIC",
  },
  du: {
    ...LISTER,
    flags: `-AgHkm -0,--null -a,--all -b,--bytes -c,--total -D,--dereference-args -h,--human-readable -l,--count-links
      -L,--dereference -P,--no-dereference -s,--summarize -S,--separate-dirs -x,--one-file-system -d,--max-depth=TEXT
      -B,--block-size=TEXT -t,--threshold=TEXT -I=TEXT --exclude=TEXT -X,--exclude-from=FILE --apparent-size --inodes --si
      --time[=TEXT] --time-style=TEXT --files0-from=FILELIST`,
    defaultOperand: ".",
  },
  df: {
    ...LISTER,
    flags: `-gkmv -a,--all -h,--human-readable -H,--si -i,--inodes -l,--local -P,--portability -T,--print-type
      -B,--block-size=TEXT -t,--type=TEXT -x,--exclude-type=TEXT --output[=TEXT] --total --no-sync`,
    // It describes the file system, and shows nothing of the path.
    operands: "TEXT...",
  },
  basename: { ...ON_TEXT, flags: "-a,--multiple -z,--zero -s,--suffix=TEXT" },
  dirname: { ...ON_TEXT, flags: "-z,--zero" },
  pathchk: { ...LISTER, flags: "-pP --portability" },
  realpath: {
    ...LISTER,
    flags: `-e,--canonicalize-existing -m,--canonicalize-missing -L,--logical -P,--physical -q,--quiet -z,--zero
      -s,--strip,--no-symlinks --relative-to=PATH --relative-base=PATH`,
    output: { ...FULL_PATHS, flags: "-e -m -L -P -q -s" },
  },
  "readlink|greadlink": {
    ...LISTER,
    name: "readlink",
    flags: `-f,--canonicalize -e,--canonicalize-existing -m,--canonicalize-missing -n,--no-newline -q,--quiet -s,--silent
      -v,--verbose -z,--zero`,
    when: { "-f -e -m": { output: { ...FULL_PATHS, flags: "-f -e -m" } } },
  },
  namei: {
    ...LISTER,
    source: UTIL_LINUX,
    flags: "-l,--long -m,--modes -n,--nosymlinks -o,--owners -v,--vertical -x,--mountpoints",
  },
  "which|where": { ...ON_TEXT, source: "which(1), debianutils 5.7", flags: "-s -a,--all" },
  // On macOS it pastes each operand into a line for the shell.
  whereis: { source: "--help of util-linux 2.38; Apple's shell_cmds 329", flags: "-blmsu", operands: "NAME..." },
  "locate|plocate": {
    ...ON_TEXT,
    name: "locate",
    source: "plocate(1), version 1.1",
    flags: `-0,--null -A,--all -b,--basename -c,--count -e,--existing -w,--wholename -i,--ignore-case -l,-n,--limit=TEXT
      -r,--regexp[=TEXT] --regex -N,--literal`,
    variables: "LOCATE_PATH",
  },
  lsattr: {
    ...LISTER,
    source: "lsattr(1), e2fsprogs 1.47",
    flags: "-adlpRv",
  },
  getcap: { ...LISTER, source: "getcap -h, libcap 2.66", flags: "-nrv" },
  getfacl: {
    ...LISTER,
    source: "getfacl --help, version 2.3",
    flags: `-a,--access -c,--omit-header -d,--default -e,--all-effective -E,--no-effective -L,--logical -n,--numeric
      -p,--absolute-names -P,--physical -R,--recursive -s,--skip-base -t,--tabular`,
  },
  getfattr: {
    ...LISTER,
    source: "getfattr --help, version 2.5",
    flags: `-d,--dump -h,--no-dereference -L,--logical -P,--physical -R,--recursive -n,--name=TEXT -e,--encoding=TEXT
      -m,--match=TEXT --only-values --absolute-names`,
  },
  xattr: { source: "Apple's file_cmds 457", flags: "-lprsvx", raises: { write: "-cdw" }, operands: "PATH..." },
};
