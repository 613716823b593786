// What the go command loads.

import { GIT } from "../../tools/git/settings/index.js";
import { notLinked, problemWith } from "./check-file.js";
import type { Format, Loader } from "./loader.js";
import { VERSION_PINS } from "./version-managers.js";

/** The lines by which go chooses a toolchain, before it parses the rest. */
const toolchainLines: Format = (text) =>
  text.split("\n").flatMap((line) => {
    const [, key, value = ""] = /^(go|toolchain)\s(.*)/.exec(line.trim()) ?? [];
    return key === undefined ? [] : [[key, value.replace(/\/\/.*/, "").trim()] as const];
  });

/** go, and the linters that run it. */
export const GO: Loader = [
  {
    names: "go.mod go.work",
    format: toolchainLines,
    // With a suffix, as in go1.99-x/../../tool, it is a program's name.
    harmless: { "go toolchain": /^(?:default|(?:go)?\d+(?:\.\d+){0,2}(?:(?:rc|beta)\d+)?)$/ },
  },
  notLinked("go.sum go.work.sum vendor/modules.txt"),
  ...VERSION_PINS,
  // `go list` runs git status, to stamp a main package.
  (load) => (/ list(?: |$)/.test(load.command) ? problemWith(GIT, load) : undefined),
];
