import { expect, test } from "vitest";
import { classify } from "../../index.js";

test.each([
  [`awk 'BEGIN { system("COMMAND") }'`],
  [`awk 'BEGIN { system("echo \\"a\\""); print | "COMMAND" }'`],
  [`awk 'BEGIN { "COMMAND" | getline }'`],
  ["sed -e 'e ls' -e '1e COMMAND' f"],
  ["env -S 'COMMAND'"],
])("the shell text in %s is checked too", (line) => {
  const outcome = (command: string) => {
    const { decision, tier } = classify(line.replace("COMMAND", command), { extraDestructive: [/^git log$/] });
    return `${decision} ${tier}`;
  };
  expect(outcome("ls")).toBe("ask standard-prompt");
  expect(outcome("rm -rf /")).toBe("ask typed-prompt");
  expect(outcome("git log")).toMatch(/^deny/);
});
