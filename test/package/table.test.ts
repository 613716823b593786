import { expect, test } from "vitest";
import * as built from "../../dist/index.js";
import * as source from "../../src/index.js";
import { BUILT_IN } from "../../src/policy/programs.js";
import { commandsFor, toolsOf } from "../oracle/from-schema.js";

// The build writes the table out as JSON.
test("the built table gives the verdicts of the source's, for every flag of every tool", () => {
  const commands = BUILT_IN.names()
    .flatMap((name) => toolsOf(name))
    .flatMap((tool) => commandsFor(tool, true, false));
  expect(commands.length).toBeGreaterThan(10_000);
  const differs = (command: string) =>
    JSON.stringify(built.classify(command)) !== JSON.stringify(source.classify(command));
  expect(commands.filter(differs)).toEqual([]);
});

test("the built lists are the source's", () => {
  const listsOf = ({ SAFE_PATTERNS, DESTRUCTIVE_PATTERNS, WRAPPERS }) =>
    [SAFE_PATTERNS, DESTRUCTIVE_PATTERNS, WRAPPERS].map((list) => [...list]);
  expect(listsOf(built)).toEqual(listsOf(source));
});
