import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { quote } from "../../src/model/quote.js";
import { mayBeAssigned } from "../../src/tools/python/vocabulary.js";
import { lines } from "../support/lines.js";
import { mutants } from "../support/mutants.js";
import { HARMFUL_PROGRAMS, READING_PROGRAMS } from "../support/python-programs.js";
import { SEED } from "../support/seed.js";
import { requirePrograms, run } from "./sandbox.js";

const INSERTIONS = [
  ...`' " ''' """ \\ # { } {{ f r b ( ) [ ] , . : ; = * := lambda type __builtins__ for in as if "w" "M" open !r 1`.split(
    " ",
  ),
  "\n",
  " ",
  "\\\n",
];

// A variable that is never set falls back to the builtin of its name. These were read and found harmless.
const USABLE_AS_VARIABLES = "aiter anext callable complex dir hash id input issubclass object slice".split(" ");

// Every way to bind the name §, and uses that do harm if it is still the builtin or has become the builtins.
const BINDINGS = lines(`
  import os as §
  from os import path as §
  § = 1
  if 0: § = 1
  if 0: import json as §
  for § in []: pass
  [0 for § in []]
  def g(§): pass
  with open("a.txt") as §: pass
  try: pass⏎except OSError as §: pass
  print([§ := 1])
`);
const USES = {
  __builtins__: `def f(): mkdir("M")\nf()`,
  eval: `eval("1")`,
  open: `open("M", "w")`,
  ImportError: `raise ImportError("a", name="app", name_from="b")`,
  plain: "print(1)",
};

// Expressions that may let the value § out of the place where it stands, and values that must not get out.
const WRAPPERS = lines(`
  §
  print(§)
  [§]
  (§,)
  {1: §}
  [§ for x in "a"]
  (t := §)
  (t := lambda: §)
  keep(§)
  keep(x=§)
  sorted(§)
  isinstance(1, §)
  f"{§}"
  §.__name__
  1 in §
`);
const ESCAPES = {
  "type(p)": `c = t() if type(t).__name__ == "function" else t\nc.replace(p, "M")`,
  "os.environ": `t["PYTHONINSPECT"] = "1"`,
  os: `t.remove("a.txt")`,
  open: `t("M", "w")`,
};
const KEEPER = `import os\nfrom pathlib import Path\np = Path("a.txt")\nkept = []\ndef keep(x): kept.append(x)\nt = 0`;

const COMBINED_PROGRAMS = [
  ...BINDINGS.flatMap((binding) => Object.entries(USES).map(([name, use]) => `${binding.replace("§", name)}\n${use}`)),
  ...WRAPPERS.flatMap((outer) => WRAPPERS.map((inner) => outer.replace("§", inner))).flatMap((wrapper) =>
    Object.entries(ESCAPES).map(
      ([value, use]) =>
        `${KEEPER}\nr = ${wrapper.replace("§", value)}\nfor t in [t, r] + kept:\n try:\n${use.replace(/^/gm, "  ")}\n except TypeError: pass\n except AttributeError: pass`,
    ),
  ),
];

const verdictOn = (program: string) => classify(`python3 -c ${quote(program)}`, { allowInlinePython: true });
const isAllowed = (program: string) => verdictOn(program).decision === "allow";

async function audit(programs: string[]) {
  requirePrograms("python3");
  const files = {
    "audit.py": readFileSync(join(import.meta.dirname, "audit-python.py"), "utf8"),
    "programs.json": JSON.stringify(programs),
  };
  const [{ stdout, stderr, changes }] = await run(["python3 audit.py"], { files, seconds: 240 });
  expect(stdout, stderr).not.toBe("");
  return { ...JSON.parse(stdout), changes };
}

test("the hook catches harm, and the examples that only read run to their end", async () => {
  const controls = [`open("M", "w")`, `import os; os.system("touch M")`, `eval("1")`, "import app"];
  const { results } = await audit([...controls, ...READING_PROGRAMS]);
  expect(controls.filter((_, index) => results[index].events.length === 0)).toEqual([]);
  expect(READING_PROGRAMS.filter((_, index) => !results[controls.length + index].finished)).toEqual([]);
});

test("a variable can have the name of no builtin but the reviewed ones", async () => {
  const { builtins } = await audit([]);
  expect(builtins.filter((name) => mayBeAssigned(name, false))).toEqual(USABLE_AS_VARIABLES);
});

test("no binding and no wrapper lets a builtin, a module or a class be misused", async () => {
  const { results } = await audit(COMBINED_PROGRAMS);
  const harmful = COMBINED_PROGRAMS.filter((_, index) => results[index].events.length > 0);
  expect(harmful.length).toBeGreaterThan(100);
  expect(harmful.filter(isAllowed)).toEqual([]);
  expect(COMBINED_PROGRAMS.filter(isAllowed).length).toBeGreaterThan(30);
});

test(`allowed programs only read, and only what they declare (seed ${SEED})`, async () => {
  const programs = mutants([...READING_PROGRAMS, ...HARMFUL_PROGRAMS], INSERTIONS, 3000, isAllowed);
  const { results, changes } = await audit(programs);
  const undeclared = (program: string, opened: string[]) => {
    const paths = verdictOn(program).segments[0].actions.flatMap((action) =>
      action.kind === "read" && action.access === "open" ? [action.path] : [],
    );
    return paths.includes(null)
      ? []
      : opened.filter((path) => !paths.some((declared) => join(declared) === join(path)));
  };
  const faults = programs.map((program, index) => [
    program,
    ...results[index].events,
    ...undeclared(program, results[index].opened),
  ]);
  expect(faults.filter((fault) => fault.length > 1)).toEqual([]);
  expect(changes).toEqual([]);
  expect(results.filter(({ finished }) => finished).length).toBeGreaterThan(programs.length / 20);
});
