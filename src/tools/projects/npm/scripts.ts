// The spellings in which npm, pnpm, Yarn and Bun run a package's script.

/** A command without the words that choose workspace packages, and without `run`. */
export interface ScriptCall {
  /** The program, the script and its arguments. */
  words: string[];
  hasRun: boolean;
  /** The index of the script's name among the given words. */
  start: number;
}

/** For each program: the flags that choose packages, and those that take the next word to do so. */
const SELECTORS: Readonly<Record<string, readonly [plain: RegExp, withValue: RegExp]>> = {
  pnpm: [/^(?:-[rw]|--recursive|--workspace-root)$/, /^(?:-F|--filter)$/],
  npm: [/^(?:-ws|--workspaces)$/, /^(?:-w|--workspace)$/],
  yarn: [/(?!)/, /^workspace$/],
  bun: [/^--workspaces$/, /^(?:-F|--filter)$/],
};

// pnpm hands the text in brackets to git, and a value with a dash may be read as a flag.
const PACKAGES = /^[\w@.*!{][\w@/.*^!{}-]*$/;

/** Reads `pnpm --filter api run test -u` as `pnpm test -u`. Undefined for any other kind of command. */
export function scriptCallOf(words: readonly string[]): ScriptCall | undefined {
  const [program = ""] = words;
  const [plain, withValue] = (Object.hasOwn(SELECTORS, program) && SELECTORS[program]) || [];
  if (!plain || !withValue) return undefined;
  let hasRun = false;
  for (let at = 1; at < words.length; at++) {
    const word = words[at] as string;
    const [, name = word, attached] = /^(--[\w-]+)=(.*)$/.exec(word) ?? [];
    if (withValue.test(name) && !(hasRun && name[0] !== "-")) {
      if (!PACKAGES.test(attached ?? words[++at] ?? "")) return undefined;
    } else if (word === "run" && !hasRun) hasRun = true;
    else if (!plain.test(word))
      return /^\w/.test(word) ? { words: [program, ...words.slice(at)], hasRun, start: at } : undefined;
  }
  return undefined;
}

/** Whether `run` makes no difference. It does where the name is built in: `bun test` and `pnpm deploy` run no script. */
export function runsScriptEitherWay([program, name = ""]: readonly string[]): boolean {
  if (program === "npm") return name === "test" || name === "start";
  return (
    name.includes(":") ||
    /^(?:lint|typecheck|type-check|format|dev|start)$/.test(name) ||
    (program !== "bun" && /^(?:test|build)$/.test(name))
  );
}
