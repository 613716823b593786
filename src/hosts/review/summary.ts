// Sums up decisions, for `replay` and `report` alike.
import type { Answer, Suggestion } from "../../guard/call.js";
import type { Cause } from "./cause.js";
import type { Judgement } from "./judge.js";

type Decision = Answer["decision"];
type Refusal = Cause & { count: number; decision: Decision };
type Saving = { count: number; config: Suggestion; example: string };

/** What `--json` prints for both commands. Each list has the most frequent first. */
export interface Summary {
  counts: Record<Decision, number>;
  /** An upper bound: the host would have run some of these commands without asking. */
  promptsSaved: number;
  /** The time of the earliest call. */
  first?: string;
  stopped: Refusal[];
  leftToHost: Refusal[];
  suggestions: Saving[];
  /** What could not be read, and the first place of that kind. */
  skipped: { count: number; first?: string };
}

const MOST_GROUPS = 20_000;
const SHOWN = { stopped: 20, leftToHost: 5, suggestions: 8 };

/** Counts equal things. To bound its memory, it forgets the rarer half when it is full. */
class Groups<T extends { count: number }> {
  private groups = new Map<string, T>();

  add(key: string, item: T): void {
    const known = this.groups.get(key);
    if (known) known.count++;
    else this.groups.set(key, item);
    if (this.groups.size > MOST_GROUPS) this.groups = new Map(this.sorted().slice(0, MOST_GROUPS / 2));
  }

  list(): T[] {
    return this.sorted().map(([, item]) => item);
  }

  private sorted(): [string, T][] {
    return [...this.groups].sort(([, a], [, b]) => b.count - a.count);
  }
}

/** Collects a summary, one call at a time. */
export class Tally {
  private readonly counts = { allow: 0, none: 0, ask: 0, deny: 0 };
  private readonly refusals = new Groups<Refusal>();
  private readonly savings = new Groups<Saving>();
  private readonly skipped: Summary["skipped"] = { count: 0 };
  private promptsSaved = 0;
  private first = Number.POSITIVE_INFINITY;

  add(judgement: Judgement, time: unknown, savesPrompt: boolean): void {
    this.counts[judgement.decision]++;
    if (savesPrompt && judgement.decision === "allow") this.promptsSaved++;
    if (typeof time === "string" && Date.parse(time) < this.first) this.first = Date.parse(time);
    this.explain(judgement);
  }

  /** Lists the cause and the suggestion, but counts no call. */
  explain({ decision, cause, suggestion: config }: Judgement): void {
    if (!cause) return;
    this.refusals.add(`${decision} ${cause.code} ${cause.message}`, { count: 1, decision, ...cause });
    if (config) this.savings.add(JSON.stringify(config), { count: 1, config, example: cause.example });
  }

  skip(place: string): void {
    this.skipped.count++;
    this.skipped.first ??= place;
  }

  summary(): Summary {
    const refusals = this.refusals.list();
    return {
      counts: this.counts,
      promptsSaved: this.promptsSaved,
      first: new Date(this.first).toJSON() ?? undefined,
      stopped: refusals.filter(({ decision }) => decision !== "none"),
      leftToHost: refusals.filter(({ decision }) => decision === "none"),
      suggestions: this.savings.list(),
      skipped: this.skipped,
    };
  }
}

export const totalOf = ({ counts }: Summary): number => Object.values(counts).reduce((sum, count) => sum + count);

export const row = (count: number, label: string): string => `${String(count).padStart(7)} ${label}`;

/** The lines that follow the totals. */
export function detailsOf({ stopped, leftToHost, suggestions, skipped }: Summary, userFile: string): string[] {
  const refusal = ({ count, decision, message, example }: Refusal): string[] => [
    row(count, decision === "none" ? message : `${decision}: ${message}`),
    ...(example ? [`          such as: ${example}`] : []),
  ];
  const saving = ({ count, config }: Saving): string[] => [row(count, JSON.stringify(config).slice(1, -1))];
  const advice = `Each line would approve that many more calls, at least. Add those that you trust to ${userFile}:`;
  return [
    ...section("Stopped, the most frequent first:", stopped, SHOWN.stopped, refusal),
    ...section("Left to the host, the most frequent first:", leftToHost, SHOWN.leftToHost, refusal),
    ...section(advice, suggestions, SHOWN.suggestions, saving),
    ...(skipped.count > 0 ? ["", `Skipped ${skipped.count} unreadable line(s), first at ${skipped.first}`] : []),
  ];
}

function section<T>(title: string, items: T[], shown: number, linesOf: (item: T) => string[]): string[] {
  const rest = items.length > shown ? [`        and ${items.length - shown} more, which --json lists`] : [];
  return items.length === 0 ? [] : ["", title, ...items.slice(0, shown).flatMap(linesOf), ...rest];
}
