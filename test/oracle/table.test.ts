import { afterAll, describe, expect, test } from "vitest";
import { isSafeCommand } from "../../src/index.js";
import type { Tool } from "../../src/schema/compile.js";
import { commandsFor, flagsOf, installedPrograms, operandsOf, toolsOf } from "./from-schema.js";
import { changed, requirePrograms, run } from "./sandbox.js";

// These take a good part of a second to start, so names that share a schema share its flag runs.
const SLOW =
  /^(?:npm|pnpm|yarn|pip3?|apt|apt-cache|docker|docker-compose|podman|kubectl|helm|gem|conda|poetry|gh|go|systemctl|yq)$/;
// These run until they are stopped.
const ENDLESS =
  /^(?:top|htop|ping6?|vmstat|iostat|free|tail|sleep|dig|host|nslookup|traceroute|dmesg|journalctl|netstat)$/;

const CANARY = "--zzcanary";
const WANTS_VALUE =
  /requires (?:an? |\d )?(?:argument|value|parameter)|needs an argument|(?:value|argument) is required|requires at least|missing argument (?:to|for) .?-/i;

const counts = { programs: 0, commands: 0, arities: 0 };
afterAll(() => console.log(`Table: ${JSON.stringify(counts)}`));

const seenSchemas = new Set<unknown>();

function plan(program: string) {
  const isSlow = SLOW.test(program);
  let inherits = true;
  return toolsOf(program).flatMap((tool, index) => {
    const reads = [tool.plainForm, ...tool.otherForms].some(({ effect }) => effect === "read");
    const withFlags = reads && !(isSlow && seenSchemas.has(tool.schema));
    const withInherited = inherits;
    if (withFlags && isSlow) inherits = false;
    seenSchemas.add(tool.schema);
    return reads || !isSlow || index < 2 ? [{ tool, withFlags, withInherited }] : [];
  });
}

function settingsFor(program: string) {
  const withServer = toolsOf(program).some((tool) => tool.network);
  return { withServer, seconds: ENDLESS.test(program) ? 0.3 : 5 };
}

test("the tools that the figures rest on are installed", () => {
  requirePrograms(
    "git",
    "gh",
    "curl",
    "wget",
    "rg",
    "fdfind",
    "jq",
    "gawk",
    "tar",
    "unzip",
    "tree",
    "file",
    "xxd",
    "npm",
  );
});

describe.each(installedPrograms())("%s", (program) => {
  test("allowed commands change nothing, and flags have the arity that the table states", async () => {
    const levels = plan(program);
    const commands = levels
      .flatMap(({ tool, withFlags, withInherited }) => commandsFor(tool, withFlags, withInherited))
      .filter((line) => isSafeCommand(line));
    const probes = levels
      .filter(({ withFlags }) => withFlags)
      .flatMap(({ tool, withInherited }) => probesFor(tool, withInherited));
    const controls = [...new Set(probes.map(({ tool }) => `${tool.path} ${CANARY}`))];
    const lines = [...new Set([...commands, ...controls, ...probes.map(({ line }) => line)])];
    const outcomes = new Map((await run(lines, settingsFor(program))).map((outcome) => [outcome.command, outcome]));

    expect(changed([...outcomes.values()].filter(({ command }) => isSafeCommand(command)))).toEqual([]);
    const complaint = (line: string) =>
      (outcomes.get(line)?.stderr ?? "").split("\n").find((text) => text.includes(CANARY.slice(2)));
    const stderrOf = (line: string) => outcomes.get(line)?.stderr ?? "";
    const wantsValue = (stderr: string) => WANTS_VALUE.test(stderr.split("\n")[0]);
    expect(
      probes.filter(({ line, takesValue }) => !takesValue && wantsValue(stderrOf(line))).map(({ line }) => line),
    ).toEqual([]);
    const unswallowed = probes.filter(
      ({ tool, line, takesValue }) =>
        takesValue &&
        complaint(line) &&
        complaint(line) === complaint(`${tool.path} ${CANARY}`) &&
        !rejectsFlag(line, stderrOf(line)),
    );
    // A parser that stops because the value is missing hides nothing either.
    const bare = await run(unswallowed.map(({ tool, name }) => `${tool.path} ${operandsOf(tool)[0]} ${name}`));
    expect(bare.filter(({ stderr }) => !wantsValue(stderr)).map(({ command }) => command)).toEqual([]);
    if (commands.length > 0) counts.programs++;
    counts.commands += commands.length;
    counts.arities += probes.length;
  });
});

/**
 * A flag that takes a value must swallow the canary, wherever the classifier lets it hide one.
 * Any other flag must not ask for a value. An inert tool has nothing to hide, so it may cover BSD's arity too.
 */
function probesFor(tool: Tool, withInherited: boolean) {
  return flagsOf(tool, withInherited)
    .map(([name, flag]) => {
      const takesValue = flag.values.length > 0 && !flag.optional;
      return {
        tool,
        name,
        takesValue,
        optional: flag.optional,
        line: `${tool.path} ${name}${takesValue ? ` ${CANARY}` : ""}`,
      };
    })
    .filter(({ line, optional }) => isSafeCommand(line) && !(optional && tool.schema.inert));
}

/** Whether this build of the tool lacks the flag altogether, as GNU tools lack some of BSD's. */
function rejectsFlag(line: string, stderr = "") {
  const name = line.split(" ").at(-2)?.replace(/^-+/, "");
  return new RegExp(`(?:invalid|unrecognized|unknown) option\\W+${name}\\b`, "i").test(stderr);
}
