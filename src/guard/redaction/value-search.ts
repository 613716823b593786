// Finds many values in one pass, by the Aho-Corasick algorithm. A state is built only when a text reaches it.
import type { Credential } from "../../report/secrets/credentials.js";

/** A text to find. */
export interface KnownValue {
  text: string;
  /** What to call it, or undefined to pass over it. This may be slow, so it is asked only once the text is found. */
  name(): string | undefined;
}

interface State {
  /** How many characters have matched, and the values that start with them. */
  depth: number;
  values: readonly KnownValue[];
  /** The state for the longest end of those characters. The first state has none. */
  fallback?: State;
  /** The longest value that ends here. */
  match?: { name: string; length: number };
  next: Map<number, State>;
}

/** Makes a function that lists where the values are in a text. Places may overlap. */
export function searchFor(values: readonly KnownValue[]): (text: string) => Credential[] {
  const start: State = { depth: 0, values, next: new Map() };
  return (text) => {
    const found: Credential[] = [];
    let state = start;
    for (let at = 0; at < text.length && values.length > 0; at++) {
      const code = text.charCodeAt(at);
      state = state.next.get(code) ?? follow(state, code, start);
      if (!state.match) continue;
      const secret: Credential = { name: state.match.name, span: [at + 1 - state.match.length, at + 1] };
      const last = found.at(-1);
      // A value such as `abababab` would otherwise be listed at every other character of a long run.
      if (last && last.span[0] < secret.span[0] && secret.span[0] < last.span[1]) last.span = [last.span[0], at + 1];
      else if (last?.span[0] === secret.span[0]) found[found.length - 1] = secret;
      else found.push(secret);
    }
    return found;
  };
}

function follow(from: State, code: number, start: State): State {
  const unfinished: State[] = [];
  let known: State | undefined = from;
  for (; known && !known.next.has(code); known = known.fallback) unfinished.push(known);
  let target = known?.next.get(code) ?? start;
  for (const state of unfinished.reverse()) {
    const values = state.values.filter(({ text }) => text.charCodeAt(state.depth) === code);
    if (values.length > 0) {
      const depth = state.depth + 1;
      const name = values.find((value) => value.text.length === depth && value.name())?.name();
      const match = name ? { name, length: depth } : target.match;
      target = { depth, values, fallback: target, match, next: new Map() };
    }
    state.next.set(code, target);
  }
  return target;
}
