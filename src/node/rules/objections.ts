// The words of a refused read.
import type { Objection } from "../../model/action.js";
import { excerpt } from "../../model/finding.js";
import type { Walk } from "../../model/walk.js";
import { isWithin } from "../disk/files.js";
import type { DiskCheck } from "./disk-check.js";
import { globHint, type Skip, skipHint } from "./hints.js";
import type { Target } from "./targets.js";

/** A place that must not be read, and how the command comes to it. */
export interface Violation {
  real: string;
  /** The name by which it is secret. Undefined if it only lies outside. */
  secret: string | undefined;
  target: Target;
  /** The walk that can be told to skip it, and what to skip. */
  way?: { walk: Walk; skip: Skip };
}

/** The objection to a secret file that a command names. */
export function namedSecret(path: string, disk: DiskCheck): Objection {
  const message = `${excerpt(disk.shown(path))} is a secret file`;
  const hint = "Read its example or template, test that it exists, or ask the user for what you need.";
  return { decision: "ask", code: "secret", rule: "secret-file", message, hint };
}

/** The objection to a real path outside the project. */
export function outside(real: string, disk: DiskCheck, hint?: string): Objection {
  const { home, project } = disk.ground;
  const why = isWithin(home, project) ? ": a session that starts in the home folder, or above it, has none" : "";
  const message = `${excerpt(disk.shown(real))} lies outside the project${why}`;
  hint ??= "Stay inside the project, or ask the user to list the folder in readablePaths.";
  return { decision: "ask", code: "outside", rule: "outside-project", message, hint };
}

/** One objection for all that a read meets. `matches` are those of its glob. */
export function objectionToAll(
  met: readonly Violation[],
  matches: readonly string[],
  disk: DiskCheck,
): Objection | undefined {
  const secrets = met.filter(({ secret }) => secret !== undefined);
  const named = secrets.find(({ target, way }) => target.source === "named" && !way);
  const first = named ?? secrets[0] ?? met[0];
  if (!first) return undefined;
  if (named?.secret) return namedSecret(named.secret, disk);

  const refused = new Set(met.map(({ target }) => target.path));
  const ways = met.flatMap(({ way }) => way ?? []);
  const matchesOne = met.some(({ target, way }) => target.source === "glob" && !way);
  // In `find . | xargs grep KEY`, find is the one to tell.
  const walk =
    (met.find(({ target }) => typeof target.source === "object")?.target.source as Walk | undefined) ?? ways[0]?.walk;
  const hint =
    walk && !matchesOne
      ? skipHint(
          walk,
          ways.map(({ skip }) => skip),
        )
      : globHint(matches.filter((path) => !refused.has(path)));
  if (first.secret === undefined) return outside(first.real, disk, ways.length === met.length ? hint : undefined);

  const others = new Set(secrets.map(({ secret }) => secret)).size - 1;
  const files = `${excerpt(disk.shown(first.secret))}${others > 0 ? `, and ${others} more` : ""}`;
  const message = `the ${first.way ? "search" : "pattern"} reaches the secret file ${files}`;
  return { decision: "ask", code: "secret", rule: "secret-search", message, hint };
}
