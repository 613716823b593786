import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN } from "../src/decide/commands/programs.js";
import { schemaOf } from "../src/schema/table.js";
import { PAGES } from "./support/docs.js";

const EXECUTED = new Set(JSON.parse(readFileSync("test/oracle/executed.json", "utf8")));
// These run in `npm run test:databases`.
const SERVED = /^(?:psql|pg_dump|pg_dumpall|pg_isready|mariadb(?:-\w+)?|sqlite3|redis-cli)$/;

const code = (names: string[]) => names.map((name) => `\`${name}\``).join(" ");

/** The program and its subcommands, each with its name below the program. An alias and an upper-case twin are left out. */
function levels(tool, name = "") {
  const children = [tool.subcommands, tool.verbs].flatMap((table) =>
    (table?.names() ?? [])
      .filter((child) => (table.get(child).schema.name ?? child) === child && !/^[A-Z]{2,}$/.test(child))
      .flatMap((child) =>
        levels(
          table.get(child),
          [name, table === tool.verbs && tool.groups.size > 0 && "…", child].filter(Boolean).join(" "),
        ),
      ),
  );
  return [{ name, tool }, ...children];
}

const selectorText = (conditions) =>
  conditions.map(({ flag, value }) => flag.names[0] + (value ? `=${value.choices[0]}` : "")).join(" ");
const MARKS = {
  allowChecks: "checks",
  allowInlinePython: "python",
  "allowChecks|allowInlinePython": "checks or python",
};

function readingLabel({ name, tool: { plainForm, otherForms } }) {
  const forms = plainForm.effect === "read" ? [plainForm] : otherForms.filter(({ effect }) => effect === "read");
  if (forms.length === 0) return [];
  const selectors = forms.flatMap((form) => form.selectors.map(selectorText));
  const marks = [forms[0].network && "net", MARKS[forms[0].needs]].filter(Boolean);
  const text = [name, selectors.length > 0 && `with ${selectors.join(", ")}`].filter(Boolean).join(" ") || "yes";
  return text + (marks.length > 0 ? ` (${marks.join(", ")})` : "");
}

function row(key: string) {
  const names = key.split("|");
  const all = levels(BUILT_IN.get(names[0]));
  const reads = all.flatMap(readingLabel).join("; ").replaceAll("*", "\\*");
  const worst = ["forbidden", "irreversible", "write"].find((effect) =>
    all.some(({ tool }) => tool.plainForm.effect === effect),
  );
  const { inert, wrapper } = schemaOf(BUILT_IN.table[key]);
  const sole = [...all[0].tool.help, ...all[0].tool.version];
  const readable = wrapper ? "peeled" : inert ? "yes, inert" : reads || code(sole);
  const ran = names.filter((name) => EXECUTED.has(name) || SERVED.test(name));
  const evidence = ran.length === 0 ? "manual" : ran.length === names.length ? "executed" : `executed: ${code(ran)}`;
  return `| ${code(names)} | ${readable} | ${worst ?? ""} | ${readable ? evidence : ""} |`;
}

test("docs/tools.md matches the table; npm run docs rewrites it", async () => {
  const page = `# Tools

Generated from \`src/tools/\` by \`npm run docs\`. The table knows ${BUILT_IN.names().length} program names; any other is \`ask\`.

| Column | Meaning |
|---|---|
| Reads | The forms that pass, each only with the flags and operands that its schema lists. An *inert* tool accepts any unresolved word. *(net)* always obeys \`allowNetwork\`; others do with some arguments. *(checks)* needs \`allowChecks\`, and *(python)* \`allowInlinePython\`. \`…\` stands for any groups |
| Worst | The worst effect among its commands, before flags raise it |
| Evidence | *executed*: \`.ci/full\` runs commands that are generated from its schema, though without a daemon or cluster. *manual*: it rests on the manual, source or command model that its schema names |

| Program | Reads | Worst | Evidence |
|---|---|---|---|
${Object.keys(BUILT_IN.table).sort().map(row).join("\n")}
`;
  await expect(page).toMatchFileSnapshot("../docs/tools.md");
});

test("links lead somewhere, and the README lists every page", () => {
  const linksOf = (page: string) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect(PAGES.flatMap(linksOf).filter((path) => !existsSync(path))).toEqual([]);
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
