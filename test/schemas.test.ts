import fc from "fast-check";
import { expect, test } from "vitest";
import { checkAnalyzer } from "../src/decide/caller-tools.js";
import { analyzerOf, BUILT_IN } from "../src/decide/commands/programs.js";
import { classify, isSafeCommand, peelCommand, toolInvocationOf } from "../src/index.js";
import { Catalogue } from "../src/schema/compile.js";
import { checkNotation, checkStrictly } from "../src/schema/validate.js";
import { matchesWildcard } from "../src/schema/wildcard.js";
import { ANALYZER_NAMES } from "../src/tools/analyzer-names.js";
import { FAMILIES, TOOLS } from "../src/tools/index.js";
import { WRAPPING_FAMILIES } from "../src/tools/shell/index.js";
import { examples } from "./support/examples.js";
import { runs } from "./support/seed.js";

const tools = JSON.parse(
  JSON.stringify({
    cloud: {
      globalFlags: "-v -p,--profile=TEXT --pair=TEXT,TEXT --color[=TEXT]",
      variables: "CLOUD_*",
      subcommands: {
        "box|b": {
          effect: "write",
          raises: { irreversible: "--force" },
          subcommands: {
            list: { flags: "--limit=NUMBER", raises: { write: "--fix", network: "--remote" }, operands: "{all,mine}" },
          },
        },
      },
    },
    quietly: { wrapper: true, operands: "COMMAND" },
  }),
);

examples(
  "a caller's schema",
  {
    allow: "cloud b list\ncloud -vpdev --pair a box --color box list --limit=5 all\ncloud box --help\nquietly ls",
    network: "cloud box list --remote",
    unknownCommand: "cloud\n./cloud box list",
    unknownArgument: `
      cloud other
      cloud -p box list
      cloud box list --limit x
      cloud box list --lim=1
      cloud box list theirs
      cloud box list all mine
      cloud -v=1 box list`,
    environment: "CLOUD_URL=a ls",
    write: "cloud box\ncloud box list --fix\ncloud box list --fi\ncloud box --help x\nquietly rm f",
    irreversible: "cloud box --force",
  },
  { tools },
);

test("a caller's schema is used for inspection too, and only where it is passed", () => {
  expect(toolInvocationOf("cloud -p dev box list all", { tools })?.subcommand).toEqual(["box", "list"]);
  expect(toolInvocationOf("cloud box list")).toBeNull();
  expect(peelCommand("quietly ls")?.wrappers).toEqual([]);
});

test("a caller's schema replaces a built-in one, but not its destructive pattern", () => {
  expect(isSafeCommand("ls -l", { tools: { ls: {} } })).toBe(false);
  expect(classify("rm f", { tools: { rm: { operands: "FILE" } } }).decision).toBe("deny");
});

test("no schema of the caller's replaces a shell or wrapper", () => {
  for (const name of WRAPPING_FAMILIES.flatMap(Object.keys).flatMap((key) => key.split("|"))) {
    const command = `${name} -c x rm f`;
    const own = { [name]: { syntax: "none", operands: "TEXT..." } };
    expect(classify(command, { tools: own })).toEqual(classify(command));
  }
});

test("a wildcard matches what its regex would", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "*"), maxLength: 7 });
  fc.assert(
    fc.property(text, text, (pattern, word) => {
      expect(matchesWildcard(pattern, word)).toBe(new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(word));
    }),
    runs(2000),
  );
});

test("a table that is edited in place is read anew", () => {
  const own = { mine: { flags: "-a" } };
  expect(isSafeCommand("mine -a", { tools: own })).toBe(true);
  own.mine.flags = "-b";
  expect(isSafeCommand("mine -a", { tools: own })).toBe(false);
});

test("without its analyzers, the built-in table is valid in the callers' form", () => {
  const copy = JSON.parse(JSON.stringify(TOOLS));
  expect(isSafeCommand("git log", { tools: copy })).toBe(true);
});

test("no program is catalogued twice", () => {
  const names = FAMILIES.flatMap((family) => Object.keys(family).flatMap((key) => key.split("|")));
  expect(names.sort()).toEqual(BUILT_IN.names().sort());
});

test.each(Object.keys(TOOLS))("the built-in schema of %s passes the strict check", (key) => {
  const check = () =>
    checkNotation(new Catalogue({ [key]: TOOLS[key] }), "TOOLS", (tool) => {
      checkAnalyzer(tool);
      checkStrictly(tool);
    });
  expect(check).not.toThrow();
});

test.each([
  [null, "options "],
  [{ denyComand: () => true }, "options.denyComand"],
  [{ extraSafe: /a/ }, "options.extraSafe"],
  [{ extraDestructive: ["rm"] }, "options.extraDestructive[0]"],
  [{ allowNetwork: "no" }, "options.allowNetwork"],
  [{ allowCommand: true }, "options.allowCommand"],
  [{ env: { A: 1 } }, "options.env.A"],
  [{ writablePaths: [""] }, "options.writablePaths[0]"],
  [{ tools: [] }, "options.tools"],
  [{ tools: { a: "safe" } }, "options.tools.a"],
  [{ tools: { "a b": {} } }, "options.tools.a b"],
  [{ tools: { a: { flag: "-a" } } }, "options.tools.a.flag"],
  [{ tools: { a: { flags: "verbose" } } }, "options.tools.a.flags"],
  [{ tools: { a: { raises: { read: "-a" } } } }, "options.tools.a.raises.read"],
  [{ tools: { a: { when: { "-x": {} } } } }, "options.tools.a.when"],
  [{ tools: { a: { variables: "A=b" } } }, "options.tools.a.variables"],
  [{ tools: { a: { subcommands: { b: { operands: "FILE... OUT" } } } } }, "options.tools.a.subcommands.b.operands"],
  [{ tools: { a: { flags: "-a=FILEE" } } }, "options.tools.a.flags"],
])("malformed options %j throw a TypeError that names %s", (options, field) => {
  for (const call of [classify, isSafeCommand]) {
    expect(() => call("", options)).toThrow(TypeError);
    expect(() => call("ls", options)).toThrow(field);
  }
});

test("each name that a stored schema may give has an analyzer", () => {
  expect(Object.keys(ANALYZER_NAMES)).toHaveLength(75);
  expect(Object.keys(ANALYZER_NAMES).filter((analyzer) => !analyzerOf({ analyzer }))).toEqual([]);
  expect(analyzerOf({ analyzer: "constructor" })).toBeUndefined();
});

test("a flag that is refused only because it follows an operand gets a hint at permute", () => {
  const hints = (command: string, syntax?: "permute") =>
    classify(command, {
      extraTools: { mine: { flags: "-v", operands: "WORD", ...(syntax && { syntax }) } },
    }).reasons.map(({ hint = "" }) => hint.includes('syntax: "permute"'));
  expect(hints("mine name -v")).toEqual([true]);
  expect(hints("mine name -v", "permute")).toEqual([]);
  expect(hints("mine -v name")).toEqual([]);
  for (const command of ["mine name other", "mine name -x", "uniq file -c"]) expect(hints(command)).not.toContain(true);
});
