// Judges lines inside lines. Unreadable text and what is handed to a shell here can only make a verdict stricter.

import type { Argument } from "../model/argument.js";
import type { Command, Directories, Input, Line } from "../model/command.js";
import type { Segment } from "../model/contract.js";
import { EFFECTS, type Finding, opaque, Unreadable } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import { joinPath } from "../model/path.js";
import { behindKeywords, commandsInUnreadable } from "../shell/fallback/commands.js";
import { readLine } from "../shell/resolve/index.js";
import { allLayersOf, type Part, partsOf, withNested } from "./commands/parts.js";
import { judge } from "./judge.js";
import type { Policy } from "./options.js";
import type { ActionCheck } from "./path-check.js";
import { withPrinted } from "./printing/index.js";
import { readRemoteLine, remotePolicy } from "./remote.js";

// Each level reads the text again.
const DEEPEST_SCRIPT = 4;

const ONE_SUBSTITUTION = /^"?\$\([^()]*\)"?$/;

const STRICTER_CODES: readonly string[] = ["destructive", "redirect", "denied", "secret", "loss", "internal"];

/** The denials among the commands that can still be recognised in a line. */
export function refusalsInUnreadable(source: string, policy: Policy, checkActions: ActionCheck): Finding[] {
  return refusalsAmong(recognisedCommands(source, policy), ["."], policy, checkActions, 0);
}

/** Judges the parts, and the commands that they hide: behind zsh's keywords, in text for a shell, and on other machines. */
export function judgeWithNested(
  line: Commands,
  given: readonly Part[],
  policy: Policy,
  checkActions: ActionCheck,
  depth = 0,
): { findings: Finding[]; segments: Segment[] } {
  // Only the rules for secrets ask what gets printed.
  const parts = policy.options.diskPolicy ? withPrinted(given) : given;
  const judgment = judge(line, parts, policy, checkActions);
  const [findings, segments] = [[...judgment.findings], [...judgment.segments]];
  const permitted = new Set(judgment.permitted);
  for (const part of flatMap(parts, withNested)) {
    for (const { scripts, remote = [], directories, setting } of allLayersOf(part)) {
      for (const script of [...scripts, ...remote]) {
        // The commands in `eval "$(command)"` are judged already, and the text that they print is not known.
        if (script.unknown?.prefix === "" && ONE_SUBSTITUTION.test(script.text) && scripts.includes(script)) continue;
        if (depth >= DEEPEST_SCRIPT) {
          findings.push(opaque(script.text, script.span));
        } else if (scripts.includes(script)) {
          const inside = refusalsAmong(
            lineOf(script.text, directories, policy),
            directories,
            policy,
            checkActions,
            depth + 1,
          );
          findings.push(...flatMap(inside, (finding) => insideScript(finding, script)));
        } else {
          const inside = judgeRemote(script, setting.input, remotePolicy(policy), checkActions, depth + 1);
          // Without a permission for the connection, the line behind it counts as any other text for a shell.
          const counted = permitted.has(part)
            ? inside.findings
            : flatMap(inside.findings.filter(makesStricter), (finding) => insideScript(finding, script));
          for (const finding of counted) findings.push({ ...finding, span: script.span });
          for (const segment of inside.segments)
            segments.push({
              ...segment,
              redirects: segment.redirects.map((redirect) => ({ ...redirect, span: script.span })),
              span: script.span,
            });
        }
      }
    }
  }
  const behind = flatMap(parts, ({ command }) => (command ? behindKeywords(command) : []));
  if (behind.length === 0) return { findings, segments };
  return {
    findings: [...findings, ...refusalsAmong({ commands: behind, blocks: [] }, ["."], policy, checkActions, depth)],
    segments,
  };
}

function judgeRemote(
  script: Argument,
  input: Input,
  policy: Policy,
  checkActions: ActionCheck,
  depth: number,
): { findings: Finding[]; segments: Segment[] } {
  try {
    const { line, parts } = readRemoteLine(script, input, policy);
    const { findings, segments } = judgeWithNested(line, parts, policy, checkActions, depth);
    return { findings: [...line.findings, ...findings], segments };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return {
      findings: [
        error.finding,
        ...refusalsAmong(recognisedCommands(script.text, policy), ["."], policy, checkActions, depth),
      ],
      segments: [],
    };
  }
}

function makesStricter({ code, tier }: Finding): boolean {
  return STRICTER_CODES.includes(code) || tier !== undefined;
}

/** A change inside text for a shell stays `ask`, but an irreversible one needs a typed confirmation. */
function insideScript(finding: Finding, { span }: Argument): Finding[] {
  const { code, effect, tier = EFFECTS[effect].tier } = finding;
  if (code !== "destructive" && code !== "redirect" && !finding.tier) return [{ ...finding, span }];
  if (tier === "standard-prompt") return [];
  return [{ ...finding, code: "opaque-wrapper", effect: "unknown", tier: "typed-prompt", span, hint: undefined }];
}

type Commands = Pick<Line, "commands" | "blocks">;

function recognisedCommands(source: string, { surroundings }: Policy): Commands {
  return { commands: commandsInUnreadable(source, { ...surroundings, textOf: undefined }), blocks: [] };
}

function lineOf(source: string, start: Directories, policy: Policy): Commands {
  const { surroundings } = policy;
  const textOf = (command: Command): string | undefined =>
    start?.length === 1 && command.directories
      ? surroundings.textOf?.({ ...command, directories: within(start, command.directories) })
      : undefined;
  try {
    return readLine(source, { ...surroundings, textOf });
  } catch (error) {
    if (error instanceof Unreadable) return recognisedCommands(source, policy);
    throw error;
  }
}

function refusalsAmong(
  { commands, blocks }: Commands,
  start: Directories,
  policy: Policy,
  checkActions: ActionCheck,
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
  const parts = partsOf(line, policy.tools, policy.surroundings.portablePath);
  return judgeWithNested(line, parts, policy, checkActions, depth).findings.filter(makesStricter);
}

function within(start: Directories, inner: readonly string[]): Directories {
  const [outer = "."] = start ?? [];
  return inner.map((folder) => (outer === "." ? folder : joinPath(outer, folder)));
}
