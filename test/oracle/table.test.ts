import { afterAll, describe, expect, type TestContext, test } from "vitest";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import { expectNone } from "../support/seed.js";
import { CANNOT_WORK, installedPrograms, mustWork, programsOfCi } from "./programs.js";
import { chosenPrograms } from "./sample.js";
import { requirePrograms, type Settings } from "./sandbox.js";
import { STAND_IN_SCRIPTS, STAND_INS } from "./stand-ins.js";
import { examine, faultsOf, hasAllowedCommand } from "./table.js";

const executed = new Set<string>();
const counts = { commands: 0, arities: 0 };

afterAll(() => {
  const idle = BUILT_IN.names().filter((name) => !executed.has(name) && hasAllowedCommand(name));
  console.log(`Table: ${executed.size} programs, ${counts.commands} commands, ${counts.arities} arities.`);
  console.log(`No command did any work for: ${idle.sort().join(" ")}`);
});

// To rewrite the file: npm run test:oracle -- table -t executed.json --update
test("executed.json lists the programs that CI has", async () => {
  const programs = programsOfCi().filter(hasAllowedCommand).sort();
  await expect(`${JSON.stringify(programs, null, 2)}\n`).toMatchFileSnapshot("executed.json");
});

function checkProgram(program: string, variant: Settings = {}) {
  let examination: ReturnType<typeof examine> | undefined;
  const once = () => (examination ??= examine(program, variant));

  // A program that did nothing has proved nothing. Its faults count, but it does not pass.
  const skipIfIdle = async ({ skip }: TestContext) =>
    skip(!(await once()).ran, `${program} ${CANNOT_WORK[program] ?? "did no work"} in the sandbox`);

  test("runs, changes nothing, and takes the values that the table states", async (context) => {
    const result = await once();
    if (result.ran) {
      executed.add(program);
      counts.commands += result.commands;
      counts.arities += result.arities.checked;
    }
    expectNone(faultsOf(result, mustWork(program)));
    await skipIfIdle(context);
  });

  test("opens and calls only what its actions declare", async (context) => {
    const result = await once();
    expectNone([...result.undeclaredReads(), ...result.undeclaredContacts()]);
    await skipIfIdle(context);
  });
}

const programs = chosenPrograms(installedPrograms().filter(hasAllowedCommand));

describe.each(programs)("%s", (program) => checkProgram(program));

describe.each(Object.entries(STAND_INS).filter(([name]) => programs.includes(name)))(
  "a stand-in for %s",
  (name, { program }) => {
    requirePrograms(program);
    checkProgram(name, { standIns: STAND_IN_SCRIPTS });
  },
);
