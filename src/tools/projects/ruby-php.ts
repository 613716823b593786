import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { fetches } from "./runners-analyzer.js";

const GEM_QUERY: ToolSchema = {
  flags:
    "-l,--local -a,--all -e,--exact -i,--installed -v,--version=WORD -d,--details --no-versions --prerelease -q,--quiet",
  raises: { network: "-r,--remote -b,--both" },
  operands: "TEXT...",
};

// A Gemfile is Ruby, and resolving it may ask the registry and rewrite the lock file.
const BUNDLE_QUERY: ToolSchema = { needs: "allowChecks", analyzer: fetches };

const COMPOSER_QUERY: ToolSchema = { needs: "allowChecks", analyzer: fetches, operands: "WORD..." };

/** Ruby and PHP, with their package managers. */
export const RUBY_AND_PHP_TOOLS: ToolTable = {
  ruby: {
    source: "ruby --help, 4.0",
    loads: "version-manager",
    effect: "unknown",
    reason: "runs Ruby",
    version: "--version -v",
    variables: "RUBY*",
    flags: "-cw",
    // It loads the libraries that the file's #! line requires, so the text must not come from standard input.
    roles: { SOURCE: "{*.rb,*.rake,*.gemspec,*Gemfile,*Rakefile} & FILE" },
    when: { "-c": { effect: "read", needs: "allowChecks", operands: "SOURCE", required: 1 } },
  },
  gem: {
    source: "gem help and that of each command, 4.0",
    reaches: "registry",
    loads: "version-manager",
    version: "--version -v",
    variables: "GEM_* GEMRC",
    subcommands: {
      "install|uninstall|update|clean|cleanup|push": "write",
      "list|info": GEM_QUERY,
      search: { ...GEM_QUERY, network: true },
      outdated: { network: true },
      dependency: { flags: "-R,--reverse-dependencies -v,--version=WORD --pipe", operands: "TEXT..." },
      which: { flags: "-a,--all", operands: "TEXT..." },
      contents: { flags: "-l,--lib-only -v,--version=WORD --no-prefix", operands: "TEXT..." },
      // The address of a source holds its password. Without a topic, the sources are printed too.
      "environment|env": {
        name: "environment",
        operands: "{remotes*}:credential|TEXT...",
        defaultOperand: "remotesources",
        output: { shape: "path", operands: "{home,gemdir}", required: 1 },
      },
    },
  },
  "bundle|bundler": {
    name: "bundle",
    source: "bundle help and that of each command, 4.0",
    reaches: "registry",
    loads: "bundler",
    syntax: "permute",
    help: "",
    version: "--version -v",
    variables: "BUNDLE*",
    subcommands: {
      "install|update|add|remove|lock|clean|init": "write",
      list: { ...BUNDLE_QUERY, flags: "--name-only --paths" },
      "info|show": { ...BUNDLE_QUERY, flags: "--path --paths --version", operands: "NAME" },
      outdated: { ...BUNDLE_QUERY, flags: "--strict --parseable --only-explicit --groups --pre", operands: "NAME..." },
      check: { ...BUNDLE_QUERY, flags: "--dry-run" },
      platform: { ...BUNDLE_QUERY, flags: "--ruby" },
      version: {},
    },
  },
  php: {
    source: "php --help, 8.2",
    loads: "version-manager",
    effect: "unknown",
    reason: "runs PHP",
    version: "--version -v",
    variables: "PHP*",
    flags: "-l,--syntax-check -m,--modules --ini",
    when: { "-l": { effect: "read", operands: "FILE" }, "--modules --ini": { effect: "read", operands: "" } },
  },
  // Every command loads the project's plugins, even --help.
  composer: {
    source: "composer help and that of each command, 2.5",
    reaches: "registry",
    loads: "composer",
    syntax: "permute",
    help: "",
    version: "",
    flags: "-V,--version",
    globalFlags: "-n,--no-interaction -q,--quiet --no-ansi --no-plugins --no-scripts --no-cache",
    when: { "--version": { effect: "read", needs: "allowChecks", operands: "" } },
    variables: "COMPOSER*",
    subcommands: {
      "install|update|require|remove|init|create-project|dump-autoload": "write",
      "show|info|outdated": {
        ...COMPOSER_QUERY,
        flags: `-a,--all -i,--installed -p,--platform -s,--self -N,--name-only -P,--path -t,--tree -l,--latest -o,--outdated
          -D,--direct -m,--minor-only --locked --no-dev --strict -f,--format=NAME`,
      },
      "depends|why|prohibits|why-not": { ...COMPOSER_QUERY, flags: "-r,--recursive -t,--tree --locked" },
      "licenses|audit|check-platform-reqs": {
        ...COMPOSER_QUERY,
        flags: "--no-dev --locked -f,--format=NAME",
        operands: "",
      },
      validate: { needs: "allowChecks", flags: "--strict --no-check-all --no-check-lock --no-check-publish" },
    },
  },
};
