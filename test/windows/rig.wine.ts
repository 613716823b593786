import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { expect, inject, test } from "vitest";

test("the tests run on Windows Node, with a scratch folder on drive C:", () => {
  expect(process.platform).toBe("win32");
  expect(inject("scratch")).toMatch(/^C:\\/);
});

test("cmd.exe runs, and finds Node", () => {
  expect(execSync("echo %OS%&& node -p process.platform", { encoding: "utf8" })).toBe("Windows_NT\r\nwin32\n");
});

test("the repository is read-only", () => {
  expect(() => writeFileSync("written-by-wine", "")).toThrow(/EROFS|EPERM|EACCES/);
});

test("there is no network but the loopback", () => {
  const addresses = Object.values(networkInterfaces()).flat();
  expect(addresses.filter(({ internal }) => !internal)).toEqual([]);
});
