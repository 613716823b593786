import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch.js";
import { loaderFor } from "./loader.js";

const root = scratchFolder();
const sourceOf = (word: string): string => `module.exports = "${word}";`;

function folderWith(source: string): string {
  const folder = mkdtempSync(join(root, "hook-"));
  writeFileSync(join(folder, "a.cjs"), source);
  return folder;
}

const staleCache = (): Buffer => loaderFor(folderWith(sourceOf("old"))).cacheOf("./a.cjs");

/** A cache that passes for the new source but holds the old code, so that the result shows whether it was used. */
function markedCache(): Buffer {
  const cache = staleCache();
  cache.write(sourceOf("new"), cache.indexOf(sourceOf("old")));
  return cache;
}

function loadWith(cache: Buffer): unknown {
  const folder = folderWith(sourceOf("new"));
  writeFileSync(join(folder, "a.cjs.cache"), cache);
  return loaderFor(folder).load("./a.cjs");
}

test("a current cache is used", () => {
  expect(loadWith(markedCache())).toBe("old");
});

test.each<[string, () => Buffer]>([
  ["is for another source of the same length", staleCache],
  ["is from another Node", () => markedCache().fill("0", 1, 3)],
  ["is empty", () => Buffer.alloc(0)],
  ["lacks its last byte", () => markedCache().subarray(0, -1)],
  ["is cut in half", () => markedCache().subarray(0, markedCache().length >> 1)],
  ["has damaged data", () => Buffer.from(markedCache().toString("latin1").replace("old", "odd"), "latin1")],
])("a cache that %s is ignored", (_, cache) => {
  expect(loadWith(cache())).toBe("new");
});

test("a cache that cannot be read is ignored", () => {
  const folder = folderWith(sourceOf("new"));
  mkdirSync(join(folder, "a.cjs.cache"));
  expect(loaderFor(folder).load("./a.cjs")).toBe("new");
});

test("a file can load another, which runs once and knows its folder", () => {
  const folder = folderWith('module.exports = [require("./b.cjs"), require("./b.cjs")];');
  writeFileSync(join(folder, "b.cjs"), "exports.folder = __dirname; // No line break follows.");
  const [first, second] = loaderFor(folder).load("./a.cjs") as object[];
  expect(first).toEqual({ folder });
  expect(second).toBe(first);
});
