// Works out for which entries each action of a find expression runs.

import type { Argument } from "../../../model/argument.js";
import type { Filter, Walk } from "../../../model/walk.js";
import { deepestOf } from "../../common/search-arguments.js";
import { all, any, not } from "../../common/walk-filters.js";

/** An operator, or a primary with its value. */
export interface Term {
  text: string;
  value?: Argument;
}

// Past this limit the expression excludes nothing, so that the work stays in proportion to the command's length.
const MAX_TERMS = 200;
const ALWAYS_TRUE = /^-(?:true|print0?|printf|ls|prune|m(?:ax|in)depth|follow|xdev|mount|noleaf|regextype|daystart)$/;
const SKIPS = { file: "! -name %", folder: "! -path */%/*" };

/** Describes the entries for which these terms run. Without terms, those for which the whole expression is true. */
export type WalkTo = (terms: readonly Term[]) => Walk;

/** Reads an expression. `followsLinks` is true after `-L`. */
export function readExpression(terms: readonly Term[], followsLinks: boolean): WalkTo {
  const valuesOf = (name: string): Argument[] =>
    terms.flatMap(({ text, value }) => (text === name && value ? [value] : []));
  const has = (...names: string[]): boolean => terms.some(({ text }) => names.includes(text));
  const base: Walk = {
    followsLinks: followsLinks || has("-follow") || "names",
    ...deepestOf(valuesOf("-maxdepth")),
    skips: SKIPS,
  };
  if (terms.length > MAX_TERMS) return () => base;

  const reached = new Map<Term, Filter>();
  let at = 0;
  const takes = (...texts: string[]): boolean => texts.includes(terms[at]?.text ?? "") && ++at > 0;

  function alternatives(reach: Filter): Filter {
    let holds = conjunction(reach);
    while (takes("-o", "-or")) holds = any(holds, conjunction(all(reach, not(holds))));
    return takes(",") ? alternatives(reach) : holds;
  }

  function conjunction(reach: Filter): Filter {
    const parts: Filter[] = [];
    while (at < terms.length && ![")", "-o", "-or", ","].includes(terms[at]?.text ?? "")) {
      if (!takes("-a", "-and")) parts.push(single(all(reach, ...parts)));
    }
    return all(...parts);
  }

  function single(reach: Filter): Filter {
    if (takes("!", "-not")) return not(single(reach));
    if (takes("(")) {
      const holds = alternatives(reach);
      takes(")");
      return holds;
    }
    const term = terms[at++] ?? { text: "" };
    reached.set(term, reach);
    return testOf(term);
  }

  const whole = alternatives(true);
  if (at !== terms.length) return () => base;
  const reachOf = (some: readonly Term[]): Filter => any(...some.map((term) => reached.get(term) ?? "maybe"));
  // -prune does nothing under -depth, which -delete implies, and is not tried above -mindepth.
  const minDepth = has("-mindepth") ? (deepestOf(valuesOf("-mindepth")).maxDepth ?? 2) : 0;
  const prunes = has("-depth", "-d", "-delete") || minDepth > 1 ? [] : terms.filter(({ text }) => text === "-prune");
  const enters = not(reachOf(prunes));
  const filtersStart = minDepth === 0;
  return (some) => ({ ...base, minDepth, enters, picks: some.length > 0 ? reachOf(some) : whole, filtersStart });
}

function testOf({ text, value }: Term): Filter {
  if (ALWAYS_TRUE.test(text)) return true;
  if (!value || value.unknown) return "maybe";
  if (text === "-type") return value.text === "f" ? { is: "file" } : value.text === "d" ? { is: "folder" } : "maybe";
  const [, ignoresCase, what] = /^-(i?)(name|path|wholename)$/.exec(text) ?? [];
  if (what === undefined) return "maybe";
  return { glob: value.text, on: what === "name" ? "name" : "path", ...(ignoresCase && { ignoreCase: true }) };
}
