import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../src/index.js";

const CORE = [
  ["model"],
  ["shell/syntax"],
  ["shell/resolve"],
  ["shell/fallback"],
  ["schema"],
  ["tools"],
  ["decide/commands"],
  ["decide"],
  ["report"],
  ["classify", "inspect"],
  ["index"],
];
const LAYERS = [...CORE, ["node"], ["guard", "confine"], ["testing", "cli", "hosts"]];

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
  .map((name) => name.slice(0, -3));
const textOf = (file: string) => readFileSync(`src/${file}.ts`, "utf8");
const importsOf = (file: string) =>
  [...textOf(file).matchAll(/^(?:import|export|}).* from "(.+)";$/gm)].map(([, name]) => name);
const localImportsOf = (file: string) =>
  importsOf(file)
    .filter((name) => name[0] === ".")
    .map((name) => join(dirname(file), name).slice(0, -3));
// What checks a tool's settings files lies beside the tool, but looks at the disk, so it belongs to the node layer.
const placeOf = (file: string) => (/^tools\/.*\/settings(?:\/|$)/.test(file) ? "node" : file);
const layerOf = (file: string) =>
  LAYERS.findIndex((layer) => layer.some((name) => `${placeOf(file)}/`.startsWith(`${name}/`)));

test("imports run one way", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(localImportsOf("classify").length).toBeGreaterThan(3);
  expect(
    files
      .flatMap((file) =>
        localImportsOf(file)
          .filter((target) => layerOf(target) > layerOf(file))
          .map((target) => `${file} -> ${target}`),
      )
      .join("\n"),
  ).toBe("");
});

test("no import cycle exists", () => {
  let left = files;
  for (const _ of files) left = left.filter((file) => localImportsOf(file).some((target) => left.includes(target)));
  expect(left).toEqual([]);
});

test("the core imports only shell-quote", () => {
  const core = files.filter((file) => layerOf(file) < CORE.length);
  expect(
    core.flatMap((file) =>
      importsOf(file)
        .filter((name) => name[0] !== ".")
        .map((name) => `${file} -> ${name}`),
    ),
  ).toEqual(["shell/fallback/words -> shell-quote/parse.js", "shell/syntax/tokenize -> shell-quote/parse.js"]);
});

test("the core exports what the contract names, and nothing else", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "DESTRUCTIVE_PATTERNS SAFE_PATTERNS WRAPPERS auditRecord classify createPolicy explain hasCommandSubstitution isSafeCommand maskValue parseCommandSegments peelCommand toolInvocationOf",
  );
});

test("paths reach node:path and node:fs only through the platform modules, which convert them on Windows", () => {
  // confine runs only on Linux. The other two never see a portable path, and the loader must stay tiny.
  const mayImport = /^(?:node\/platform\/|confine\/|hosts\/loader$|cli\/main$)/;
  const importers = files.filter((file) => importsOf(file).some((name) => /^(?:node:)?(?:path|fs)\b/.test(name)));
  expect(importers).toContain("node/platform/fs");
  expect(importers.filter((file) => !mayImport.test(file))).toEqual([]);
});
