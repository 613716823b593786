// Reads the arguments of `check`, `test` and `trust`.
import { createInterface } from "node:readline";
import { readArguments } from "../../node/arguments.js";
import { isWindows } from "../../node/platform/index.js";
import { UsageError } from "../../node/usage-error.js";
import { workingFolder } from "../common/folders.js";
import { hostNamed } from "../usage.js";
import { check } from "./check.js";
import { testExamples } from "./examples.js";
import type { Printout } from "./trial.js";
import { trust } from "./trust.js";

type Print = (lines: string[]) => void;
type Subcommand = (args: string[], print: Print) => number | Promise<number>;

/** Each takes the arguments after its name, and returns the exit status. */
export const POLICY_COMMANDS: ReadonlyMap<string | undefined, Subcommand> = new Map<string, Subcommand>([
  ["check", (args, print) => printed(runCheck(args), print)],
  [
    "test",
    (args, print) => {
      if (readArguments(args, {}).positionals.length > 0)
        throw new UsageError("test takes no operand; to try one command, use check");
      return printed(testExamples({ cwd: workingFolder(), env: process.env }), print);
    },
  ],
  [
    "trust",
    (args, tell) => {
      const { values, positionals } = readArguments(args, { "dry-run": { type: "boolean" } });
      if (positionals.length > 0) throw new UsageError("trust takes no operand; run it inside the project");
      return trust(workingFolder(), process.env, values["dry-run"] === true, { tell, confirms });
    },
  ],
]);

const CHECK_FLAGS = {
  json: { type: "boolean" },
  plan: { type: "boolean" },
  powershell: { type: "boolean" },
  host: { type: "string" },
} as const;

const QUOTE_IT = "give one command, in quotes: shell-verdict-hook check 'git push -f'";

function runCheck(given: string[]): Printout {
  // No flag has a blank in it, so `check "-x y"` needs no `--`.
  const dashed = given.includes("--") ? [] : given.filter((word) => /^-.*\s/.test(word));
  const args = given.filter((word) => !dashed.includes(word));
  const { values, positionals } = readArguments(args, CHECK_FLAGS, QUOTE_IT);
  const host = values.host === undefined ? undefined : hostNamed([values.host]);
  const [command, ...more] = [...dashed, ...positionals];
  if (command === undefined || more.length > 0) throw new UsageError(QUOTE_IT);
  return check(
    command,
    {
      cwd: workingFolder(),
      env: process.env,
      host,
      isPlanning: values.plan,
      shell: values.powershell ? "powershell" : isWindows ? host?.windowsShell?.(process.env) : "bash",
    },
    values.json === true,
  );
}

function printed({ lines, status }: Printout, print: Print): number {
  print(lines);
  return status;
}

/** Without a terminal, as in a setup script, running the command is the consent. */
async function confirms(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  process.stderr.write(question);
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    return /^y(?:es)?$/i.test(line.trim());
  }
  return false;
}
