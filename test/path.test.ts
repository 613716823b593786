import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { joinPath, normalisePath, pathBelow } from "../src/model/path.js";

test("a path is normalised as Node does it, without a slash at the end", () => {
  const paths = fc.array(fc.constantFrom("", ".", "..", "a", "..b")).map((parts) => parts.join("/"));
  fc.assert(
    fc.property(paths, (path) => {
      expect(normalisePath(path)).toBe(posix.normalize(path).replace(/(?<=.)\/$/, ""));
    }),
  );
});

test("joining keeps .. and lets an absolute path start again", () => {
  expect([joinPath("/a", "b/.."), joinPath("/", "b"), joinPath("/a", "/b")]).toEqual(["/a/b/..", "/b", "/b"]);
});

test.each([
  ["/a", "/a", ""],
  ["/a/b/c", "/a", "b/c"],
  ["/a", "/", "a"],
  ["a", ".", "a"],
  ["..b", ".", "..b"],
  ["../a", "..", "a"],
  ["/ab", "/a", null],
  ["/a", ".", null],
  ["a", "/", null],
  ["..", ".", null],
  ["../../a", "..", null],
])("the part of %s below %s is %j", (path, folder, rest) => {
  expect(pathBelow(path, folder)).toBe(rest);
});
