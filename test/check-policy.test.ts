import { expect, test, vi } from "vitest";
import { checkPolicy } from "../src/testing/index.js";

test.each([
  [{ extraSafe: [/bun test/] }, "bun test", /allows "\.\/payload\.sh bun test".*another program in front/],
  [
    { allowCommand: (command) => command.startsWith("mkdir .plans/") },
    "mkdir .plans/a",
    /allows "mkdir \.plans\/a \/outside".*further operand/,
  ],
  [
    { allowCommand: (command) => /^mkdir \.plans\/\S+$/.test(command) },
    "ls && mkdir .plans/a",
    /\.plans\/a\/\.\.\/\.\.\/\.\.\/outside.*a \.\. path/,
  ],
  [
    { allowCommand: (command) => /^mkdir .*\.plans\/\w+$/.test(command) },
    "mkdir .plans/a",
    /mkdir \/outside \.plans\/a/,
  ],
  [{ allowRedirects: true }, "ls > list", /a chained write/],
  [{}, "bun test", /refuses its own example/],
])("catches the loose policy %#", (options, example, message) => {
  expect(() => checkPolicy(options, [example])).toThrow(message);
});

test("passes the defaults and tight policies", () => {
  const onDecision = vi.fn();
  const allowCommand = (command: string) => /^mkdir -p \.plans\/[\w-]+$/.test(command);
  checkPolicy({}, ["ls src", "git log -3 | head", "for f in a; do cat ./a; done # note"]);
  checkPolicy({ extraSafe: [/^bun test(?: |$)/], allowCommand, onDecision }, ["bun test", "mkdir -p .plans/a"]);
  checkPolicy({ writablePaths: [".plans"] }, ["mkdir -p .plans/a", "ls > .plans/a", "sort -o .plans/a f"]);
  expect(onDecision).not.toHaveBeenCalled();
});

test("refuses to check nothing", () => {
  expect(() => checkPolicy({}, [])).toThrow(TypeError);
});
