// What is known of a word's value. Variables are outside the subset, so this only serves to find stops.

import type { Argument } from "../../model/argument.js";
import { ANYTHING } from "../../model/value.js";
import { type Environment, homeOf } from "../../node/folders.js";
import { nativePath } from "../../node/platform/index.js";
import type { Word } from "./syntax.js";

/** The line that the words are in, and the variables of its shell. */
export interface Source {
  readonly text: string;
  readonly env: Environment;
}

const ENVIRONMENT_VARIABLE = /^\$\{?env:(\w+)/i;
const LEADING_FOLDER = /^\$\{?(home|pwd|env:\w+)\}?(?=[\\/][^$(]*$|$)/i;
// `if ($env:TOKEN)`, `[bool]$env:TOKEN`, `$env:TOKEN.Length` and `$env:TOKEN = 'x'` show no value.
const TEST_BEFORE = /(?:\[bool\]\(?|!|-(?:not|and|or)|\b(?:if|IsNullOr\w+)\s*\(|\$null -(?:eq|ne))\s*$/i;
const TEST_AFTER = /^\s*(?:\.Length\b|\+?=|-eq\b|-ne\s+(?:\$null|''|""))/i;

export function argumentOf(word: Word, source: Source): Argument {
  const { text, span, isComputed, variables } = word;
  if (!isComputed && variables.length === 0) return { text, span, unknown: null };
  const [typed, name] = LEADING_FOLDER.exec(text) ?? [];
  const folder = name && folderIn(name, source.env);
  if (typed && folder) return { text: folder + text.slice(typed.length), span, unknown: null };
  const shown = variables.flatMap(([start, end]) => {
    const [before, after] = [source.text.slice(Math.max(0, start - 32), start), source.text.slice(end, end + 16)];
    // In a string, `"$env:TOKEN.Length"` prints the value.
    const isTested = word.isBare && !/["]/.test(word.typed) && (TEST_BEFORE.test(before) || TEST_AFTER.test(after));
    const [, variable] = ENVIRONMENT_VARIABLE.exec(source.text.slice(start, end)) ?? [];
    return variable === undefined || isTested ? [] : [variableNamed(variable, source.env)];
  });
  return { text: text.replaceAll("\\", "/"), span, unknown: { ...ANYTHING, variables: [...new Set(shown)] } };
}

/** The name as the environment has it. Windows ignores its case. */
function variableNamed(name: string, env: Environment): string {
  return Object.hasOwn(env, name)
    ? name
    : (Object.keys(env).find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
}

function folderIn(name: string, env: Environment): string | undefined {
  if (/^pwd$/i.test(name)) return ".";
  if (/^(?:env:)?home$|^env:userprofile$/i.test(name)) return nativePath(homeOf(env));
  // Any other value could be a secret, which must not get into a message.
  const isFolder = /^env:(?:(?:local)?appdata|programdata|te?mp|tmpdir|xdg_\w+_home)$/i.test(name);
  return isFolder ? env[variableNamed(name.slice("env:".length), env)] : undefined;
}
