// The user's deny and ask rules in a host. A call that one of them may cover is never approved.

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
  /** Whether a rule restricts the host's search tool as a whole. */
  searches?: boolean;
  /** Whether a rule restricts access to the web. */
  web?: boolean;
  /** Whether a rule restricts all that lies outside the project. */
  outside?: boolean;
}

/** The path pattern that matches everything. */
export const EVERY_PATH = "/**";

export function mergeRules(rules: readonly HostRules[]): Required<HostRules> {
  const all = (field: "commands" | "reads" | "listings" | "writes"): string[] => [
    ...new Set(rules.flatMap((rule) => rule[field] ?? [])),
  ];
  return {
    commands: all("commands"),
    reads: all("reads"),
    listings: all("listings"),
    writes: all("writes"),
    searches: rules.some(({ searches }) => searches),
    web: rules.some(({ web }) => web),
    outside: rules.some(({ outside }) => outside),
  };
}
