// `shell-verdict-hook trust`: adds the project to `trustedProjects` in the user's policy file.
import { isWithin } from "../../model/path.js";
import { readSettings, type Settings } from "../../node/config/settings.js";
import type { Environment } from "../../node/folders.js";
import { nativePath } from "../../node/platform/index.js";
import { addToPolicyFile } from "../setup/user-policy.js";

/** The person who runs the command. */
export interface Person {
  tell(lines: string[]): void;
  confirms(question: string): Promise<boolean>;
}

/** Returns the exit status, which is 1 if the person declines. */
export async function trust(cwd: string, env: Environment, isDryRun: boolean, person: Person): Promise<0 | 1> {
  const settings = readSettings(cwd, env);
  const { project, home, userFile, isTrusted } = settings;
  if (isTrusted) {
    person.tell([`${nativePath(project)} is trusted already.`]);
    return 0;
  }
  if (isWithin(home, project))
    throw new Error(`${nativePath(project)} is no project, because it holds the home folder. Run this in a project`);
  // Node gives U+FFFD for a name that is not UTF-8.
  if (/[*\ufffd]/.test(project))
    throw new Error(
      `trustedProjects cannot hold ${nativePath(project)}, which has a * or is not UTF-8. Rename the folder`,
    );

  person.tell(consequencesOf(settings));
  if (isDryRun) {
    person.tell([`Would add ${nativePath(project)} to trustedProjects in ${nativePath(userFile)}`]);
    return 0;
  }
  if (!(await person.confirms("Trust this project? [y/N] "))) {
    person.tell(["Nothing was changed."]);
    return 1;
  }
  try {
    addToPolicyFile(userFile, { trustedProjects: [nativePath(project)] });
  } catch (error) {
    const advice = `Nothing was changed. Make it writable, or add ${JSON.stringify(nativePath(project))} to its trustedProjects yourself`;
    throw new Error(`cannot change ${nativePath(userFile)}: ${(error as Error).message}. ${advice}`);
  }
  person.tell([`Added ${nativePath(project)} to trustedProjects in ${nativePath(userFile)}`]);
  return 0;
}

function consequencesOf({ project, projectFile, files, ignored }: Settings): string[] {
  // Nothing is cut short, because the end of a long entry counts too.
  const loosened = ignored
    .filter(({ field }) => field !== "trustedProjects")
    .map(({ field, value }) => `    ${field}: ${JSON.stringify(value)}`);
  const today = files.includes(projectFile)
    ? `${nativePath(projectFile)} loosens nothing today.`
    : `There is no ${nativePath(projectFile)} today.`;
  return [
    `If you trust ${nativePath(project)}:`,
    ...(loosened.length > 0
      ? [`  These settings of ${nativePath(projectFile)} start to apply:`, ...loosened]
      : [`  ${today}`]),
    "  Later changes to that file apply without a question.",
    "  Its tool settings, such as .git/config and .npmrc, are no longer checked. They can make an approved command run a program.",
  ];
}
