// Stops a write that would put a placeholder where a real value belongs. The model has seen only the placeholder.

import type { Action, Reason, Verdict } from "../../index.js";
import { excerpt } from "../../model/finding.js";
import { savedText } from "../../node/disk/files.js";
import { fromHome } from "../../node/folders.js";
import { nativePath } from "../../node/platform/index.js";
import { resolve } from "../../node/platform/path.js";
import { credentialsByShape } from "../../report/secrets/credentials.js";
import { looksGenerated } from "../../report/secrets/values.js";
import type { Call } from "../call.js";
import type { LoadedSession } from "../session.js";
import { sourcesOf } from "./known-values.js";
import { placeholdersIn } from "./placeholder.js";
import { redactionSettings } from "./settings.js";
import { searchFor } from "./value-search.js";

export const PLACEHOLDER_RULE = "placeholder";

const MAX_FILE = 1 << 24;
const MAX_LINES = 100;
const MAX_WORDS = 2000;
const HINT =
  "Leave that line as it is and edit only the others, or refer to a variable. To copy the value, use a command that does not print it, such as cp. To only mention a placeholder, write NAME as its name in a file that holds no secret.";

/** A file that a call may change. The path is null if it is not known. */
interface Target {
  path: string | null;
  /** False for a word that an unknown program gets, as in `perl -pi -e ... deploy.sh`. */
  isWritten: boolean;
}

/** The verdict, or a denial in its place if the call would write a placeholder for a secret. */
export function refuseWrittenBack(call: Call, verdict: Verdict, session: LoadedSession): Verdict {
  const content = call.kind === "command" ? [call.command].flat().join(" ") : call.kind === "write" && call.content;
  const names = placeholdersIn(content || "");
  if (!content || names.size === 0) return verdict;
  const sources = sourcesOf(redactionSettings(session.folder, session.env, session.options));
  const known = sources.flatMap((source) => source.values());
  const search = searchFor(known);

  const isHarmed = ({ path, isWritten }: Target): boolean => {
    const text = (path !== null && savedText(path, MAX_FILE)) || "";
    const [lostValues = [], lostShapes = []] = [search(text), credentialsByShape(text)].map((secrets) =>
      secrets.filter(({ span }) => !content.includes(text.slice(...span))).map(({ name }) => name),
    );
    if (replacesGeneratedValue(text, content)) return true;
    const mentioned = placeholdersIn(text);
    // A test of redaction has both a made-up token and its placeholder.
    if (mentioned.size > 0)
      return [...lostValues, ...lostShapes.filter((name) => !mentioned.has(name))].some((name) => names.has(name));
    if (lostValues.length + lostShapes.length > 0) return true;
    return isWritten && known.some((value) => names.has(value.name() ?? ""));
  };
  const harmed = targetsOf(call, verdict, content, session).find(isHarmed);
  if (!harmed) return verdict;
  const file =
    harmed.path === null ? "a file" : excerpt(nativePath(harmed.path.replace(`${resolve(session.cwd)}/`, "")));
  const message = `this would write the placeholder of a redacted secret to ${file}, in place of the real value`;
  const reason: Reason = { code: "denied", rule: PLACEHOLDER_RULE, message, hint: HINT, span: [0, 0] };
  return { ...verdict, decision: "deny", tier: "hard-deny", reasons: [reason] };
}

/** Whether `KEY=q7Lm2…` would become `KEY=[redacted …]`. That value may have left `.env` since the model read the file. */
function replacesGeneratedValue(text: string, content: string): boolean {
  const starts = new Set(content.match(/^.{3,200}?(?=\[redacted by shell-verdict)/gm)?.slice(0, MAX_LINES));
  return [...starts].some((start) =>
    `\n${text}`
      .split(`\n${start}`)
      .slice(1)
      .map((rest) => /^[\w+/=.-]*/.exec(rest)?.[0] ?? "")
      .some((value) => looksGenerated(value) && !content.includes(value)),
  );
}

function targetsOf(call: Call, verdict: Verdict, content: string, { cwd, settings }: LoadedSession): Target[] {
  if (call.kind === "write") return [{ path: resolve(cwd, fromHome(call.path, settings.home)), isWritten: true }];
  const start = resolve(cwd, (call.kind === "command" && call.cwd) || ".");
  const actions = verdict.segments.flatMap((segment) => segment.actions).filter(({ remote }) => !remote);
  const foldersOf = (action: Action): string[] =>
    (("directories" in action && action.directories) || ["."]).map((folder) => resolve(start, folder));
  const writes = actions.filter((action) => action.kind === "write").filter(({ access }) => access !== "folders");
  const written = writes.flatMap((action) =>
    foldersOf(action).map((folder) => ({
      path: action.path && resolve(folder, action.path),
      // `git commit -m` changes something unknown too, but `> "$file"` surely fills a file.
      isWritten: action.path !== null || action.access === "output",
    })),
  );
  const isUnclear = actions.some(({ kind }) => kind === "run") || verdict.resolved === null;
  if (!isUnclear && written.every(({ path }) => path !== null)) return written;
  const words = [...new Set(content.replaceAll("+++ b/", " ").match(/[^\s\0'"`;|&<>(),=]{1,255}/g))].slice(
    0,
    MAX_WORDS,
  );
  const named = [...new Set([start, ...actions.flatMap(foldersOf)])].flatMap((folder) =>
    words.map((word) => ({ path: resolve(folder, fromHome(word, settings.home)), isWritten: false })),
  );
  return [...written, ...named];
}
