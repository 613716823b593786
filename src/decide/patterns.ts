// The two exported lists of patterns, and how a command is tested against them.

import { type Argument, textsOf } from "../model/argument.js";
import { matchesCommand } from "../model/text.js";
import { canonicalText } from "../schema/match.js";
import type { PatternSource } from "../schema/pattern-sources.js";
import { DESTRUCTIVE_SOURCES, SAFE_SOURCES } from "../tools/summary.js";
import type { Layer } from "./commands/layer.js";

/** Who wrote the pattern that matches a command: this library, or a program that edited the list. */
export type PatternMatch = { readonly pattern: RegExp; readonly isBuiltIn: boolean } | undefined;

/** An exported array, with an index by program so that a command is tested against a few patterns only. */
class PatternList {
  private patterns: RegExp[] | undefined;
  private programsBySource: ReadonlyMap<string, readonly string[]> = new Map();
  private indexed: readonly RegExp[] = [];
  private byProgram = new Map<string, RegExp>();
  private added: RegExp[] = [];

  constructor(private readonly sources: readonly PatternSource[]) {}

  /** The array that a program may edit. The hook never asks for it, and so compiles only the patterns that it tests. */
  toArray(): RegExp[] {
    this.patterns ??= this.sources.map(([source]) => new RegExp(source));
    this.programsBySource = new Map(this.sources);
    return this.patterns;
  }

  private patternOf(program: string): RegExp | undefined {
    if (this.patterns) return this.byProgram.get(program);
    const source = this.sources.findLast(([, programs]) => programs.includes(program))?.[0];
    return source === undefined ? undefined : new RegExp(source);
  }

  /** The pattern that matches the command. One that a program added comes first. */
  find({ words, match }: Layer): PatternMatch {
    const pattern = match && this.patternOf(match.tool.program);
    if (!pattern && this.added.length === 0) return undefined;
    const text = match ? canonicalText(match, words) : textsOf(words).join(" ");
    const added = this.added.find((one) => matchesCommand(one, text, match ? "" : (words[0] as Argument).text));
    if (added) return { pattern: added, isBuiltIn: false };
    // `git commit --help` is tested as `git --help`, so that no pattern has to list each subcommand's help.
    const tested = match?.printsHelp ? `${match.tool.program} ${words.at(-1)?.text}` : text;
    return pattern?.test(tested) ? { pattern, isBuiltIn: true } : undefined;
  }

  /** Takes in what a program has changed in the array since the last call. */
  updateIndex(): void {
    const { patterns, indexed } = this;
    if (!patterns) return;
    let same = 0;
    while (same < indexed.length && patterns[same] === indexed[same]) same++;
    if (same === indexed.length && same === patterns.length) return;
    const byProgram = new Map<string, RegExp>();
    const added: RegExp[] = [];
    for (const pattern of patterns) {
      const programs = pattern.flags === "" ? this.programsBySource.get(pattern.source) : undefined;
      if (!programs) added.push(pattern);
      for (const program of programs ?? []) byProgram.set(program, pattern);
    }
    // An entry that is no pattern throws above, and must not leave half an index for the next call.
    this.indexed = [...patterns];
    this.byProgram = byProgram;
    this.added = added;
  }
}

export const SAFE: PatternList = new PatternList(SAFE_SOURCES);
export const DESTRUCTIVE: PatternList = new PatternList(DESTRUCTIVE_SOURCES);

/** The commands that have a read-only form. A match alone proves nothing: the arguments are checked too. */
export const SAFE_PATTERNS: RegExp[] = /* @__PURE__ */ SAFE.toArray();

/** The commands that make changes in every form. A match denies. */
export const DESTRUCTIVE_PATTERNS: RegExp[] = /* @__PURE__ */ DESTRUCTIVE.toArray();
