// The user's deny and ask rules in a host. An approval answers the prompt that such a rule falls back to.

/** What the rules forbid or question. Paths are in gitignore syntax, and a leading slash makes one absolute. */
export interface HostRules {
  /** The starts of commands, where `*` is any text and `?` any character. */
  commands?: readonly string[];
  /** Files that may not be opened. */
  reads?: readonly string[];
  /** Paths whose names may not be listed. */
  listings?: readonly string[];
  /** Paths that may not be changed. */
  writes?: readonly string[];
  /** Whether a rule restricts access to the web. */
  web?: boolean;
  /** Whether a rule restricts all that lies outside the project. */
  outside?: boolean;
}

/** The path pattern that matches everything. */
export const EVERY_PATH = "/**";

/** The commands that do the work of a host's search tool. */
export const SEARCH_COMMANDS = ["grep", "egrep", "fgrep", "zgrep", "ugrep", "rg", "ag", "ack", "git grep"];

/** All the rules as one. */
export function merged(rules: readonly HostRules[]): Required<HostRules> {
  const all = (field: "commands" | "reads" | "listings" | "writes"): string[] => [
    ...new Set(rules.flatMap((rule) => rule[field] ?? [])),
  ];
  return {
    commands: all("commands"),
    reads: all("reads"),
    listings: all("listings"),
    writes: all("writes"),
    web: rules.some(({ web }) => web),
    outside: rules.some(({ outside }) => outside),
  };
}
