// Applies every rule to every part of a line.

import type { Block, Command, Line } from "../model/command.js";
import type { Segment } from "../model/contract.js";
import { decisionOf, type Finding, strictestOf } from "../model/finding.js";
import { flatMap } from "../model/lists.js";
import type { Layer } from "./commands/layer.js";
import { allLayersOf, type Part, withNested, wordsOf } from "./commands/parts.js";
import { judgeDenials, judgeSuffixes } from "./denials.js";
import { type LineFacts, lineFactsOf } from "./line-facts.js";
import type { Policy } from "./options.js";
import type { ActionCheck } from "./path-check.js";
import { DESTRUCTIVE, SAFE } from "./patterns.js";
import { unlessPermitted } from "./permissions.js";
import { judgeLayer } from "./program.js";
import { judgeRedirection } from "./redirects.js";
import { segmentOf } from "./segment.js";
import { judgeUnresolved } from "./unresolved.js";
import { judgeAssignments } from "./variables.js";

/** The findings and segments of some parts. Each segment comes before those that it runs. */
export interface Judgment {
  readonly findings: readonly Finding[];
  readonly segments: readonly Segment[];
  /** The parts against which the built-in rules and the caller's permissions leave no finding. */
  readonly permitted: readonly Part[];
}

/** What the parts of one line share. */
interface Context {
  readonly policy: Policy;
  readonly checkActions: ActionCheck;
  readonly facts: LineFacts;
  /** Once a line exports a name, every value that it gives the name reaches programs, in whichever order. */
  readonly exported: ReadonlySet<string>;
  /** The strictest finding of each block, which counts for every command in it. */
  readonly strictestByBlock: ReadonlyMap<Block, readonly Finding[]>;
}

/** Judges the parts of a line. */
export function judge(
  line: Pick<Line, "commands" | "blocks">,
  parts: readonly Part[],
  policy: Policy,
  checkActions: ActionCheck,
): Judgment {
  SAFE.updateIndex();
  DESTRUCTIVE.updateIndex();
  const facts = lineFactsOf(line);
  const assignments = flatMap(flatMap(parts, withNested), (part) => part.assignments);
  const exported = new Set(assignments.filter((assignment) => assignment.exported).map(({ name }) => name));
  const ofBlocks = line.blocks.map((block): [Block, Finding[]] => [
    block,
    [...judgeRedirections(block, facts, policy), ...judgeUnresolved(wordsOf(block), policy.options)],
  ]);
  const strictestByBlock = new Map(ofBlocks.map(([block, findings]) => [block, strictestOf(findings)]));
  const judgment = judgeParts(parts, { policy, checkActions, facts, exported, strictestByBlock });
  return { ...judgment, findings: [...judgment.findings, ...flatMap(ofBlocks, ([, ofBlock]) => ofBlock)] };
}

function judgeParts(parts: readonly Part[], context: Context): Judgment {
  const judgments = parts.map((part) => judgePart(part, context));
  return {
    findings: flatMap(judgments, ({ findings }) => findings),
    segments: flatMap(judgments, ({ segments }) => segments),
    permitted: flatMap(judgments, ({ permitted }) => permitted),
  };
}

function judgePart(part: Part, context: Context): Judgment {
  const { policy, checkActions, strictestByBlock } = context;
  const { command, blocks } = part;
  const unpermitted = judgeByRules(part, context);
  const segmentSoFar = (): Segment => segmentOf(part, decisionOf(unpermitted));
  const fromCaller = [...judgeDenials(part, segmentSoFar, policy), ...checkActions(segmentSoFar)];
  const nested = judgeParts(part.nested, context);
  const unresolved = command ? judgeUnresolved(wordsOf(command), policy.options) : [];
  const findings = [...unpermitted, ...fromCaller, ...nested.findings, ...unresolved];

  const decision = decisionOf([...findings, ...flatMap(blocks, (block) => strictestByBlock.get(block) ?? [])]);
  // The finding for `&` is the line's, so the segment would not show it.
  const segment = segmentOf(part, decision === "allow" && command?.inBackground ? "ask" : decision);
  const permitted = unpermitted.length === 0 ? [part, ...nested.permitted] : nested.permitted;
  return { findings, segments: [segment, ...nested.segments], permitted };
}

/** The built-in rules' findings, less those that one of the caller's permissions clears. */
function judgeByRules(part: Part, { policy, facts, exported }: Context): Finding[] {
  const { options } = policy;
  const { command, layers } = part;
  const wrappers = layers.slice(0, -1);
  const findingsOf = (layer: Layer): Finding[] => [
    ...judgeLayer(layer, facts, options),
    ...judgeSuffixes(layer, facts, options),
  ];
  // Permissions see the command without its wrappers, so they do not clear variables, redirects or a wrapper's arguments.
  const around = [
    ...part.findings,
    ...judgeAssignments(part, exported, policy.tools),
    ...(command ? judgeRedirections(command, facts, policy) : []),
    ...flatMap(wrappers, findingsOf),
  ];
  if (layers.length === 0) return around;
  const own = flatMap(allLayersOf(part).slice(wrappers.length), findingsOf);
  return [...around, ...unlessPermitted(own, around, part, policy)];
}

function judgeRedirections(
  { redirections, directories }: Command | Block,
  facts: LineFacts,
  { options }: Policy,
): Finding[] {
  return flatMap(redirections, (redirection) => judgeRedirection(redirection, directories, facts, options));
}
