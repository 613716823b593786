// Ruby, RubyGems and Bundler.
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { analyzeDownloads } from "../downloads.js";

const GEM_QUERY: ToolSchema = {
  flags:
    "-l,--local -a,--all -e,--exact -i,--installed -v,--version=WORD -d,--details --no-versions --prerelease -q,--quiet",
  raises: { network: "-r,--remote -b,--both" },
  operands: "TEXT...",
};

// A Gemfile is Ruby, and resolving it may ask the registry and rewrite the lock file.
const BUNDLE_QUERY: ToolSchema = { needs: "allowChecks", analyzer: analyzeDownloads };

export const RUBY_TOOLS: ToolTable = {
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
      // The URL of a source can hold a password. Without a topic, the sources are printed too.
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
};
