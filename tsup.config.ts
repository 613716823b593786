import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { WRAPPERS } from "./src/index.js";
import { CONFIG_SCHEMA } from "./src/node/config/schema.js";
import * as summary from "./src/tools/summary.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// The core is one file, and so is the node entry point. The others import them, so that all share one set of lists.
const SHARED_ENTRIES = new Map([
  [resolve("src/index.js"), "index"],
  [resolve("src/node/index.js"), "node"],
]);

const shareEntries: Plugin = {
  name: "share-entries",
  setup(build) {
    const extension = build.initialOptions.format === "cjs" ? "cjs" : "js";
    build.onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) => {
      const entry = SHARED_ENTRIES.get(resolve(resolveDir, path));
      return entry ? { path: `./${entry}.${extension}`, external: true } : undefined;
    });
  },
};

// Deriving these from the table would take a tenth of each start. A package test compares them with their source.
const storeSummary: Plugin = {
  name: "store-summary",
  setup(build) {
    build.onLoad({ filter: /src[\\/]tools[\\/]summary\.ts$/ }, () => ({
      contents: Object.entries(summary)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n"),
    }));
  },
};

const shared: Options = {
  target: "node20",
  splitting: false,
  esbuildPlugins: [shareEntries, storeSummary],
};

// A hook starts for every command, and finding these on the disk takes longer than the rest of its work.
const BUNDLED_IN_HOOK = ["ignore", "jsonc-parser", "picomatch", "smol-toml"];

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => entry.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      node: "src/node/index.ts",
      guard: "src/hosts/create-guard.ts",
      pi: "src/hosts/pi/index.ts",
      confine: "src/confine/index.ts",
      testing: "src/testing/index.ts",
    },
    format: ["esm", "cjs"],
    dts: true,
    clean: ["!cli.js*", "!hook*"],
    async onSuccess() {
      writeFileSync("dist/wrappers.json", `${JSON.stringify(WRAPPERS)}\n`);
      writeFileSync("dist/config.schema.json", `${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`);
    },
  },
  { ...shared, entry: { cli: "src/cli/main.ts" }, format: "esm" },
  // The hook is one CommonJS file with its own copy of the core, which Node starts faster than a graph of modules.
  {
    ...shared,
    entry: { hook: "src/hosts/main.ts" },
    format: "cjs",
    noExternal: BUNDLED_IN_HOOK.map((name) => new RegExp(`^${name}(?:/|$)`)),
    esbuildPlugins: [storeSummary],
    esbuildOptions(options) {
      // jsonc-parser's main file hides its imports from a bundler.
      options.mainFields = ["module", "main"];
    },
    async onSuccess() {
      writeFileSync("dist/hook-licenses.txt", BUNDLED_IN_HOOK.map(licenceOf).join("\n\n"));
    },
  },
]);
