// Runs bundled test files on Windows Node with vitest's own runner. Vite cannot: its bundler needs a DLL that wine 8 lacks.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startTests } from "@vitest/runner";
import { getNames, getTasks, getTests } from "@vitest/runner/utils";

const config = {
  root: "",
  setupFiles: [],
  sequence: { hooks: "stack" },
  maxConcurrency: 1,
  testTimeout: 300_000,
  hookTimeout: 300_000,
  tags: [],
};

export async function runTests(files: Record<string, () => Promise<unknown>>, omitted: RegExp[]) {
  // `inject`, `expect` and `vi` read the state of the worker that they expect to run in.
  const providedContext = { scratch: mkdtempSync(join(tmpdir(), "shell-verdict-")) };
  globalThis.__vitest_worker__ = { config, providedContext, metaEnv: process.env };
  // `vi.mock` does nothing, so a file that calls it loads, and only the tests that need the mock fail.
  globalThis.__vitest_mocker__ = { queueMock() {} };

  const nameOf = (task) => [task.file.filepath, ...getNames(task).slice(1)].join(" > ");
  const isOmitted = (task) => task.type === "test" && omitted.some((pattern) => pattern.test(nameOf(task)));
  // A suite that is left out as a whole must not run its hooks.
  const hasNothingToRun = (task) => getTests(task).length > 0 && getTests(task).every(isOmitted);
  const finished = await startTests(Object.keys(files), {
    config,
    importFile: (file) => files[file](),
    onCollected(collected) {
      for (const task of getTasks(collected).filter(hasNothingToRun)) task.mode = "skip";
    },
  });

  // A file or suite is reported only for an error of its own, as when it cannot be loaded.
  return getTasks(finished)
    .filter(({ type, result }) => type === "test" || result?.errors)
    .map((task) => ({ name: nameOf(task), isOmitted: isOmitted(task), failure: failureOf(task) }));
}

function failureOf({ result }) {
  if (result?.state === "pass") return undefined;
  const texts = result?.errors?.map(({ message, diff, stack }) => `${message}\n${diff ?? stack}`);
  return texts?.join("\n") ?? "The test did not run, and no omission names it.";
}
