// `shell-verdict-hook trust`: adds the project to `trustedProjects` in the user's policy file.
import { existsSync, readFileSync } from "node:fs";
import type { Node } from "jsonc-parser";
import { isWithin } from "../../model/path.js";
import { readSettings, type Settings } from "../../node/config/settings.js";
import { realPath } from "../../node/disk/locate.js";
import type { Environment } from "../../node/folders.js";
import { parseSettings } from "../common/settings-files.js";
import { append, childOf } from "../setup/json-edit.js";
import { replaceFile } from "../setup/replace-file.js";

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
    person.tell([`${project} is trusted already.`]);
    return 0;
  }
  if (isWithin(home, project))
    throw new Error(`${project} is no project, because it holds the home folder. Run this in a project`);
  // Node gives U+FFFD for a name that is not UTF-8.
  if (/[*\ufffd]/.test(project))
    throw new Error(`trustedProjects cannot hold ${project}, which has a * or is not UTF-8. Rename the folder`);

  person.tell(consequencesOf(settings));
  if (isDryRun) {
    person.tell([`Would add ${project} to trustedProjects in ${userFile}`]);
    return 0;
  }
  if (!(await person.confirms("Trust this project? [y/N] "))) {
    person.tell(["Nothing was changed."]);
    return 1;
  }
  try {
    const bytes = existsSync(userFile) ? readFileSync(userFile) : Buffer.from('{\n  "version": 1\n}\n');
    replaceFile(
      realPath(userFile),
      editText(bytes, (text) => withProject(text, project)),
    );
  } catch (error) {
    const advice = `Nothing was changed. Make it writable, or add ${JSON.stringify(project)} to its trustedProjects yourself`;
    throw new Error(`cannot change ${userFile}: ${(error as Error).message}. ${advice}`);
  }
  person.tell([`Added ${project} to trustedProjects in ${userFile}`]);
  return 0;
}

function consequencesOf({ project, projectFile, files, ignored }: Settings): string[] {
  // Nothing is cut short, because the end of a long entry counts too.
  const loosened = ignored
    .filter(({ field }) => field !== "trustedProjects")
    .map(({ field, value }) => `    ${field}: ${JSON.stringify(value)}`);
  const today = files.includes(projectFile)
    ? `${projectFile} loosens nothing today.`
    : `There is no ${projectFile} today.`;
  return [
    `If you trust ${project}:`,
    ...(loosened.length > 0 ? [`  These settings of ${projectFile} start to apply:`, ...loosened] : [`  ${today}`]),
    "  Later changes to that file apply without a question.",
    "  Its tool settings, such as .git/config and .npmrc, are no longer checked. They can make an approved command run a program.",
  ];
}

function withProject(text: string, project: string): string {
  const root = parseSettings(text) as Node;
  const list = childOf(root, "trustedProjects");
  const edited = list ? append(text, list, project) : append(text, root, [project], "trustedProjects");
  // A file that was broken here would stop every call.
  if (!childOf(parseSettings(edited), "trustedProjects")?.children?.some(({ value }) => value === project))
    throw new Error("its layout is not understood");
  return edited;
}

/** Keeps the encoding, which is UTF-16 if a byte order mark says so. */
function editText(bytes: Buffer, edit: (text: string) => string): Buffer {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "feff") return editText(bytes.swap16(), edit).swap16();
  const encoding = mark === "fffe" ? "utf16le" : "utf8";
  return Buffer.from(edit(bytes.toString(encoding)), encoding);
}
