// Script -> Line: the commands that the line runs, what is known of each word, and where each runs.

import type { Command, Line, Surroundings } from "../../model/command.js";
import { flatMap } from "../../model/lists.js";
import { readScript } from "../syntax/script.js";
import type { Script } from "../syntax/tree.js";
import { startWalk, type WalkState } from "./context.js";
import { MAY_BE_FED, rewiresInput } from "./input.js";
import { render } from "./render.js";
import { START } from "./state.js";
import { walkLines } from "./walk.js";

export { isShellVariable } from "./names.js";

const NO_SURROUNDINGS: Surroundings = {
  env: undefined,
  followsValues: false,
  acceptsSubstitution: false,
  outputOf: () => null,
};

/** Turns untrusted input into a line with at least one command, or throws `Unreadable`. */
export function readLine(source: unknown, surroundings: Surroundings, mayBeFed = false): Line {
  const script = readScript(source);
  // What a line assigns shows only once it is expanded, as in `read $name`. `env` must not supply those names.
  const first = walkOnce(script, surroundings, new Set(), mayBeFed);
  const isStale = [...first.consulted].some((name) => first.assigned.has(name));
  const walk = isStale ? walkOnce(script, surroundings, first.assigned, mayBeFed) : first;
  return {
    commands: walk.commands,
    blocks: walk.blocks,
    findings: walk.findings,
    resolved: render(script, walk.spellings),
    exact: walk.isExact,
  };
}

/** The line's one simple command. Null for a list, pipeline, negation, compound, background job or unreadable text. */
export function onlyCommand(source: unknown): Command | null {
  try {
    const script = readScript(source);
    const [pipeline, other] = flatMap(script.body, ({ pipelines }) => pipelines);
    const isOne = !other && !script.body[0]?.background && !pipeline?.negated && pipeline?.stages.length === 1;
    if (!isOne || pipeline.stages[0]?.command.kind !== "simple") return null;
    return walkOnce(script, NO_SURROUNDINGS, new Set(), false).commands[0] ?? null;
  } catch {
    return null;
  }
}

function walkOnce(
  script: Script,
  surroundings: Surroundings,
  withheld: ReadonlySet<string>,
  mayBeFed: boolean,
): WalkState {
  const walk = startWalk(script, surroundings, withheld);
  walkLines(script.body, START, {
    walk,
    input: mayBeFed || rewiresInput(script.tokens) ? MAY_BE_FED : { kind: "inherited" },
    inSubstitution: false,
    inBackground: false,
    writesBack: true,
    depth: 0,
  });
  return walk;
}
