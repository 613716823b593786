import { TOOLS } from "../tools/index.js";
import { stateless } from "./options.js";
import { patternSources } from "./pattern-sources.js";

/** An exported list, which a program may edit, and what is needed to consult it without trying every pattern. */
class PatternList {
  readonly patterns: RegExp[];
  private readonly generated: readonly RegExp[];
  private readonly byProgram = new Map<string, RegExp>();

  constructor(sources: readonly [key: string, source: string][]) {
    this.generated = sources.map(([key, source]) => {
      const pattern = new RegExp(source);
      for (const name of key.split("|")) this.byProgram.set(name, pattern);
      return pattern;
    });
    this.patterns = [...this.generated];
  }

  /** Whether the program's generated pattern is still listed, and matches. It is the only one that could. */
  matchesGenerated(program: string, text: string): boolean {
    const pattern = this.byProgram.get(program);
    return pattern !== undefined && this.patterns.includes(pattern) && pattern.test(text);
  }

  /** The patterns that a program has added to the list. */
  added(): RegExp[] {
    const { patterns, generated } = this;
    let same = 0;
    while (same < patterns.length && patterns[same] === generated[same]) same++;
    return same === patterns.length ? [] : patterns.filter((pattern) => !generated.includes(pattern)).map(stateless);
  }
}

const sources = patternSources(TOOLS);

/** Which commands can be read-only. */
export const safeList: PatternList = new PatternList(sources.safe);
/** Which commands always make changes. */
export const destructiveList: PatternList = new PatternList(sources.destructive);

/** The commands that have a read-only form. A match alone proves nothing: the arguments are checked too. */
export const SAFE_PATTERNS: RegExp[] = safeList.patterns;
/** The commands that make changes in every form. A match denies. */
export const DESTRUCTIVE_PATTERNS: RegExp[] = destructiveList.patterns;
