import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "../src/decide/commands/programs.js";
import { parametersOf } from "../src/guard/powershell/binding.js";
import { allCmdlets } from "../src/guard/powershell/cmdlets.js";
import { isListed } from "../src/guard/powershell/programs.js";
import * as core from "../src/index.js";
import { CONFIG_SCHEMA } from "../src/node/config/schema.js";
import { LOAD_OPTION_NAMES } from "../src/node/load.js";
import { schemaOf } from "../src/schema/table.js";
import { TOOLS } from "../src/tools/index.js";
import { anchorsOf, linksOf, PAGES, rowsOf, textOf } from "./support/docs.js";
import { LENIENT } from "./support/examples.js";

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
  const { inert, wrapper } = schemaOf(TOOLS[key]);
  const sole = [...all[0].tool.help, ...all[0].tool.version];
  const readable = wrapper ? "wrapper" : inert ? "yes, with any arguments" : reads || code(sole);
  const ran = names.filter((name) => EXECUTED.has(name) || SERVED.test(name));
  const evidence = ran.length === 0 ? "manual" : ran.length === names.length ? "executed" : `executed: ${code(ran)}`;
  return `| ${code(names)} | ${readable} | ${worst ?? ""} | ${readable ? evidence : ""} |`;
}

test("docs/tools.md matches the table; npm run docs rewrites it", async () => {
  const page = `# Tool list

The built-in table knows ${BUILT_IN.names().length} program names, and any other program is \`ask\` until you [teach it the tool](schemas.md).
\`npm run docs\` generates this page from \`src/tools/\`.

The second column lists the commands that pass. Each passes only with the flags and operands that its schema lists.

| In the second column | Meaning |
|---|---|
| yes | The program passes without a subcommand |
| yes, with any arguments | No argument can make the program do harm, so it also accepts words with unknown values |
| wrapper | The program only runs another command, which is checked in its place |
| … | Any command groups may stand here |
| (net) | The command always uses the network, so \`allowNetwork\` applies. Other commands use it only with some arguments |
| (checks), (python) | The command needs \`allowChecks\` or \`allowInlinePython\` |

The third column gives the worst [effect](api.md#the-verdict) among the program's commands, before flags make it worse.

In the last column, "executed" means that the tests run commands generated from the program's schema, though without a
daemon or a cluster. "manual" means that the rules come only from the manual, source code or command model that the schema names.

| Program | Read-only commands | Worst effect | Evidence |
|---|---|---|---|
${Object.keys(TOOLS).sort().map(row).join("\n")}
`;
  await expect(page).toMatchFileSnapshot("../docs/tools.md");
});

const quotedIn = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map(([, quoted]) => quoted);

test("each link leads to a file, and to a heading if it names one", () => {
  const links = [...PAGES, "CHANGELOG.md"].flatMap(linksOf);
  expect(links.filter(({ anchor }) => anchor)).not.toEqual([]);
  expect(
    links.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))),
  ).toEqual([]);
});

test("the README lists every page", () => {
  expect(linksOf("README.md").map(({ path }) => path)).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test("the files that the contributor's page names exist", () => {
  const paths = quotedIn(textOf("docs/contributing.md").replace(/^```.*?^```$/gms, "")).filter((text) =>
    /^(?:src|test|\.ci)\/\S*$/.test(text),
  );
  expect(paths).toContain("src/classify.ts");
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test("the README shows a refusal as it is printed", () => {
  const [, command, shown] = /explain\(classify\("(.+?)"\)\).*?^```text\n(.*?)\n```$/ms.exec(textOf("README.md"));
  expect(core.isSafeCommand(command)).toBe(false);
  expect(core.explain(core.classify(command))).toBe(shown);
});

test("the README's figures are those of the page that gives their method", () => {
  const figures = textOf("README.md").match(/\d[\d.,]*%? of \d[\d,]*\d|\d+,\d{3}/g);
  expect(figures).not.toBeNull();
  expect(figures.filter((figure) => !textOf("docs/figures.md").includes(figure))).toEqual([]);
});

test("the manual names every export of the core, every option and every field of the policy file", () => {
  const missing = (names: readonly string[], ...pages: string[]) =>
    names.filter((name) => !pages.some((page) => new RegExp(`\`${name}[\`(]`).test(textOf(page))));
  const fields = Object.keys(CONFIG_SCHEMA.properties).filter((name) => name !== "$schema" && name !== "version");
  expect(missing(Object.keys(core), "docs/api.md")).toEqual([]);
  expect(missing(LOAD_OPTION_NAMES, "docs/api.md", "docs/library.md")).toEqual([]);
  expect(missing(fields, "docs/policy.md")).toEqual([]);
});

test.each(rowsOf("docs/api.md", "| Effect | Examples |"))(
  "the examples of the effect %s have it",
  (_, examples, ...outcome) => {
    const outcomes = quotedIn(examples)
      .map((command) => core.classify(command))
      .map(({ decision, tier }) => `${decision} ${tier}`);
    expect([...new Set(outcomes)]).toEqual([quotedIn(outcome.join()).join(" ")]);
  },
);

test.each(rowsOf("docs/api.md", "| The command is also tried |"))("a denial is tried: %s", (_, denied, spelling) => {
  const options = { extraDestructive: [new RegExp(`^${quotedIn(denied)[0]}$`)] };
  expect(core.classify(quotedIn(spelling)[0], options).reasons.map(({ code }) => code)).toContain("denied");
});

test.each(rowsOf("docs/syntax.md", "| Passes | Refused |"))("%s passes, and %s does not", (passing, refused) => {
  const decisions = (cell: string) => [
    ...new Set(quotedIn(cell).map((command) => core.classify(command, LENIENT).decision)),
  ];
  expect([decisions(passing), decisions(refused)]).toEqual([["allow"], ["ask"]]);
});

test("docs/powershell.md lists the reading cmdlets as they are, and only programs that are listed", () => {
  const reading = allCmdlets().filter(({ role }) => !/^(?:remove|move|copy|write|change|unknown)$/.test(role));
  const own = (cmdlet) => parametersOf(cmdlet).flatMap(({ names: [name] }) => (name === "ErrorAction" ? [] : name));
  expect(rowsOf("docs/powershell.md", "| Cmdlet |")).toEqual(
    reading.map((cmdlet) => [code([cmdlet.name]), code([...cmdlet.aliases]), own(cmdlet).join(", ")]),
  );
  const programs = rowsOf("docs/powershell.md", "| Programs |").flatMap(([names]) => names.split(", "));
  expect(programs.filter((name) => !isListed(name))).toEqual(["and those in your `allow` list"]);
});
