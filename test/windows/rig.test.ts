// Checks the rig itself, so that a test which fails on Windows cannot pass here.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { powershellPath } from "../support/powershell.js";
import { evaluateOnWindows, testOnWindows } from "./wine.js";

await testOnWindows(["test/windows/rig.wine.ts"]);

test("a failed or skipped test, and a file that cannot be loaded, are failures", async () => {
  const results = await evaluateOnWindows(`import { runTests } from "./test/windows/rig/runner.js";
    import { expect, test } from "vitest";
    const tests = async () => {
      test("passes", () => expect(1).toBe(1));
      test("fails", () => expect(1).toBe(2));
      test.skip("skips", () => {});
      test("is left out", () => expect(1).toBe(2));
    };
    export default await runTests({ tests, broken: () => Promise.reject(new Error("No such file")) }, [/left out/]);`);
  expect(results).toEqual([
    { name: "tests > passes", isOmitted: false },
    { name: "tests > fails", isOmitted: false, failure: expect.stringContaining("expected 1 to be 2") },
    { name: "tests > skips", isOmitted: false, failure: expect.stringContaining("did not run") },
    expect.objectContaining({ name: "tests > is left out", isOmitted: true }),
    { name: "broken", isOmitted: false, failure: expect.stringContaining("No such file") },
  ]);
});

test("an error on Windows is thrown here", async () => {
  await expect(evaluateOnWindows('throw new Error("Planted"); export default 1;')).rejects.toThrow("Error: Planted");
});

test("PowerShell 7 is installed", () => {
  expect(execFileSync(powershellPath(), ["-Version"], { encoding: "utf8" })).toMatch(/^PowerShell 7\./);
});
