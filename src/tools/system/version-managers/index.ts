import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";

// These are shell scripts, which put an operand into paths and into the programs of sed and grep.
const NAMED: ToolSchema = { operands: "NAME" };
const SHIM_QUERIES: ToolTable = {
  "version|version-name|version-origin|root|commands": { flags: "--bare" },
  versions: { flags: "--bare --skip-aliases" },
  "which|whence|prefix": NAMED,
  shims: { flags: "--short" },
  "global|local": { raises: { write: "--unset" }, operands: "TEXT:write..." },
  install: { effect: "write", flags: "-l,--list", when: { "-l": { effect: "read", operands: "" } } },
  "uninstall|rehash": "write",
};
const MISE_QUERY: ToolSchema = { needs: "allowChecks", operands: "NAME..." };

/** Programs that choose among the versions of a runtime. */
export const VERSION_MANAGER_TOOLS: ToolTable = {
  "pyenv|rbenv|nodenv": {
    source: "libexec of pyenv 2.8 and rbenv 1.1, and the dispatcher of nodenv, a fork of rbenv",
    loads: "version-manager",
    version: "-v --version",
    subcommands: SHIM_QUERIES,
  },
  nvm: {
    source: "nvm.sh of nvm 0.40",
    reaches: "registry",
    loads: "version-manager",
    version: "-v --version",
    subcommands: {
      "ls|list": { ...NAMED, name: "ls", flags: "--no-colors --no-alias" },
      "ls-remote|list-remote": { ...NAMED, name: "ls-remote", flags: "--lts --no-colors", network: true },
      current: {},
      "version|which": NAMED,
      // It changes PATH for the rest of the line.
      use: "unknown",
      "install|uninstall|unalias": "write",
    },
  },
  fnm: {
    source: "the command reference of fnm 1.39",
    reaches: "registry",
    loads: "version-manager",
    version: "-V --version",
    subcommands: {
      "ls|list": { name: "list" },
      "ls-remote|list-remote": {
        name: "list-remote",
        flags: "--lts[=NAME] --latest --filter=WORD --sort=WORD",
        network: true,
      },
      current: {},
      "install|uninstall|alias|unalias|use": "write",
    },
    variables: "FNM_*",
  },
  volta: {
    source: "src/command/list of Volta",
    loads: "version-manager",
    version: "-v --version",
    subcommands: {
      "ls|list": { ...NAMED, name: "list", flags: "-c,--current -d,--default --format=WORD" },
      "install|uninstall|pin|fetch|setup": "write",
    },
  },
  asdf: {
    source: "the help of asdf 0.20, and the scripts of 0.14",
    loads: "version-manager",
    // The scripts take --help for a name, so `asdf plugin add --help` clones the list of plugins.
    help: "",
    version: "--help --version",
    subcommands: {
      "version|info": {},
      "current|which|shimversions": NAMED,
      where: { operands: "NAME NAME" },
      list: { operands: "{all}:network|NAME NAME NAME" },
      plugin: {
        subcommands: { list: { flags: "--urls --refs", operands: "{all}:write" }, "add|remove|update": "write" },
      },
      "install|uninstall|set|global|local|reshim": "write",
    },
  },
  // A project's mise.toml holds templates that run commands.
  mise: {
    source: "mise 2026.4",
    loads: "mise",
    subcommands: {
      "ls|list": {
        ...MISE_QUERY,
        name: "ls",
        flags: "-c,--current -g,--global -i,--installed -l,--local -m,--missing -J,--json --no-header",
      },
      "current|where|which": MISE_QUERY,
      "install|uninstall|use|upgrade|prune|trust|set|unset|reshim": "write",
    },
  },
  // Each run first asks the server whether it is up.
  sdk: {
    source: "sdkman-main.sh of sdkman-cli",
    network: true,
    help: "",
    version: "",
    subcommands: {
      version: {},
      "current|list|ls": NAMED,
      home: { operands: "NAME NAME" },
      "install|uninstall|default|upgrade|update|selfupdate|flush": "write",
    },
    variables: "SDKMAN_*",
  },
};
