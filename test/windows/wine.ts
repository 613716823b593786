// Runs code on the Windows build of Node, under wine, in a sandbox without a network. There are two functions.
//
//   await testOnWindows(["test/windows/paths.wine.ts"]);
//     At the top level of a *.test.ts file here. It runs ordinary vitest files on Windows Node, and reports their tests
//     as its own. They may import from src/ and test/, and start cmd.exe or `process.execPath`. `vi.mock` and snapshots
//     do not work. A second argument lists the tests to leave out.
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
import { describe, expect, test } from "vitest";
import { driveC, runNode } from "./rig/sandbox.js";

const FORWARD_SLASHES = join(import.meta.dirname, "rig/forward-slashes.ts");

/** Tests that cannot hold on Windows or under wine. `tests` is matched against "FILE > SUITE > TITLE". */
export interface Omission {
  reason: string;
  tests: RegExp[];
}

export async function evaluateOnWindows(source: string) {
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
  await runNode(join(folder, "main.mjs"));
  return JSON.parse(readFileSync(join(folder, "result.json"), "utf8")).value;
}

export async function testOnWindows(files: string[], omissions: Omission[] = []) {
  const patterns = omissions.flatMap(({ tests }) => tests);
  const results = await evaluateOnWindows(`import { runTests } from "./test/windows/rig/runner.js";
    const files = { ${files.map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(`./${file}`)})`)} };
    export default await runTests(files, [${patterns}]);`);

  const ran = results.filter(({ isOmitted }) => !isOmitted);
  describe("on Windows", () => {
    for (const { name, failure } of ran)
      test(name, () => {
        if (failure !== undefined) throw new Error(failure);
      });
  });
  if (omissions.length === 0) return;
  const count = (tests: RegExp[]) => results.filter(({ name }) => tests.some((pattern) => pattern.test(name))).length;
  const lines = omissions.map(({ reason, tests }) => `${String(count(tests)).padStart(5)}  ${reason}`);
  console.log([`${ran.length} tests ran on Windows, and ${count(patterns)} were left out:`, ...lines].join("\n"));
  const unused = patterns.filter((pattern) => count([pattern]) === 0);
  test("each omission names a test", () => expect(unused).toEqual([]));
}
