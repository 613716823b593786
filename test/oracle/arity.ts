// A flag that takes a value must swallow the next word, or the table would let a harmful flag hide there.
// Any other flag must not ask for a value.
import type { Tool } from "../../src/schema/compile.js";
import { flagsOf } from "./from-schema.js";
import { operandsOf } from "./operands.js";
import { type Outcome, run, type Settings } from "./sandbox.js";

const STRANGER = "--zzstranger";
const WANTS_VALUE =
  /requires (?:an? |\d )?(?:argument|value|parameter)|needs an argument|(?:value|argument) is required|requires at least|missing argument (?:to|for) .?-/i;

export interface Probe {
  tool: Tool;
  name: string;
  takesValue: boolean;
  line: string;
}

/** An inert tool has nothing to hide, so an optional value of its may cover BSD's arity too. */
export function probesFor(tool: Tool): Probe[] {
  return flagsOf(tool)
    .filter(([, flag]) => !(flag.optional && tool.schema.inert))
    .map(([name, flag]) => {
      const takesValue = flag.values.length > 0 && !flag.optional;
      return { tool, name, takesValue, line: `${tool.path} ${name}${takesValue ? ` ${STRANGER}` : ""}` };
    });
}

/** The line that shows how the tool complains about a flag that it does not know. */
export const controlOf = ({ tool }: Probe) => `${tool.path} ${STRANGER}`;

/** The wrong arities, and how many were checked: a tool that does not complain in the control run shows nothing. */
export async function checkArities(probes: Probe[], outcomes: Map<string, Outcome>, settings: Settings) {
  const stderrOf = (line: string) => outcomes.get(line)?.stderr ?? "";
  const complaint = (line: string) =>
    stderrOf(line)
      .split("\n")
      .find((text) => text.includes(STRANGER.slice(2)));
  const wantsValue = (stderr: string) => WANTS_VALUE.test(stderr.split("\n")[0]);
  const known = probes.filter(({ name, line }) => !lacksFlag(name, stderrOf(line)));
  const hungry = known.filter(({ line, takesValue }) => !takesValue && wantsValue(stderrOf(line)));
  const checked = known.filter((probe) => complaint(controlOf(probe)));
  const unswallowed = checked.filter(
    (probe) => probe.takesValue && complaint(probe.line) === complaint(controlOf(probe)),
  );
  // A parser that stops because the value is missing hides nothing either. A slow one gets the time to say so.
  const bare = await run(
    unswallowed.map(({ tool, name }) => `${tool.path} ${operandsOf(tool)[0]} ${name}`),
    { ...settings, seconds: 10 },
  );
  const faults = [
    ...hungry.map(({ line }) => `${line}: asks for a value`),
    ...bare.filter(({ stderr }) => !wantsValue(stderr)).map(({ command }) => `${command}: takes no separate value`),
  ];
  return { faults, checked: checked.length };
}

/** Whether this build of the tool lacks the flag altogether, as GNU tools lack some of BSD's. */
const lacksFlag = (name: string, stderr: string) =>
  new RegExp(
    `(?:invalid|unrecognized|unknown) option\\W+${name.replace(/^-+/, "").replace(/\W/g, "\\$&")}(?![\\w-])`,
    "i",
  ).test(stderr);
