import { execFileSync, execSync } from "node:child_process";
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";

test("the tests run on Windows Node, with a scratch folder on drive C:", () => {
  expect(process.platform).toBe("win32");
  expect(inject("scratch")).toMatch(/^C:\\/);
});

test("cmd.exe runs, and finds Node", () => {
  expect(execSync("echo %OS%&& node -p process.platform", { encoding: "utf8" })).toBe("Windows_NT\r\nwin32\n");
});

test("a simulated link is listed, read and followed, in any letter case", () => {
  const folder = mkdtempSync(join(inject("scratch"), "links-"));
  const at = (name: string) => join(folder, name);
  writeFileSync(at("file"), "text");
  symlinkSync(at("file"), at("link"));
  symlinkSync("gone", at("dangling"));
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, entry.isSymbolicLink()]);
  expect(Object.fromEntries(entries)).toEqual({ dangling: true, file: false, link: true });
  expect(["LINK", "FILE"].map((name) => lstatSync(at(name)).isSymbolicLink())).toEqual([true, false]);
  expect([readlinkSync(at("link")), realpathSync.native(at("link"))]).toEqual([at("file"), at("file")]);
  expect(readFileSync(at("link"), "utf8")).toBe("text");
});

test("git takes and prints Windows paths, and no others", () => {
  const cwd = mkdtempSync(join(inject("scratch"), "git-"));
  execFileSync("git", ["init", "-q", cwd]);
  const top = execFileSync("git", ["rev-parse", "--show-toplevel"], { cwd, encoding: "utf8" });
  expect(top).toBe(`${cwd.replaceAll("\\", "/")}\n`);
  expect(() => execFileSync("git", ["status"], { cwd: "/c/users" })).toThrow("not a Windows path");
});

test("the repository is read-only", () => {
  expect(() => writeFileSync("written-by-wine", "")).toThrow(/EROFS|EPERM|EACCES/);
});

test("there is no network but the loopback", () => {
  expect(execFileSync("sh", ["-c", "cat /proc/net/dev"], { encoding: "utf8" }).match(/\w+(?=:)/g)).toEqual(["lo"]);
});
