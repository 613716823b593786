import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

export const textOf = (page: string) => readFileSync(page, "utf8");

/** The page's links to files of the repository. */
export const linksOf = (page: string) =>
  [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));

/** The anchors that GitHub gives the page's headings. */
export const anchorsOf = (page: string) =>
  [...textOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** The cells of each row, in the page's tables that start with this header. */
export function rowsOf(page: string, header: string) {
  const tables = textOf(page)
    .split("\n\n")
    .filter((block) => block.startsWith(header));
  if (tables.length === 0) throw new Error(`${page} has no table that starts with ${header}`);
  return tables.flatMap((table) => table.trim().split("\n").slice(2)).map((row) => row.slice(2, -2).split(" | "));
}

/** The manual's TypeScript examples, each with a file name that says which page it is from. */
export const codeExamples = () =>
  PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], index) => ({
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
