import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

/** The TypeScript examples of the manual, by a file name that tells where each stands. */
export const codeExamples = () =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], index) => ({
      name: `${page.replace(/\W/g, "-")}-${index}.mts`,
      code,
      needsPi: code.includes("pi-coding-agent"),
    })),
  );

/** Runs the compiler strictly over files in a consumer's folder, and leaves JavaScript beside them. */
export function compile(folder: string, files: string[], compilerOptions = {}) {
  const defaults = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { ...defaults, ...compilerOptions }, files }),
  );
  execFileSync(resolve("node_modules/.bin/tsc"), ["-p", folder], { stdio: "inherit" });
}
