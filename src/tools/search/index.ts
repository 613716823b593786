import type { ToolTable } from "../../model/tool-schema.js";
import { analyzeAg } from "./ag.js";
import { analyzeFd } from "./fd.js";
import { analyzeGrep } from "./grep.js";
import { analyzeRipgrep } from "./rg.js";

// What grep and rg spell alike.
const MATCHING = `-a,--text -b,--byte-offset -c,--count -F,--fixed-strings -H,--with-filename -i,--ignore-case
  -l,--files-with-matches -n,--line-number -o,--only-matching -q,--quiet -v,--invert-match -w,--word-regexp
  -x,--line-regexp -e,--regexp=TEXT -f,--file=FILE -m,--max-count=TEXT -A,--after-context=TEXT -B,--before-context=TEXT
  -C,--context=TEXT --line-buffered --no-messages`;

/** Tools that search in files or for files. Their analyzers add the working directory where they are given no path. */
export const SEARCH_TOOLS: ToolTable = {
  "grep|egrep|fgrep|ggrep": {
    source: "GNU grep 3.8 --help, ugrep 3.11 --help, Apple's text_cmds 199",
    analyzer: analyzeGrep,
    syntax: "permute",
    inert: true,
    operands: "TEXT TREE...",
    when: { "-e -f": { operands: "TREE..." } },
    flags: `${MATCHING} -NUM -IOpsSVZ -E,--extended-regexp -G,--basic-regexp -P,--perl-regexp -r,--recursive
      -R,--dereference-recursive -d,--directories=TEXT -D,--devices=TEXT -h,--no-filename -L,--files-without-match
      -T,--initial-tab -U,--binary -z,--null-data --null --include=TEXT --include-dir=TEXT --exclude=TEXT --exclude-dir=TEXT
      --exclude-from=FILE --color,--colour[=TEXT] --binary-files=TEXT --label=TEXT --group-separator[=TEXT]
      --no-group-separator --silent --no-ignore-case`,
  },
  // A shell script, which runs the program that GREP names, and evaluates the value of -e.
  zgrep: {
    source: "gzip 1.12, zgrep",
    flags: "-acEFhHilLnoPqsvwx -A=NUMBER -B=NUMBER -C=NUMBER -m=NUMBER",
    operands: "TEXT FILE...",
    variables: "GREP",
  },
  // In version 13 the value of --engine is optional, so a flag after it counts.
  rg: {
    source: "ripgrep 13.0 and 15.2 --help",
    analyzer: analyzeRipgrep,
    syntax: "permute",
    flags: `${MATCHING} -hV -0,--null -I,--no-filename -.,--hidden -L,--follow -N,--no-line-number -p,--pretty -P,--pcre2
      -s,--case-sensitive -S,--smart-case -u,--unrestricted -U,--multiline -z,--search-zip -d,--max-depth,--maxdepth=TEXT
      -E,--encoding=TEXT -g,--glob=TEXT -j,--threads=TEXT -M,--max-columns=TEXT -r,--replace=TEXT -t,--type=TEXT
      -T,--type-not=TEXT --iglob=TEXT --ignore-file=FILE --max-filesize=TEXT --type-add=TEXT --type-clear=TEXT --color=TEXT
      --colors=TEXT --engine=WORD --sort=TEXT --sortr=TEXT --context-separator=TEXT --field-context-separator=TEXT
      --field-match-separator=TEXT --path-separator=TEXT --dfa-size-limit=TEXT --regex-size-limit=TEXT --generate=TEXT
      --hyperlink-format=TEXT --pre-glob=TEXT --count-matches --debug --trace --files --files-without-match --include-zero
      --null-data --passthru,--passthrough --pcre2-version --stop-on-nonmatch --type-list --vimgrep --no-config
      --no-context-separator --no-encoding --no-fixed-strings --no-follow --no-hidden --no-line-buffered --no-multiline
      --no-pcre2 --no-pre --no-search-zip --no-text --messages
      ${`auto-hybrid-regex binary block-buffered column crlf glob-case-insensitive heading ignore ignore-dot ignore-exclude
        ignore-file-case-insensitive ignore-files ignore-global ignore-messages ignore-parent ignore-vcs json
        max-columns-preview mmap multiline-dotall one-file-system pcre2-unicode require-git sort-files stats trim
        unicode`.replace(/\S+/g, "--$& --no-$&")}`,
    refuses: {
      "--pre=TEXT": "runs a program on each file",
      "--hostname-bin=TEXT": "runs a program",
    },
    operands: "TEXT TREE...",
    when: { "--files": { operands: "PATH..." }, "-e -f": { operands: "TREE..." } },
    variables: "RIPGREP_*",
  },
  // A dash-word after -A, -B, -C or -m is the next flag.
  ag: {
    source: "The Silver Searcher 2.2 --help",
    analyzer: analyzeAg,
    syntax: "permute",
    flags: `-A=NUMBER -B=NUMBER -C=NUMBER -m,--max-count=NUMBER -0,--null,--print0 -a,--all-types -c,--count -f,--follow
      -F,--fixed-strings -H,--heading -i,--ignore-case -l,--files-with-matches -L,--files-without-matches -o,--only-matching
      -Q,--literal -s,--case-sensitive -S,--smart-case -t,--all-text -u,--unrestricted -U,--skip-vcs-ignores
      -v,--invert-match -w,--word-regexp -z,--search-zip -g,--filename-pattern=TEXT -G,--file-search-regex=TEXT
      -W,--width=NUMBER --ignore=TEXT --ignore-dir=TEXT --depth=NUMBER --hidden --column --vimgrep --break --nobreak --color
      --nocolor --filename --nofilename --group --nogroup --noheading --numbers --nonumbers --one-device --print-long-lines
      --search-binary --silent --stats --cc --cpp --css --go --html --java --js --json --markdown --php --python --ruby
      --rust --ts --yaml`,
    refuses: { "--pager=TEXT": "runs a program" },
    operands: "TEXT TREE...",
    // -g only lists the files in a folder, but still searches one that it is given.
    when: { "-g": { operands: "FILE..." } },
  },
  "fd|fdfind": {
    source: "fd 8.6 and 10.4 --help",
    analyzer: analyzeFd,
    syntax: "permute",
    flags: `-1hV -0,--print0 -a,--absolute-path -F,--fixed-strings -g,--glob -H,--hidden -i,--ignore-case -I,--no-ignore
      -l,--list-details -L,--follow -p,--full-path -q,--quiet,--has-results -s,--case-sensitive -u,--unrestricted
      -c,--color=TEXT -d,--max-depth,--maxdepth=TEXT -e,--extension=TEXT -E,--exclude=TEXT -j,--threads=TEXT -o,--owner=TEXT
      -S,--size=TEXT -t,--type=TEXT --and=TEXT --min-depth=TEXT --exact-depth=TEXT --max-results=TEXT --batch-size=TEXT
      --changed-within,--change-newer-than,--newer,--changed-after=TEXT --changed-before,--change-older-than,--older=TEXT
      --format=TEXT --ignore-contain=TEXT --path-separator=TEXT --hyperlink[=TEXT] --strip-cwd-prefix[=TEXT]
      --ignore-file=FILE --search-path=PATH -C,--base-directory=CHDIR --ignore --ignore-vcs --no-ignore-vcs
      --no-ignore-parent --no-follow --no-hidden --require-git --no-require-git --one-file-system --prune --regex
      --relative-path --show-errors -x,--exec=FD -X,--exec-batch=FD`,
    operands: "TEXT PATH...",
  },
};
