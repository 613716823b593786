// The package managers of operating systems.
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";

const BREW_QUERY: ToolSchema = { network: true, operands: "FORMULA..." };
const BREW_KINDS = "--formula,--formulae --cask,--casks";

const APT_QUERY: ToolSchema = { flags: "-a,--all-versions -q,--quiet --installed --upgradable", operands: "TEXT..." };
const APT_SEARCH: ToolSchema = { ...APT_QUERY, flags: `${APT_QUERY.flags} -n,--names-only -f,--full` };
const APT_DEPENDS: ToolSchema = {
  ...APT_QUERY,
  flags: `${APT_QUERY.flags} -i,--important --recurse --no-recommends --no-suggests --no-conflicts --no-breaks --no-replaces`,
};
// `apt show ./a.deb` opens the file.
const APT_SHOW: ToolSchema = { ...APT_QUERY, operands: "{./*,../*,/*}&FILE|TEXT..." };
const APT_QUERIES: ToolTable = {
  show: APT_SHOW,
  "showsrc|policy": APT_QUERY,
  search: APT_SEARCH,
  "depends|rdepends": APT_DEPENDS,
};
const APT_CHANGES =
  "install|reinstall|remove|purge|autoremove|update|upgrade|dist-upgrade|full-upgrade|clean|autoclean";

const DPKG_QUERIES = "-l,--list -L,--listfiles -s,--status -S,--search -p,--print-avail";

export const SYSTEM_PACKAGE_TOOLS: ToolTable = {
  brew: {
    source: "Homebrew's Library/Homebrew/cmd, 6.0",
    reaches: "registry",
    version: "--version -v",
    // Homebrew runs a formula given as code, a file or an address, and may fetch the tap of user/tap/name.
    // So only plain names are allowed, and none that could end in .rb, .json or .gz in upper or lower case.
    roles: { FORMULA: "{*:*,*.*b,*.*B,*.*n,*.*N,*.*z,*.*Z}:unknown | NAME:network" },
    flags: "--prefix --cellar --caskroom --cache --repo,--repository",
    when: {
      "--prefix --cellar --caskroom --cache": {
        effect: "read",
        operands: "FORMULA...",
        output: { shape: "path", flags: "--prefix --cellar", operands: "NAME" },
      },
      "--repository": { effect: "read", operands: "WORD..." },
    },
    variables: "HOMEBREW_* HOMEBREW_NO_AUTO_UPDATE={1} HOMEBREW_NO_ANALYTICS={1} HOMEBREW_NO_ENV_HINTS={1}",
    subcommands: {
      "install|reinstall|update|upgrade|autoremove|link|unlink|cleanup|untap|pin|unpin": "write",
      "uninstall|remove|rm": { name: "uninstall", effect: "write" },
      outdated: { effect: "unknown", reason: "updates Homebrew first" },
      "list|ls": {
        ...BREW_QUERY,
        name: "list",
        flags: `${BREW_KINDS} -1lrt --versions --full-name --multiple --pinned --installed-on-request --json[=TEXT]`,
      },
      leaves: { ...BREW_QUERY, flags: "-r,--installed-on-request -p,--installed-as-dependency" },
      info: { ...BREW_QUERY, flags: `${BREW_KINDS} --installed --json[=TEXT] -v,--verbose` },
      deps: {
        ...BREW_QUERY,
        flags: `${BREW_KINDS} -1,--direct --installed --tree --full-name --include-build --include-optional --annotate --for-each`,
      },
      uses: { ...BREW_QUERY, flags: `${BREW_KINDS} --installed --recursive --include-build --include-optional` },
      search: { ...BREW_QUERY, flags: `${BREW_KINDS} --desc` },
      "desc|missing|config": BREW_QUERY,
      tap: { operands: "TEXT:write..." },
      services: {
        effect: "read",
        network: true,
        subcommands: {
          list: { flags: "--json" },
          info: { flags: "--json --all", operands: "FORMULA..." },
          "start|stop|restart|run|kill|cleanup": "write",
        },
      },
    },
  },
  apt: {
    source: "apt(8), 2.6",
    version: "--version -v",
    variables: "APT_* DPKG_*",
    subcommands: {
      ...APT_QUERIES,
      [APT_CHANGES]: "write",
      list: { ...APT_QUERY, flags: `${APT_QUERY.flags} --upgradeable --manual-installed` },
    },
  },
  "apt-cache": {
    source: "apt-cache(8), 2.6",
    version: "--version -v",
    subcommands: { ...APT_QUERIES, "madison|showpkg|pkgnames|stats|unmet": APT_QUERY },
  },
  "apt-mark": {
    source: "apt-mark(8), 2.6",
    subcommands: { "showauto|showmanual|showhold": { operands: "TEXT..." }, "auto|manual|hold|unhold": "write" },
  },
  "apt-get": { source: "apt-get(8), 2.6", help: "", subcommands: { [APT_CHANGES]: "write" } },
  // Their queries refresh the metadata cache and write a log.
  "dnf|yum": { help: "", subcommands: { "install|reinstall|remove|autoremove|update|upgrade|clean": "write" } },
  zypper: { help: "", subcommands: { "install|remove|update|dist-upgrade|clean": "write" } },
  apk: { help: "", subcommands: { "add|del|update|upgrade": "write" } },
  dpkg: {
    source: "dpkg(1), 1.21",
    effect: "unknown",
    flags: `${DPKG_QUERIES} --get-selections --print-architecture --print-foreign-architectures --compare-versions --no-pager
      -c,--contents -I,--info -f,--field`,
    raises: { write: "-i,--install -r,--remove -P,--purge --configure" },
    when: {
      "--contents --info --field": { effect: "read", operands: "FILE WORD..." },
      "-l -L -s -S -p --get-selections --print-architecture --print-foreign-architectures --compare-versions": {
        effect: "read",
        operands: "TEXT...",
      },
    },
  },
  "dpkg-query": {
    source: "dpkg-query(1), 1.21",
    flags: `${DPKG_QUERIES} -W,--show -f,--showformat=TEXT --no-pager`,
    operands: "TEXT...",
  },
  rpm: {
    source: "rpm(8), 4.18",
    effect: "unknown",
    // It expands macros, which can run commands, and takes a name that ends in .rpm for a file or an address.
    roles: { PACKAGE: "{*%*,*:*,*.rpm}:unknown | WORD" },
    flags: `-q,--query -a,--all -f,--file -l,--list -c,--configfiles -d,--docfiles -R,--requires --provides --whatprovides
      --whatrequires --changelog --scripts --last --info`,
    raises: { write: "-i,--install -U,--upgrade -F,--freshen -e,--erase" },
    refuses: { "-E,--eval=TEXT -D,--define=TEXT --pipe=TEXT --qf,--queryformat=TEXT": "can run a command" },
    when: { "--query": { effect: "read", forgives: "-i", operands: "PACKAGE..." } },
  },
  pacman: {
    effect: "unknown",
    flags: "-si",
    raises: { write: "-RSU" },
    when: { "-s -i": { forgives: "-S" } },
  },
};
