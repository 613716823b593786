// Looks into text that cannot be allowed, only ever to be stricter: an unreadable line, and what is handed to a shell.

import { allLayersOf, type Part, partsOf, withNested } from "../analyze/parts.js";
import { readLine, salvageCommands } from "../expand/index.js";
import { behindKeywords } from "../expand/salvage.js";
import type { Argument } from "../model/argument.js";
import type { Command, Directories, Line } from "../model/command.js";
import type { Hearing } from "../model/contract.js";
import { EFFECTS, type Finding, Unreadable } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { judge } from "./judge.js";
import type { Policy } from "./options.js";

// Each level reads the text again.
const DEEPEST_SCRIPT = 4;

const COUNTING_CODES: readonly string[] = ["destructive", "redirect", "denied", "secret", "internal"];

/** The denials among the commands that can still be made out in a line. */
export function lookIntoUnreadable(source: string, policy: Policy, hearing: Hearing): Finding[] {
  return lookInto(salvaged(source, policy), ["."], policy, hearing, 0);
}

/** What follows from the commands that the parts hide: behind zsh's keywords, and in text that they hand to shells. */
export function lookIntoParts(parts: readonly Part[], policy: Policy, hearing: Hearing, depth = 0): Finding[] {
  if (depth >= DEEPEST_SCRIPT) return [];
  const behind = flatMap(parts, ({ command }) => (command ? behindKeywords(command) : []));
  const layers = flatMap(flatMap(parts, withNested), allLayersOf);
  const inScripts = flatMap(layers, ({ scripts, directories }) =>
    flatMap(scripts, (script) =>
      flatMap(lookInto(lineOf(script.text, policy), directories, policy, hearing, depth + 1), (finding) =>
        insideScript(finding, script),
      ),
    ),
  );
  if (behind.length === 0) return inScripts;
  return [...inScripts, ...lookInto({ commands: behind, blocks: [] }, ["."], policy, hearing, depth)];
}

/** A built-in change stays `ask`, but raises the tier. */
function insideScript(finding: Finding, { span }: Argument): Finding[] {
  const { code, effect, tier = EFFECTS[effect].tier } = finding;
  if (code !== "destructive" && code !== "redirect" && !finding.tier) return [{ ...finding, span }];
  if (tier === "standard-prompt") return [];
  return [{ ...finding, code: "opaque-wrapper", effect: "unknown", tier: "typed-prompt", span, hint: undefined }];
}

type Commands = Pick<Line, "commands" | "blocks">;

function salvaged(source: string, { surroundings }: Policy): Commands {
  return { commands: salvageCommands(source, surroundings), blocks: [] };
}

function lineOf(source: string, policy: Policy): Commands {
  try {
    return readLine(source, policy.surroundings);
  } catch (error) {
    if (error instanceof Unreadable) return salvaged(source, policy);
    throw error;
  }
}

function lookInto(
  { commands, blocks }: Commands,
  start: Directories,
  policy: Policy,
  hearing: Hearing,
  depth: number,
): Finding[] {
  // A block's redirects count as those of a command without words.
  const redirecting = flatMap(blocks, ({ commands: inside, redirections, directories }) =>
    inside.slice(-1).map((last): Command => ({ ...last, words: [], assignments: [], redirections, directories })),
  );
  const placed = (command: Command): Command => ({
    ...command,
    directories: within(start, command.directories ?? ["."]),
  });
  const line: Commands = { commands: [...commands, ...redirecting].map(placed), blocks: [] };
  const parts = partsOf(line, policy.tools);
  const findings = judge(line, parts, policy, hearing).findings.filter(({ code }) => COUNTING_CODES.includes(code));
  return [...findings, ...lookIntoParts(parts, policy, hearing, depth)];
}

function within(start: Directories, inner: readonly string[]): Directories {
  const [outer = "."] = start ?? [];
  return inner.map((folder) => (folder.startsWith("/") || outer === "." ? folder : `${outer}/${folder}`));
}
