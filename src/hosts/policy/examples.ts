// `shell-verdict-hook test`: checks the `examples` of the policy files.
import { clip } from "../../model/text.js";
import type { Config } from "../../node/config/schema.js";
import { readSettings } from "../../node/config/settings.js";
import { nativePath } from "../../node/platform/index.js";
import { type Printout, secretHider, shownReasons, type Trial, tryCommand } from "./trial.js";

export function testExamples(trial: Trial): Printout {
  const real = readSettings(trial.cwd, trial.env);
  const { projectFile, isTrusted } = real;
  // The project stays untrusted here, so its git settings cannot make the guard's own `git status` run a program.
  const withProjectFile = readSettings(trial.cwd, trial.env, true);
  const examples = real.applied
    .filter(({ field }) => field === "examples")
    .flatMap(({ value, file }) =>
      Object.entries(value as NonNullable<Config["examples"]>).map(([command, expected]) => ({
        command,
        expected,
        file,
      })),
    );
  if (examples.length === 0)
    throw new Error(`there are no examples to test. Add "examples": { "ls": "allow" } to ${nativePath(projectFile)}`);

  const hide = secretHider(trial);
  const failures = examples.flatMap(({ command, expected, file }) => {
    const { answer, failure } = tryCommand(command, trial, file === projectFile ? withProjectFile : real);
    if (answer.decision === expected && failure === undefined) return [];
    const causes = failure === undefined ? shownReasons(answer.verdict, hide).map(({ message }) => message) : [failure];
    const headline = `FAILED ${clip(hide(command), 200)}: expected ${expected}, got ${answer.decision}  (${nativePath(file)})`;
    return [[headline, ...causes.map((cause) => `  ${cause}`)]];
  });
  const note = [
    `This project is not trusted. Its examples were judged as if all of ${nativePath(projectFile)} applied.`,
    'In real calls that file can only tighten the policy, until you run "shell-verdict-hook trust".',
  ];
  const lines = [
    ...(!isTrusted && examples.some(({ file }) => file === projectFile) ? note : []),
    ...failures.flat(),
    `${examples.length - failures.length} passed, ${failures.length} failed`,
  ];
  return { lines, status: failures.length > 0 ? 1 : 0 };
}
