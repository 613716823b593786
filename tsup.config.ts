import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { transform } from "esbuild";
import { defineConfig, type Options } from "tsup";
import { WRAPPERS } from "./src/index.js";
import { CONFIG_SCHEMA } from "./src/node/config/schema.js";
import * as summary from "./src/tools/summary.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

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

// Turns each import of rare.ts into a `require` at its use, so that the family is evaluated only then.
const loadOnDemand: Plugin = {
  name: "load-on-demand",
  setup(build) {
    build.onLoad({ filter: /src[\\/]tools[\\/]rare\.ts$/ }, ({ path }) => {
      const IMPORT = /^import \{ (\w+) \} from (".+");$/gm;
      const source = readFileSync(path, "utf8");
      let contents = source.replace(IMPORT, "");
      for (const [, name = "", file] of source.matchAll(IMPORT))
        contents = contents.replace(name, `require(${file}).${name}`);
      return { contents, loader: "ts" };
    });
  },
};

// The hook is a few complete files, because Node loads one large file faster than many small ones.
const HOOK_FILES: Record<string, string> = {
  hook: "src/hosts/main.ts",
  "hook-start": "src/hosts/start.ts",
  "hook-warm-up": "src/hosts/setup/warm-up.ts",
  "hook-run": "src/hosts/run.ts",
  "hook-output": "src/hosts/output/run.ts",
  "hook-commands": "src/hosts/commands.ts",
  ...Object.fromEntries(
    ["python", "system", "projects", "clouds", "databases"].map((name) => [
      `hook-${name}`,
      `src/tools/${name}/index.ts`,
    ]),
  ),
};

const linkHookFiles: Plugin = {
  name: "link-hook-files",
  setup(build) {
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir, kind }) => {
      const source = resolve(resolveDir, path).replace(/js$/, "ts");
      const name = Object.entries(HOOK_FILES).find(([, file]) => resolve(file) === source)?.[0];
      return name && kind !== "import-statement" ? { path: `./${name}.cjs`, external: true } : undefined;
    });
  },
};

// jsonc-parser builds tables for its formatter when it loads, and does not tell a bundler that they can be left out.
const dropUnusedJsonc: Plugin = {
  name: "drop-unused-jsonc",
  setup(build) {
    build.onResolve({ filter: /^(?:jsonc-parser$|\.\/)/ }, async ({ path, resolveDir, kind, pluginData }) => {
      if (pluginData || !`${resolveDir}/${path}`.includes("jsonc-parser")) return undefined;
      return { ...(await build.resolve(path, { resolveDir, kind, pluginData: true })), sideEffects: false };
    });
  },
};

// esbuild splits only ES modules, and tsup's own conversion to CommonJS breaks minified code.
const toCommonJs: NonNullable<Options["plugins"]>[number] = {
  name: "to-commonjs",
  async renderChunk(code) {
    if (this.format !== "cjs") return;
    return {
      code: (
        await transform(code, {
          format: "cjs",
          platform: "node",
          minifyWhitespace: true,
          supported: { "dynamic-import": false },
        })
      ).code,
    };
  },
};

// A hook starts for every command, and finding these on the disk takes longer than the rest of its work.
const BUNDLED_IN_HOOK = ["ignore", "jsonc-parser", "picomatch", "shell-quote", "smol-toml"];

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => entry.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

export default defineConfig([
  {
    target: "node20",
    splitting: false,
    minify: true,
    esbuildPlugins: [storeSummary, loadOnDemand],
    plugins: [toCommonJs],
    esbuildOptions(options) {
      // The entry points share their code in chunks, so a program has one copy of the core and of its patterns.
      Object.assign(options, { format: "esm", splitting: true, chunkNames: "chunk-[hash]" });
    },
    entry: {
      index: "src/index.ts",
      node: "src/node/index.ts",
      guard: "src/hosts/create-guard.ts",
      pi: "src/hosts/pi/index.ts",
      "pi-extension": "src/hosts/pi/extension.ts",
      confine: "src/confine/index.ts",
      testing: "src/testing/index.ts",
      cli: "src/cli/main.ts",
    },
    format: ["esm", "cjs"],
    dts: true,
    clean: ["!hook*"],
    async onSuccess() {
      writeFileSync("dist/wrappers.json", `${JSON.stringify(WRAPPERS)}\n`);
      writeFileSync("dist/config.schema.json", `${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`);
    },
  },
  // The hook has its own copy of everything, as CommonJS, which Node starts faster.
  {
    target: "node20",
    entry: HOOK_FILES,
    format: "cjs",
    minify: true,
    esbuildPlugins: [storeSummary, loadOnDemand, linkHookFiles, dropUnusedJsonc],
    esbuildOptions(options) {
      // jsonc-parser's main file hides its imports from a bundler.
      options.mainFields = ["module", "main"];
      options.supported = { "dynamic-import": false };
    },
    noExternal: BUNDLED_IN_HOOK.map((name) => new RegExp(`^${name}(?:/|$)`)),
    async onSuccess() {
      writeFileSync("dist/hook-licenses.txt", BUNDLED_IN_HOOK.map(licenceOf).join("\n\n"));
    },
  },
]);
