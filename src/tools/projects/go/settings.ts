// The project files that the go command loads.

import { notLinked, problemWith } from "../../../node/project-settings/check-file.js";
import type { Format, Loader, Loaders } from "../../../node/project-settings/loader.js";
import { GIT } from "../../git/settings/index.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** Reads the lines from which go chooses a toolchain before it parses the rest of the file. */
const toolchainLines: Format = (text) =>
  text.split("\n").flatMap((line) => {
    const [, key, value = ""] = /^(go|toolchain)\s(.*)/.exec(line.trim()) ?? [];
    return key === undefined ? [] : [[key, value.replace(/\/\/.*/, "").trim()] as const];
  });

const GO: Loader = [
  {
    names: "go.mod go.work",
    format: toolchainLines,
    // A version with a suffix, as in go1.99-x/../../tool, is run as a program's name.
    harmless: { "go toolchain": /^(?:default|(?:go)?\d+(?:\.\d+){0,2}(?:(?:rc|beta)\d+)?)$/ },
  },
  notLinked("go.sum go.work.sum vendor/modules.txt"),
  ...VERSION_PINS,
  // `go list` runs git status, to stamp a main package.
  (load) => (/ list(?: |$)/.test(load.command) ? problemWith(GIT, load) : undefined),
];

export const GO_LOADERS: Loaders = { go: GO };
