// Runs the commands that one program's schema gives, once, for all the checks on them.
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import type { Verdict } from "../../src/index.js";
import type { Tool } from "../../src/schema/compile.js";
import { SEED, some } from "../support/seed.js";
import { checkArities, controlOf, probesFor } from "./arity.js";
import { canPass, flagCommands, formCommands, levelsOf, plainCommands } from "./from-schema.js";
import { classify, isSafeCommand } from "./library.js";
import { undeclaredContacts } from "./network.js";
import { PROBE_FILES, packedFiles } from "./operands.js";
import { budgetOf, EXECUTED, isBuiltin, mustWork } from "./programs.js";
import { undeclaredReads } from "./reads.js";
import { sampleSize } from "./sample.js";
import { changed, type Outcome, run, type Settings, STOPPED } from "./sandbox.js";
import { FENCE } from "./shell-lines.js";
import { PROJECT } from "./trace.js";

const FENCED = { cwd: PROJECT, writablePaths: [FENCE] };

const isAllowed = (line: string) => isSafeCommand(line, FENCED);

/** Whether the program has a command that can pass at all. */
export const hasAllowedCommand = (program: string) =>
  levelsOf(program).some((tool) => plainCommands(tool).some(isAllowed) || formCommands(tool).some(isAllowed));

/** Names that share a schema take turns at its lines. */
function shared<Item>(levels: Tool[], others: Tool[], itemsOf: (tool: Tool) => Item[]) {
  return levels.flatMap((tool) => {
    const peers = [...new Set([...others, ...levels])].filter(({ schema }) => schema === tool.schema);
    return itemsOf(tool).filter((_, index) => (index + SEED) % peers.length === peers.indexOf(tool));
  });
}

function plan(program: string, others: Tool[]) {
  const count = Math.min(budgetOf(program).count, sampleSize());
  const levels = levelsOf(program);
  const passing = levels.filter(canPass);
  const allowed = (lines: string[]) => some(lines, count, isAllowed);
  const commands = [
    ...plainCommands(levels[0]).filter(isAllowed),
    ...allowed([...levels.slice(1).flatMap(plainCommands), ...shared(passing, others, formCommands)]),
    ...allowed(shared(passing, others, flagCommands)),
  ];
  const probes = some(shared(passing, others, probesFor), count / 2, ({ line }) => isSafeCommand(line));
  return { commands: [...new Set(commands)], probes };
}

/** Whether the program is no empty shell: some command succeeds and prints. Nothing can replace a builtin. */
async function isAlive(program: string, outcomes: Outcome[], settings: Settings) {
  const speaks = ({ status, stdout, stderr }: Outcome) => status === 0 && stdout + stderr !== "";
  if (isBuiltin(program) || outcomes.some(speaks)) return true;
  // touch and `sh -n` are silent. One of these still tells each from a broken program.
  const controls = ["--version", "-V", "--help", "-c pwd"].map((words) => `${program} ${words}`);
  return (await run(controls, { ...settings, seconds: 10 })).some(speaks);
}

/** Whether the program got past its arguments, to where it could have done harm. */
function didWork(program: string, { status, stdout, stderr, opened, contacts, programs }: Outcome) {
  if (isBuiltin(program)) return status === 0 || (status === 1 && stderr === "");
  // 1 is also the answer of diff, and of a search that finds nothing.
  const answers = status === 0 || (status === 1 && stderr === "" && opened.length > 0);
  return programs.includes(program) && (answers || contacts.length > 0 || (status === STOPPED && stdout !== ""));
}

/**
 * Whether an allowed command did work. Printing help or a version counts only where the table allows nothing else.
 * If the sample holds no such command, this goes on through the others, and gives their outcomes too.
 */
async function findWork(program: string, sampled: Outcome[], settings: Settings) {
  const levels = levelsOf(program);
  const asks = new Set(levels.flatMap(({ help, version }) => [...help, ...version]));
  const isWork = (line: string) => !line.split(" ").some((word) => asks.has(word));
  const works = (outcome: Outcome) => isWork(outcome.command) && didWork(program, outcome);
  const further: Outcome[] = [];
  if (!(await isAlive(program, sampled, settings))) return { ran: false, further };
  if (sampled.some(works)) return { ran: true, further };

  const lines = [plainCommands, flagCommands, formCommands].flatMap((linesOf) =>
    levels.filter(canPass).flatMap(linesOf),
  );
  const left = [...new Set(lines)].filter((line) => isWork(line) && isAllowed(line));
  if (left.length === 0) return { ran: sampled.some((outcome) => didWork(program, outcome)), further };
  const patient = { ...settings, seconds: 5, fence: FENCE };
  while (mustWork(program) && left.length > 0 && !further.some(works))
    further.push(...(await run(left.splice(0, further.length + 4), patient)));
  return { ran: further.some(works), further };
}

/** Runs the program's commands in a built project, and gives what is wrong with them. */
export async function examine(program: string, variant: Settings = {}) {
  const { commands, probes } = plan(
    program,
    variant.standIns ? [] : EXECUTED.flatMap((name) => BUILT_IN.get(name) ?? []),
  );
  const withServer = levelsOf(program).some(({ plainForm, otherForms }) =>
    [plainForm, ...otherForms].some(({ network }) => network),
  );
  const settings = {
    shell: "fork",
    withServer,
    seconds: budgetOf(program).seconds,
    files: { ...PROBE_FILES, ...packedFiles() },
    built: true,
    ...variant,
  };
  const plain = [...commands.filter((line) => isSafeCommand(line)), ...probes.map(({ line }) => line)];
  const fenced = commands.filter((line) => !isSafeCommand(line));
  const first = await run([...new Set([...plain, ...probes.map(controlOf)])], settings);
  const arities = await checkArities(probes, new Map(first.map((outcome) => [outcome.command, outcome])), settings);
  const sampled = [
    ...first.filter(({ command }) => isAllowed(command)),
    ...(await run(fenced, { ...settings, fence: FENCE })),
    ...(await run(some(plain, 8, loadsPackages), { ...settings, built: false })),
    ...(await run(isBuiltin(program) ? plain : [], { ...settings, shell: "zsh -f" })),
  ];
  const { ran, further } = await findWork(program, sampled, settings);
  const outcomes = [...sampled, ...further];
  const undeclared = (verb: string, find: (verdict: Verdict, outcome: Outcome) => string[]) => () =>
    outcomes.flatMap((outcome) =>
      find(classify(outcome.command, FENCED), outcome)
        .slice(0, 1)
        .map((found) => `${outcome.command}: ${verb} ${found}`),
    );
  return {
    commands: outcomes.length,
    ran,
    changes: changed(outcomes),
    arities,
    undeclaredReads: undeclared("opens", (verdict, { opened }) => undeclaredReads(verdict, opened, settings.files)),
    undeclaredContacts: undeclared("calls", (verdict, { contacts }) => undeclaredContacts(verdict, contacts)),
  };
}

/** A package manager may set up what a fresh checkout lacks. Released versions before actions have none to show. */
const loadsPackages = (line: string) =>
  classify(line).segments.some(({ actions }) =>
    actions?.some((action) => action.kind === "load" && action.loader !== "git"),
  );

/** The faults that fail the table test: changes, wrong arities, and a program that had to run and did not. */
export function faultsOf({ ran, changes, arities }: Awaited<ReturnType<typeof examine>>, mustRun: boolean) {
  return [...(mustRun && !ran ? ["No command of the program did any work"] : []), ...changes, ...arities.faults];
}
