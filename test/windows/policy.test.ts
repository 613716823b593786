// Runs the tests of the policy, the guard and the hook on Windows Node.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { OMISSIONS } from "./omissions.js";
import { testOnWindows } from "./wine.js";

const selection = process.env.WINDOWS_FILES ?? "";
const files = ["test/node", "test/guard", "test/hook"]
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith(".test.ts") && file.match(selection));
if (files.length === 0) throw new Error(`WINDOWS_FILES=${selection} matches no test file`);

const omitted = OMISSIONS.flatMap(({ tests }) => tests);
const names = await testOnWindows(files, omitted, {
  setUp: ["test/windows/rig/fixed-registry.ts"],
  withoutDrivers: true,
});

const count = (patterns: RegExp[]) => names.filter((name) => patterns.some((pattern) => pattern.test(name))).length;
const reasons = OMISSIONS.map(({ reason, tests }) => `${String(count(tests)).padStart(5)}  ${reason}`);
console.log([`Of ${names.length} tests, ${count(omitted)} are left out on Windows:`, ...reasons].join("\n"));

if (selection === "")
  test("each omission names a test", () => expect(omitted.filter((pattern) => count([pattern]) === 0)).toEqual([]));
