import { writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { WRAPPERS } from "./src/index.js";
import { TOOLS } from "./src/tools/index.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// The core stays one file, which loads fastest. The other entry points import it, so that all share its pattern lists.
const shareCore: Plugin = {
  name: "share-core",
  setup(build) {
    const path = build.initialOptions.format === "cjs" ? "./index.cjs" : "./index.js";
    build.onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({ path, external: true }));
  },
};

// An engine reads JSON faster than code. Every string in a schema is a list, so one blank is as good as a line break.
const tableAsJson: Plugin = {
  name: "table-as-json",
  setup(build) {
    const json = JSON.stringify(TOOLS, (_, value) => (typeof value === "string" ? value.replace(/\s+/g, " ") : value));
    build.onLoad({ filter: /[\\/]tools[\\/]index\.ts$/ }, () => ({
      contents: `export const TOOLS = JSON.parse(${JSON.stringify(json)});`,
    }));
  },
};

// Parsing is most of the cost of a cold start, so the code is minified. The source maps hold the source.
const shared: Options = {
  target: "node20",
  minify: true,
  sourcemap: true,
  splitting: false,
  esbuildPlugins: [shareCore, tableAsJson],
};

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      pi: "src/pi/index.ts",
      confine: "src/confine/index.ts",
      testing: "src/testing/index.ts",
    },
    format: ["esm", "cjs"],
    dts: true,
    clean: ["!cli.js*"],
    async onSuccess() {
      writeFileSync("dist/wrappers.json", `${JSON.stringify(WRAPPERS)}\n`);
    },
  },
  { ...shared, entry: { cli: "src/cli/main.ts" }, format: "esm" },
]);
