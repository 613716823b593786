// Works out which files a linter or formatter opens when it is given a folder or a glob.
import type { Action } from "../../model/action.js";
import { type Argument, literalIn } from "../../model/argument.js";
import type { Filter, Walk } from "../../model/walk.js";
import { reads, readsAnything } from "../common/actions.js";
import type { Call, Report } from "../common/analyzer.js";

const GLOB_CHARACTER = /[*?[{(\\]/;
const PLAIN_NAME = /^[\w*?.-]+$/;
const NAME_WITH_EXTENSIONS = /^([\w*?.-]*)\{([\w.,]+)\}$/;
// `{.,a}./x` leads to the folder above, and `{,a}/etc` to the root.
const MAY_LEAVE_FOLDER = /\.[^\w*]|[{,(|][/,}|)]|[[\\]/;

function named(globs: readonly string[]): Filter {
  return { any: globs.map((glob) => ({ glob, on: "name", ignoreCase: true })) };
}

/** A walk that opens the files with these extensions, or all files for null, and skips the named folders. */
export function sourceWalk(extensions: string | null, skipped = ""): Walk {
  const picks = extensions === null || named(extensions.split(" ").map((extension) => `*.${extension}`));
  return { picks, enters: { not: named(`.git ${skipped}`.trim().split(" ")) } };
}

/** For a tool that expands patterns itself, as in `prettier --check 'src/*.{js,css}'`. */
export function withGlobOperands({ operands, ...place }: Call, walk: Walk): Report {
  const patterns = operands.filter(({ text, unknown }) => !unknown && text[0] !== "!" && GLOB_CHARACTER.test(text));
  return { walk, actions: patterns.map((word) => readOfPattern(word, place)) };
}

function readOfPattern(word: Argument, place: Pick<Call, "directories">): Action {
  const { text } = word;
  const start = text.lastIndexOf("/", text.search(GLOB_CHARACTER)) + 1;
  const end = text.lastIndexOf("/") + 1;
  const names = namesMatchedBy(text.slice(end));
  if (MAY_LEAVE_FOLDER.test(names ? text.slice(start, end) : text.slice(start)) || text.endsWith("..")) {
    return readsAnything(word, place);
  }
  const walk = { ...sourceWalk(null), picks: names === null || named(names) };
  return reads(literalIn(word, text.slice(0, start) || "."), place, "walk", walk);
}

/** Expands the braces in the last part of a glob. Returns null for anything more complex than `*.{js,css}`. */
function namesMatchedBy(part: string): string[] | null {
  if (PLAIN_NAME.test(part)) return [part];
  const [, stem, extensions] = NAME_WITH_EXTENSIONS.exec(part) ?? [];
  return extensions?.split(",").map((extension) => `${stem}${extension}`) ?? null;
}
