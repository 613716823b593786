// The conversions for Windows are plain functions, so they are tested on every system. test/windows has the rest.
import type fs from "node:fs";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { windowsPaths } from "../../src/node/platform/path.js";
import { ignoringCase } from "../../src/node/platform/variables.js";
import { windowsFiles } from "../../src/node/platform/windows-files.js";
import { isDeviceName, isShortName, storedName } from "../../src/node/platform/windows-names.js";
import { fromWindows, toWindows } from "../../src/node/platform/windows-paths.js";

const rows = (table: string) =>
  table
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split(/ {2,}/));

test.each(
  rows(String.raw`
    C:\Users\dev  /c/Users/dev
    c:/Users\dev\  /c/Users/dev/
    C:\  /c
    /C/Users  /c/Users
    /cygdrive/d/x  /d/x
    /proc/cygdrive/d/x  /d/x
    src\a.ts  src/a.ts
    ..\x  ../x
    C:\x\..\..\y  /c/x/../y
    \\?\C:\x  /c/x
    \\.\C:\x  /c/x
    \??\C:\x  /c/x
    \\server\share\x  /UNC/server/share/x
    //server/share/../../x  /UNC/server/share/x
    \\?\UNC\server\share\x  /UNC/server/share/x
    \\.\C:\..\UNC\server\share  /UNC/?/C:/../UNC/server/share
    \\.\pipe\x  /UNC/?/pipe/x
    D:x  /d/proj/x
    D:..\..\x  /d/proj/../x
    C:x  /c/x
    \c\x  /d/c/x
    /Users/dev  /d/Users/dev
    /tmp/x  /tmp/x
    /dev/null  /dev/null
    /  /`),
)("in D:\\proj, %s is %s", (text, path) => {
  expect([fromWindows(text, "/d/proj"), fromWindows(fromWindows(text), "/d/proj"), fromWindows(path)]).toEqual([
    path,
    path,
    path,
  ]);
});

test.each(String.raw`C:\ C:\Users\dev src\a.ts \\server\share\x \\?\pipe\x C:x \x /tmp/x`.split(" "))(
  "%s is shown as it was given",
  (text) => expect(toWindows(fromWindows(text))).toBe(text),
);

test("the stand-in for node:path takes any spelling", () => {
  const { resolve, join, relative, isAbsolute, basename } = windowsPaths(() => "C:\\proj");
  expect([resolve("a\\b"), resolve("D:\\x", "\\y"), resolve("D:\\x", "C:/z")]).toEqual(["/c/proj/a/b", "/d/y", "/c/z"]);
  expect([join("C:\\", "a"), join("/", "/a", "b"), relative("C:\\a", "/c/a/b")]).toEqual(["/c/a", "/a/b", "b"]);
  expect(["C:\\a", "\\\\s\\a", "C:a", "\\a", "a"].map(isAbsolute)).toEqual([true, true, false, false, false]);
  expect(basename("C:\\a\\b.txt")).toBe("b.txt");
});

test("names that Windows reads as others", () => {
  expect([".env.", ".env . ", ".env::$DATA", ".env.:a"].map(storedName)).toEqual(Array(4).fill(".env"));
  expect(["..", "...", "a.b"].map(storedName)).toEqual(["..", ".", "a.b"]);
  expect(["nul", "CON.txt", "com1 ", "console.ts", "null"].map(isDeviceName)).toEqual([true, true, true, false, false]);
  expect(["ENV~1", "CREDEN~1.JSO.", "notes.txt~", "a-long-name~1"].map(isShortName)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("a copy of the variables ignores case, and the later spelling wins", () => {
  const env = ignoringCase({ Path: "old", PATH: "new", AppData: "a" });
  expect([env.path, env.APPDATA, env.other]).toEqual(["new", "a", undefined]);
  expect({ ...env }).toEqual({ PATH: "new", APPDATA: "a" });
});

describe("the stand-in for node:fs", () => {
  const LINKS = {
    "C:\\p\\share": "\\\\server\\share",
    "C:\\p\\hop": "share\\x",
    "C:\\p\\near": "D:\\data",
    "C:\\p\\loop": "loop",
  };
  function recorded() {
    const calls: string[] = [];
    const noting = (result: (path: string) => unknown) => (path: string) => calls.push(path) && result(path);
    const stats = (path: string) => ({ isSymbolicLink: () => path in LINKS, isDirectory: () => !(path in LINKS) });
    const real = {
      lstatSync: noting(stats),
      statSync: noting(stats),
      readlinkSync: noting((path) => LINKS[path]),
      readdirSync: noting(() => ["share", "in-onedrive"].map((name) => ({ name, isSymbolicLink: () => true }))),
      realpathSync: { native: noting((path) => path.replace("Z:", "\\\\server\\mapped")) },
    };
    return { calls, files: windowsFiles(real as unknown as typeof fs, () => "C:\\p") };
  }

  test.each(["//server/share/a", "/UNC/server/share", "/c/p/share", "share/a", "hop/a"])(
    "never looks up %s",
    (path) => {
      const { calls, files } = recorded();
      expect(() => files.statSync(path)).toThrow("is on the network");
      expect(calls.filter((call) => /^\\\\|(?:share|hop)\\/.test(call))).toEqual([]);
    },
  );

  test("describes a link to the network, and follows other links", () => {
    const { calls, files } = recorded();
    expect([files.lstatSync("share").isSymbolicLink(), files.readlinkSync("share")]).toEqual([
      true,
      "/UNC/server/share",
    ]);
    files.statSync("loop");
    files.statSync("near/a");
    expect(calls.at(-1)).toBe("C:\\p\\near\\a");
  });

  test("finds nothing at a path on no drive", () => {
    const { calls, files } = recorded();
    expect(files.statSync("/etc/gitconfig", { throwIfNoEntry: false })).toBeUndefined();
    expect(calls).toEqual([]);
  });

  test("keeps the letter of a mapped drive", () => {
    expect(recorded().files.realpathSync.native("/z/project")).toBe("/z/project");
  });

  test("does not list a file in OneDrive as a link", () => {
    const entries = recorded().files.readdirSync("/c/p", { withFileTypes: true });
    expect(entries.map((entry) => entry.isSymbolicLink())).toEqual([true, false]);
  });
});

test("without a disk policy, the write fence refuses Windows' spellings", () => {
  const decide = (command: string) => classify(command, { writablePaths: [".plans"] }).decision;
  const refused = ["echo > '.plans/a\\..\\..\\x'", "cd .plans && echo > C:/x", "cd '.plans/a\\..\\..' && echo > x"];
  expect(refused.map(decide)).toEqual(["deny", "deny", "deny"]);
  expect(decide("cd .plans && echo > a/12:30.md")).toBe("allow");
});
