// PHP and Composer.
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeDownloads } from "./downloads.js";

const COMPOSER_QUERY: ToolSchema = { needs: "allowChecks", analyzer: analyzeDownloads, operands: "WORD..." };

export const PHP_TOOLS: ToolTable = {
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
