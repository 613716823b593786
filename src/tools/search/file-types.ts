import type { Filter } from "../../model/walk.js";
import { any, named } from "../common/walk-filters.js";

// What ripgrep 13 to 15 and ag 2.2 mean by the common types, joined. A word without a star or capital is an extension.
const TYPES: Readonly<Record<string, string>> = {
  "c|cc|cpp|h": "[cChH] [cChH].in [ch]pp [ch]xx [ch]pp.in [ch]xx.in cc cc.in hh hh.in inl cats xs m tpp",
  "cs|csharp": "cs",
  css: "css scss",
  csv: "csv",
  dart: "dart",
  docker: "*Dockerfile*",
  elixir: "eex ex exs heex leex livemd",
  go: "go",
  graphql: "graphql graphqls",
  html: "ejs htm html shtml xhtml",
  java: "java jsp jspx properties",
  js: "cjs es6 js jsx mjs vue",
  json: "json sarif lock",
  kotlin: "kt kts",
  lua: "lua",
  "markdown|md": "markdown md mdown mdwn mdx mkd mkdn",
  php: "php php? pht phtml",
  protobuf: "proto",
  "py|python": "py pyi",
  ruby: "erb gemspec irbrc rake rb rbw rhtml rjs ru rxml spec Gemfile Rakefile",
  rust: "rs",
  scala: "sbt scala",
  sh: "*sh *shrc *login *logout *profile *zshenv env",
  sql: "psql sql",
  svelte: "svelte svelte.ts",
  swift: "swift",
  tf: "terraform.lock.hcl terraformrc tf tf.json tfrc tfvars tfvars.json rc",
  toml: "toml lock",
  "ts|typescript": "cts mts ts tsx",
  txt: "txt",
  vue: "vue",
  xml: "dtd rng sch xhtml xjb xml xml.dist xsd xsl xslt",
  yaml: "yaml yml",
  zig: "zig",
};

/** A filter that keeps every file of the type, and possibly a few more. */
export function ofType(name: string): Filter {
  const globs = Object.entries(TYPES).find(([names]) => names.split("|").includes(name))?.[1];
  if (globs === undefined) return "maybe";
  return any(...globs.split(" ").map((word) => named(/^[*A-Z]/.test(word) ? word : `*.${word}`)));
}
