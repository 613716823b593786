import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/support/run-folder.ts",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,test}/**/*.test.ts"],
          exclude: ["test/{oracle,package,pi,sdks,databases,models,hosts,windows}/**"],
          testTimeout: 60_000,
          // Loading the table anew for each file would take a quarter of the run.
          isolate: false,
          maxWorkers: availableParallelism(),
        },
      },
      { test: { name: "oracle", include: ["test/oracle/*.test.ts"], testTimeout: 600_000, hookTimeout: 60_000 } },
      // Packing rebuilds dist/, which the executable's tests read.
      {
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          fileParallelism: false,
        },
      },
      ...["databases", "models", "hosts"].map((name) => ({
        test: { name, include: [`test/${name}/*.test.ts`], testTimeout: 600_000, hookTimeout: 600_000 },
      })),
      // The files share one wine prefix, which only one wine server may use at a time.
      {
        test: {
          name: "windows",
          include: ["test/windows/*.test.ts", "test/windows/powershell/*.test.ts"],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
      ...["pi", "sdks"].map((name) => ({ test: { name, include: [`test/${name}/*.test.ts`], testTimeout: 120_000 } })),
    ],
  },
});
