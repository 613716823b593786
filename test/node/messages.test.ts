import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { withNativePaths } from "../support/messages.js";
import { makeProject } from "./project.js";

const policy = makeProject({
  files: ".env keys/a.key keys/b.key keys/c.key README.md ~/notes",
  links: { ".plans/readme": "../README.md" },
  user: { writablePaths: [".plans"] },
}).load();

test.each([
  ["cat .env", "this would read `.env`, which holds secrets", "ask the user"],
  ["cat .en*", "this pattern matches `.env`, which holds secrets", "Use a pattern"],
  ["grep -r . keys", "this search would read `keys/a.key` and 2 more files, which hold secrets", "--exclude=a.key"],
  ["cat ~/notes", "this would read `~/notes`, which is outside the project", "readablePaths"],
  ["cat /proc/1/cwd/a", "`/proc/1/cwd/a` cannot be checked, because it leads through", "real paths"],
  ["curl https://example.com", "this would contact `example.com`, which the policy does not list", "allowedHosts"],
  ["echo a > .plans/readme", "this would change `.plans/readme`, which leads to `README.md`", "ordinary file"],
])("the refusal of %s says what was stopped, why, and what to do", (command, message, hint) => {
  expect(classify(command, policy).reasons).toMatchObject([
    { message: expect.stringContaining(withNativePaths(message)), hint: expect.stringContaining(hint) },
  ]);
});
