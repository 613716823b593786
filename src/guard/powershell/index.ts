// Judges a PowerShell line by the rules that a bash line gets.
import type { Part } from "../../decide/commands/parts.js";
import { judgeDenials } from "../../decide/denials.js";
import { judgeWithNested } from "../../decide/nested-scripts.js";
import { type Policy, policyOf } from "../../decide/options.js";
import { startActionCheck } from "../../decide/path-check.js";
import { segmentOf } from "../../decide/segment.js";
import type { Action } from "../../model/action.js";
import type { Options, Verdict } from "../../model/contract.js";
import { askFinding, type Finding } from "../../model/finding.js";
import { MAX_LENGTH } from "../../model/limits.js";
import type { Environment } from "../../node/folders.js";
import { verdictOf } from "../../report/verdict.js";
import { parameterIn } from "./binding.js";
import { type Cmdlet, cmdletNamed } from "./cmdlets.js";
import { partsOfScript } from "./parts.js";
import { readScript } from "./syntax.js";

const MAX_LIKELY = 64;

/** The rules write their hints for bash. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/test -n "\$(\w+)" && echo set/g, "Test-Path Env:$1"],
  [/(?<=-Exclude \S+) -Exclude /g, ","],
  [/the search's other filters:(?= +-Exclude)/g, "Get-ChildItem:"],
  [/^To skip .*: *$/g, "Name the folders or files that you need."],
  [/^(Name the other matches instead: )(?:\S+ )+\S+$/g, "Name the other matches instead, with commas between them."],
  [/printenv PATH/g, "$$env:PATH"],
  [/>\/dev\/null/g, ">$$null"],
];

/** `env` has the shell's variables, the secret ones included. */
export function classifyPowerShell(typed: string, options: Options, env: Environment): Verdict {
  const policy = policyOf(options);
  const source = { text: typed.slice(0, MAX_LENGTH), env };
  const { pipelines, refusals } = readScript(source.text);
  const found = partsOfScript(pipelines, source, policy);
  const likely = likelyPathsIn(found);
  const parts = found.map((part) => ({ ...part, actions: part.actions.map((action) => withLikely(action, likely)) }));
  const commands = parts.flatMap(({ command }) => command ?? []);
  const { findings, segments } = judgeWithNested({ commands, blocks: [] }, parts, policy, startActionCheck(options));
  const all = [
    ...refusalsOfSize(typed, parts),
    ...refusals,
    // One reason is enough for text that is outside the subset.
    ...findings.filter(({ code, effect }) => refusals.length === 0 || code !== "unsupported" || effect !== "unknown"),
    ...denialsAmong(parts, policy, findings),
  ];
  const exact = refusals.length === 0;
  return verdictOf(typed, { findings: all.map(inPowerShell), resolved: exact ? typed : null, exact, segments });
}

function refusalsOfSize(typed: string, parts: readonly Part[]): Finding[] {
  if (typed.length > MAX_LENGTH) return [askFinding("too-large", "the command is too long to check", [0, 0])];
  return parts.length === 0 ? [askFinding("empty", "there is no command", [0, 0])] : [];
}

/** In `$file = '.env'; Get-Content $file`, the path is one of the line's other words. */
function likelyPathsIn(parts: readonly Part[]): string[] {
  const given = parts.filter(({ actions }) => actions.every(({ kind }) => kind === "reveal"));
  const texts = given.flatMap(({ words }) => words.filter(({ unknown }) => !unknown).map(({ text }) => text));
  return [...new Set(texts)].slice(0, MAX_LIKELY).map((text) => text.replaceAll("\\", "/"));
}

function withLikely(action: Action, likely: readonly string[]): Action {
  return action.kind === "read" && action.path === null && !action.bounds ? { ...action, likely } : action;
}

/** A rule holds for a cmdlet under each of its names, and in any letter case. */
function denialsAmong(parts: readonly Part[], policy: Policy, found: readonly Finding[]): Finding[] {
  const denials = policy.denials.map((one) => ({
    ...one,
    pattern: new RegExp(one.pattern, `${one.pattern.flags.replace("i", "")}i`),
  }));
  const denied = new Set(
    found.filter(({ code, effect }) => code === "denied" && effect === "forbidden").map(({ span }) => span),
  );
  return parts.filter(({ span }) => !denied.has(span)).flatMap((part) => denialsOf(part, { ...policy, denials }));
}

function denialsOf(part: Part, policy: Policy): Finding[] {
  const { command, words } = part;
  const [first, ...rest] = command?.words ?? [];
  const cmdlet = cmdletNamed(words[0]?.text ?? "");
  if (!command || !first || !(cmdlet || /^\w+-\w+$/.test(first.text))) return [];
  const texts = rest.map(({ text }) => text);
  const spellings = [first.text, ...(cmdlet?.aliases ?? [])].map((text) => [{ ...first, text }, ...rest]);
  for (const { command: rule = "" } of policy.denials)
    if (cmdlet && hasParametersOf(rule, cmdlet, texts))
      spellings.push(rule.split(/\s+/).map((text) => ({ ...first, text })));
  return spellings.flatMap((spelling) => {
    const renamed = { ...part, layers: [], command: { ...command, words: spelling } };
    return judgeDenials(renamed, () => segmentOf(part, "ask"), policy);
  });
}

/** The rule `Remove-Item -Recurse` also holds for `ri dist -r`. */
function hasParametersOf(rule: string, cmdlet: Cmdlet, words: readonly string[]): boolean {
  const [name = "", ...wanted] = rule.split(/\s+/);
  if (cmdletNamed(name) !== cmdlet || wanted.length === 0) return false;
  const given = new Set(words.flatMap((word) => parameterIn(word, cmdlet) ?? []));
  return wanted.every((word) => given.has(parameterIn(word, cmdlet) ?? ""));
}

function inPowerShell(finding: Finding): Finding {
  const { hint } = finding;
  return hint ? { ...finding, hint: HINTS.reduce((text, [from, to]) => text.replace(from, to), hint) } : finding;
}
