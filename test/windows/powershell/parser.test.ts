// The guard must read every line that it accepts as PowerShell does.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bind, parametersOf } from "../../../src/guard/powershell/binding.js";
import { allCmdlets, type Cmdlet, cmdletNamed } from "../../../src/guard/powershell/cmdlets.js";
import { isListed } from "../../../src/guard/powershell/programs.js";
import { readScript, type Word } from "../../../src/guard/powershell/syntax.js";
import { createGuard } from "../../../src/hosts/create-guard.js";
import { makeWorld } from "../../hook/world.js";
import { scratchFolder } from "../../support/scratch.js";
import { expectNone, runs } from "../../support/seed.js";
import { inspect } from "./pwsh.js";
import { lines, programLines, startsOf, valueFor } from "./syntax-lines.js";

const world = makeWorld(scratchFolder());
const guard = createGuard({ cwd: world.project, env: world.env });
const verdictOn = (command: string) => guard.check({ kind: "command", command, shell: "powershell" }).verdict;
const show = JSON.stringify;

/** The words of each command, as the guard reads them. */
const commandsIn = (line: string) => readScript(line).pipelines.flatMap((stages) => stages.map(({ words }) => words));

/** A cmdlet that changes something is reported as a change, even where its arguments are not understood. */
const isAccepted = (line: string) =>
  readScript(line).refusals.length === 0 &&
  commandsIn(line).every(
    ([name, ...rest]) => !isKnown(name) || bind(cmdletNamed(name.text), rest).refusals.length === 0,
  ) &&
  !verdictOn(line).reasons.some(({ code }) => ["unsupported", "unknown-argument", "empty"].includes(code));

const isKnown = (name?: Word) => (cmdletNamed(name?.text ?? "")?.role ?? "unknown") !== "unknown";

/** The accepted ones among this many generated lines. They must be a fair share. */
function acceptedOf(arbitrary: fc.Arbitrary<string>, count: number) {
  const generated = [...new Set(fc.sample(arbitrary, { ...runs(count), unbiased: true }))];
  const accepted = generated.filter(isAccepted);
  console.info(`${accepted.length} of ${generated.length} distinct lines are accepted.`);
  expect(accepted.length / generated.length).toBeGreaterThan(0.1);
  return accepted;
}

/** The text from the first word to the last, without the redirects between them. */
const spelled = (words: readonly Word[]) =>
  words.map(({ typed, continuesList }) => `${continuesList ? "," : " "}${typed}`).join("");

interface Parsed {
  other?: string;
  pipelines?: { words: string[][] }[][];
}

async function parsingFaults(texts: readonly string[]) {
  const parsed = await inspect<Parsed>("Read-Line", texts);
  return texts.flatMap((line, index) => {
    const { other, pipelines } = parsed[index];
    if (other) return [`${show(line)} has ${other}`];
    const theirs = pipelines.map((commands) =>
      commands.map(({ words }) => words.flatMap((list) => list.map((text, at) => (at > 0 ? [",", text] : text)))),
    );
    const ours = readScript(line).pipelines.map((stages) =>
      stages.map(({ words }) => words.map(({ text, continuesList }) => (continuesList ? [",", text] : text))),
    );
    return show(ours) === show(theirs) ? [] : [`${show(line)} is ${show(theirs)}, not ${show(ours)}`];
  });
}

interface Bound {
  refusal?: string;
  /** Null for a switch or a choice. */
  values?: Record<string, string[] | null>;
}

/** The faults, and how many calls PowerShell bound. A call that it refuses does nothing. */
async function compareBindings(calls: readonly (readonly [Cmdlet, readonly Word[]])[]) {
  const byText = new Map(calls.map((call) => [`${call[0].name} ${spelled(call[1])}`, call]));
  const bound = await inspect<Bound>("Get-Binding", [...byText.keys()]);
  const faults = [...byText].flatMap(([text, [cmdlet, words]], index) => {
    if (!bound[index].values) return [];
    // The guard says Path for the FilePath of Out-File.
    const ourName = (name: string) => parametersOf(cmdlet).find(({ names }) => names.includes(name))?.names[0] ?? name;
    const values = Object.fromEntries(Object.entries(bound[index].values).map(([name, one]) => [ourName(name), one]));
    const ours = [...bind(cmdlet, words).values].map(([name, given]) => {
      // A number is only a count, however it is written.
      const isText = values[name] !== null && valueFor(name) !== "5";
      return [name, isText ? given.map((word) => word.text) : values[name]];
    });
    const isSame = show(ours.sort()) === show(Object.entries(values).sort());
    return isSame ? [] : [`${show(text)} binds ${show(values)}, not ${show(Object.fromEntries(ours))}`];
  });
  const count = bound.filter(({ values }) => values).length;
  console.info(`PowerShell binds ${count} of ${bound.length} distinct calls.`);
  return { faults, share: count / bound.length };
}

/** Linux has no such cmdlets. */
const WINDOWS_CMDLETS = "Set-Acl Stop-Service Restart-Service Format-Volume Clear-Disk".split(" ");
/** Only on Windows are these aliases. `sc` is one only in Windows PowerShell, and `mkdir` is a function there. */
const WINDOWS_ALIASES = "ac cat cp kill ls md mkdir mv rm rmdir sc sort spsv start tee write".split(" ");

/** The guard lists these for `rm -rf` and `cp -r`. PowerShell takes -r as a start of -Recurse, and refuses the others. */
const UNIX_FLAGS = ["Remove-Item -r", "Remove-Item -rf", "Remove-Item -fr", "Copy-Item -r"];

/** The calls of cmdlets whose parameters matter. */
const cmdletCallsIn = (texts: readonly string[]) =>
  texts
    .flatMap(commandsIn)
    .filter(([name]) => isKnown(name) && cmdletNamed(name.text).role !== "change")
    .map(([name, ...rest]) => [cmdletNamed(name.text), rest] as const);

const understoodCallsIn = (texts: readonly string[]) =>
  cmdletCallsIn(texts).filter(([cmdlet, words]) => bind(cmdlet, words).refusals.length === 0);

async function argumentFaults(texts: readonly string[]) {
  const given = texts.map((line) => commandsIn(line)[0].slice(1));
  const received = await inspect<Record<string, string>>("Get-Arguments", given.map(spelled));
  return texts.flatMap((line, index) => {
    const [program, ...ours] = verdictOn(line).segments[0].argv;
    // The guard searches the words of an unknown program for paths, and so turns their backslashes round.
    const asJudged = (text: string) => (isListed(program) ? text : text.replaceAll("\\", "/"));
    return Object.entries(received[index]).flatMap(([mode, text]) => {
      const theirs = text.split("\0").slice(1, -1).map(asJudged);
      return show(ours) === show(theirs) ? [] : [`${show(line)} passes ${show(theirs)} in ${mode} mode`];
    });
  });
}

describe("the table of cmdlets", () => {
  test("has only names, aliases and parameters that PowerShell has", async () => {
    const named = allCmdlets().flatMap((cmdlet) => [cmdlet.name, ...cmdlet.aliases].map((name) => ({ name, cmdlet })));
    const found = await inspect<{ name?: string; parameters?: { names: string[]; takesValue: boolean }[] }>(
      "Find-Cmdlet",
      named.map(({ name }) => name),
    );
    const missing = named.filter(({ cmdlet }, index) => found[index].name !== cmdlet.name).map(({ name }) => name);
    const unknown = named.flatMap(({ name, cmdlet }, index) => {
      if (name !== cmdlet.name || missing.includes(name)) return [];
      return parametersOf(cmdlet).flatMap(({ names, takesValue }) => {
        const real = found[index].parameters.find(
          (one) => names.includes(one.names[0]) && one.takesValue === takesValue,
        );
        const exists = (one: string) => real?.names.some((other) => other.toLowerCase() === one.toLowerCase());
        return names.filter((one) => !exists(one)).map((one) => `${name} -${one}`);
      });
    });
    expect([...missing, ...unknown].sort()).toEqual([...WINDOWS_CMDLETS, ...WINDOWS_ALIASES, ...UNIX_FLAGS].sort());
  });

  test("gives every start of a parameter's name to the parameter that PowerShell gives it to", async () => {
    const texts = allCmdlets().flatMap((cmdlet) =>
      parametersOf(cmdlet).flatMap(({ names, takesValue }) =>
        names
          .flatMap(startsOf)
          .map((start) => `${cmdlet.name} -${start} ${takesValue ? (valueFor(names[0]) ?? "a") : ""}`),
      ),
    );
    const { faults, share } = await compareBindings(understoodCallsIn(texts));
    expectNone(faults);
    expect(share).toBeGreaterThan(0.7);
  });

  test("gives operands to the same parameters, wherever another parameter stands", async () => {
    const texts = allCmdlets().flatMap((cmdlet) =>
      parametersOf(cmdlet).flatMap(({ names: [name], takesValue }) => {
        const given = `-${name} ${takesValue ? (valueFor(name) ?? "c") : ""}`;
        return [`${given} a`, `${given} a b`, `a ${given} b`, `a b ${given}`].map((rest) => `${cmdlet.name} ${rest}`);
      }),
    );
    const { faults, share } = await compareBindings(understoodCallsIn(texts));
    expectNone(faults);
    expect(share).toBeGreaterThan(0.5);
  });
});

describe("accepted lines", () => {
  const accepted = acceptedOf(lines, 10_000);

  test("have the same commands and arguments for PowerShell's parser", async () => {
    expectNone(await parsingFaults(accepted));
  });

  test("give each argument of a cmdlet to the same parameter", async () => {
    const { faults, share } = await compareBindings(cmdletCallsIn(accepted));
    expectNone(faults);
    expect(share).toBeGreaterThan(0.5);
  });

  test("give a program the same arguments", async () => {
    // Outside the empty folder, a wildcard would match.
    const leavesFolder = ({ isBare, text }: Word) => isBare && /^[\\/]|\.\./.test(text) && /[*?[]/.test(text);
    const single = acceptedOf(programLines, 1000).filter((line) => {
      const [words, another] = commandsIn(line);
      return !another && !words.some(leavesFolder);
    });
    expectNone(await argumentFaults(single));
  });
});

describe("the comparison notices", () => {
  test("syntax outside the subset", async () => {
    const texts = ["gc a |", "gc $a", "gc (rm a)", "gc a > b", "gc a &", "& gc a", "1", "gc 'a'b", "git -a.b"];
    expect(await parsingFaults(texts)).toHaveLength(texts.length);
  });

  test("an argument that goes to another parameter, or changes", async () => {
    const calls = cmdletCallsIn(["gc a -Wait", "gc 0x10,a", "gci -Attributes Hidden"]);
    expect((await compareBindings(calls)).faults).toHaveLength(calls.length);
  });

  test("an argument that changes on its way to a program", async () => {
    expect(await argumentFaults([`git '"a"'`, "git -a.b"])).toEqual([
      expect.stringContaining('passes ["a"] in Legacy mode'),
      expect.stringContaining('passes ["-a",".b"] in Standard mode'),
      expect.stringContaining('passes ["-a",".b"] in Legacy mode'),
    ]);
  });
});
