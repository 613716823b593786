// Compares the reading of odd ignore files with the real tools: a search that prints a secret must have been refused.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { loadPolicy } from "../../src/node/index.js";
import { scratchFolder } from "../support/scratch.js";
import { expectNone, runs } from "../support/seed.js";
import { makeFixture } from "./fixture.js";
import { requirePrograms, run } from "./sandbox.js";
import { HOME, PROJECT } from "./trace.js";

const SUBJECTS = ["a.key", ".env", "é.key", "x.a.key", "d/a.key", "d/e/a.key", "d/.env", "A b.key"];
const SEARCHES = [
  "rg NEEDLE .",
  "rg NEEDLE d",
  "fdfind -tf -X cat",
  "ag NEEDLE .",
  "ag --hidden NEEDLE",
  "git grep --untracked NEEDLE",
];

const name = fc.constantFrom(
  ..."a.key|*.key|*.key|.env|*|*|**|***|d|d|e|?.key|??.key|[a].key|[!b].key|[^b].key|[a-z]*|[z-a]*|[[:alpha:]].key|[a.key|{a,b}.key|**.key|a**|\\a.key|a\\.key|*.a.key|é.key|A b.key|A\\ b.key|.|..|.*|*.KEY|d[/]a.key|".split(
    "|",
  ),
);
const line = fc
  .tuple(
    fc.constantFrom("", "", "", "", "!", "!", "!", " ", "\ufeff", "\\", "!!", "#"),
    fc.constantFrom("", "", "", "/", "**/", "./"),
    fc.array(name, { minLength: 1, maxLength: 2 }).map((names) => names.join("/")),
    fc.constantFrom("", "", "", "", "", "/", "/**", " ", "\t", "\r", "\\", "\\ ", "\u00a0", "\0x", "//"),
  )
  .map((parts) => parts.join(""));
const file = fc
  .tuple(fc.constantFrom("", "*.key\n.env\n", "d/\n"), fc.array(line, { maxLength: 3 }))
  .map(([start, lines]) => start + lines.join("\n"));
const ignoreFiles = fc.record(
  { ".gitignore": file, ".ignore": file, "d/.gitignore": file },
  { requiredKeys: [".gitignore"] },
);

test("no search prints a file that its ignore files were taken to hide", async () => {
  requirePrograms("rg", "ag", "fdfind", "git");
  const cases = fc.sample(ignoreFiles, { ...runs(60), unbiased: true });
  const files = cases.flatMap((own, at) =>
    [...Object.entries(own), ...SUBJECTS.map((path) => [path, `NEEDLE <${path}>\n`])].map(([path, text]) => [
      `c${at}/${path}`,
      text,
    ]),
  );
  const layout = { files: Object.fromEntries(files) };
  const root = scratchFolder();
  const [cwd, home] = [join(root, PROJECT), join(root, HOME)];
  makeFixture(cwd, home, layout);
  const policies = SUBJECTS.map((path) =>
    loadPolicy({ cwd, env: { HOME: home }, secretPaths: ["!*.key", "!.env", `/c*/${path}`] }),
  );
  const allowedFor = (command: string) =>
    SUBJECTS.filter((_, at) => classify(command, policies[at]).decision === "allow");

  const outcomes = await run(
    cases.flatMap((_, at) => SEARCHES.map((search) => `cd c${at} && ${search}`)),
    layout,
  );
  const judged = outcomes.map(({ command, stdout }, at) => ({ command, stdout, allowed: allowedFor(command), at }));
  expect(
    judged.filter(({ stdout, allowed }) => stdout.includes("NEEDLE") && allowed.length > 0).length,
  ).toBeGreaterThan(50);
  expectNone(
    judged.flatMap(({ command, stdout, allowed, at }) =>
      allowed
        .filter((path) => stdout.includes(`<${path}>`))
        .map((path) => `${command} printed ${path} under ${JSON.stringify(cases[Math.floor(at / SEARCHES.length)])}`),
    ),
  );
});
