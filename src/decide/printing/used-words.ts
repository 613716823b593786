// The words whose value a command only uses, as in `TOKEN=$T npm test` and `node --env-file=.env app.js`.
import type { Argument } from "../../model/argument.js";
import { flatMap } from "../../model/lists.js";
import { INLINE_CODE_FLAG, INTERPRETER, takesFileToUse } from "../../tools/secret-uses.js";
import type { Layer } from "../commands/layer.js";
import { allLayersOf, type Part } from "../commands/parts.js";
import { basename } from "../commands/programs.js";

const DATABASE_CLIENT = /^(?:psql|pg_\w+|pgcli|mysql\w*|mariadb[\w-]*|(?:redis|valkey)-cli|mongo\w*)$/;
// These send or publish their value, where other flags log in with it.
const CONTENT_FLAG =
  /^(?:-[dFfm]|--(?:data[\w-]*|form[\w-]*|json|url[\w-]*|post-data|body|title|message|(?:raw-)?field))$/;

/** The words that are loaded, exported or given as a setting. Assignments are left to the caller. */
export function usedWordsOf(part: Part): Argument[] {
  return flatMap(allLayersOf(part), (layer) => [...loadedBy(layer), ...filesUsedBy(layer), ...settingsOf(layer)]);
}

/** `source .env`, `export $(cat .env | xargs)` and `env $(cat .env) npm test` */
function loadedBy({ words: [program, ...words] }: Layer): Argument[] {
  const isSubstitution = ({ text, unknown }: Argument): boolean => unknown !== null && /^"?(?:\$\(|`)/.test(text);
  if (program?.text === "source" || program?.text === ".") return words.slice(0, 1);
  if (program?.text === "export" || program?.text === "eval") return words.filter(isSubstitution);
  // Without a command, env prints what it was given.
  const command = program?.text === "env" ? words.findIndex(({ text, unknown }) => !unknown && !/^-|=/.test(text)) : -1;
  return command > 0 && !/env$/.test(words[command]?.text ?? "") ? words.slice(0, command).filter(isSubstitution) : [];
}

function filesUsedBy({ match }: Layer): Argument[] {
  return flatMap(match?.flags ?? [], ({ name, values, tool }) => (takesFileToUse(tool.program, name) ? values : []));
}

/** The flags' values of a program that runs or connects. One that only reads may print any of its arguments. */
function settingsOf({ words, effect, actions, commands, match }: Layer): Argument[] {
  const program = basename(words[0]?.text ?? "");
  const connects = actions.some(({ kind }) => kind === "network");
  if (words[0]?.unknown || match?.tool.schema.wrapper || (effect === "read" && !connects)) return [];
  const nested = new Set(flatMap(commands, (command) => command.words));
  const isSetting = (word: Argument, index: number): boolean => {
    if (!word.unknown || word.unknown.bounds || nested.has(word)) return false;
    if (DATABASE_CLIENT.test(program) && /^\$\{?\w*(?:URL|URI|DSN)\}?$/i.test(word.text.replaceAll('"', "")))
      return true;
    const before = words[index - 1]?.text ?? "";
    const flag = /^--[\w-]+|^-\w/.exec(word.text)?.[0] ?? (/^--?\w[\w-]*$/.test(before) ? before : undefined);
    // `make TOKEN=$T`
    if (flag === undefined) return !connects && /^[A-Za-z_]\w*=/.test(word.text);
    return (
      !CONTENT_FLAG.test(flag) &&
      !(INTERPRETER.test(program) && INLINE_CODE_FLAG.test(flag)) &&
      !/^"?\w+:\/\/[^@]*$/.test(word.text)
    );
  };
  return words.filter(isSetting);
}
