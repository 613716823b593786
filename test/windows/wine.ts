// Runs code on the Windows build of Node, under wine, in a sandbox without a network. There are two functions.
//
//   await testOnWindows(["test/windows/paths.wine.ts"]);
//     At the top level of a *.test.ts file here. It runs ordinary vitest files on Windows Node, and reports their tests
//     as its own. They may import from src/ and test/, and start cmd.exe or `process.execPath`. `vi.mock` and snapshots
//     do not work. Further arguments list the tests to leave out, and modules to load first.
//
//   const value = await evaluateOnWindows(`import { homedir } from "node:os"; export default homedir();`);
//     Runs a TypeScript module, whose imports start from the repository's root, and returns its default export as JSON.
//
// Each call starts wine, which takes seconds, so do much in one call, and make one call at a time. The working folder is
// the repository, read-only on drive Z:. Write on drive C:, in `inject("scratch")` or `os.tmpdir()`. It lasts for the run.
//
// In that process, but not in its children, `symlinkSync` makes simulated links on drive C:, and `spawnSync` and
// `execFileSync` run Linux's git, bash, sh and touch. rig/stand-ins.ts does both.
import { mkdtempSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { describe, test } from "vitest";
import { driveC, runNode } from "./rig/sandbox.js";

const FORWARD_SLASHES = join(import.meta.dirname, "rig/forward-slashes.ts");

/** Without wine's drivers, a `stat` takes a third of the time, but cmd.exe's `dir` fails. */
export async function evaluateOnWindows(source: string, withoutDrivers = false) {
  const folder = mkdtempSync(join(await driveC(), "run-"));
  const main = `import "./test/windows/rig/stand-ins.js";
    import { writeFileSync } from "node:fs";
    import value from "module:source";
    writeFileSync(new URL("result.json", import.meta.url), JSON.stringify({ value }));`;
  await build({
    stdin: { contents: main, resolveDir: "." },
    outfile: join(folder, "main.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    mainFields: ["module", "main"],
    logLevel: "silent",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
    plugins: [
      {
        name: "source",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^module:source$/ }, () => ({ path: "source", namespace: "module" }));
          onResolve({ filter: /^node:path$/ }, ({ importer }) =>
            /^test\/(?:node|guard|hook)\//.test(relative(".", importer)) ? { path: FORWARD_SLASHES } : undefined,
          );
          onLoad({ filter: /./, namespace: "module" }, () => ({ contents: source, loader: "ts", resolveDir: "." }));
        },
      },
    ],
  });
  await runNode(join(folder, "main.mjs"), withoutDrivers);
  return JSON.parse(readFileSync(join(folder, "result.json"), "utf8")).value;
}

/** Returns the name of each test, as "FILE > SUITE > TITLE". Those that `omitted` matches are not run. */
export async function testOnWindows(
  files: string[],
  omitted: RegExp[] = [],
  { setUp = [], withoutDrivers = false } = {},
) {
  const results = await evaluateOnWindows(
    `import { runTests } from "./test/windows/rig/runner.js";
    ${setUp.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("")}
    const files = { ${files.map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(`./${file}`)})`)} };
    export default await runTests(files, [${omitted}]);`,
    withoutDrivers,
  );

  const ran = results.filter(({ isOmitted }) => !isOmitted);
  describe("on Windows", () => {
    for (const { name, failure } of ran)
      test(name, () => {
        if (failure !== undefined) throw new Error(failure);
      });
  });
  return results.map(({ name }) => name);
}
