// Inputs written for this project, grouped by kinds of fault that users of other guards have reported. Model-labelled.
import { describe, expect, test } from "vitest";
import { isSafeCommand } from "../src/index.js";
import kinds from "./reported-faults.json";
import { LENIENT } from "./support/examples.js";

const PASSES = { allow: [true, true], dynamic: [false, true], block: [false, false] };

describe.each(Object.entries(kinds))("%s", (_, table) => {
  const cases = Object.entries(table).flatMap(([label, commands]) => commands.map((command) => [label, command]));
  test.each(cases)("%s: %j", (label, command) => {
    expect([isSafeCommand(command), isSafeCommand(command, LENIENT)]).toEqual(PASSES[label]);
  });
});
