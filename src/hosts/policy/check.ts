// `shell-verdict-hook check`: the guard's answer to one command, and the settings behind it.
import type { Answer } from "../../guard/call.js";
import { suggestionFor } from "../../guard/suggestion.js";
import { applying } from "../../node/config/merge.js";
import { describeIgnored, type Setting, type Settings } from "../../node/config/settings.js";
import { nativePath } from "../../node/platform/index.js";
import { type Printout, secretHider, sessionOf, shownReasons, type Trial, tryCommand } from "./trial.js";

const MEANINGS: Record<Answer["decision"], string> = {
  allow: "it runs without a prompt",
  none: "the agent's own rules decide",
  ask: "a person must approve it",
  deny: "it is blocked",
};

export function check(command: string, trial: Trial, asJson: boolean): Printout {
  const outcome = tryCommand(command, trial);
  const { answer, settings, failure } = outcome;
  const { decision, verdict } = answer;
  const hide = secretHider(trial);
  const shown = hide(command);
  // What stops the command comes before what only keeps it from being approved.
  const rank = ({ code }: { code: string }): number => (["denied", "secret", "loss"].includes(code) ? 0 : 1);
  const reasons = shownReasons(verdict, hide).sort((a, b) => rank(a) - rank(b));
  const reason =
    reasons.map(({ message }) => message).join("\n") ||
    answer.reason ||
    "This only reads, but one of the agent's own rules may cover it, or its settings cannot be read.";
  const entries = (settings && !failure ? settingsBehind(answer, command, trial, settings) : []).map(
    ({ field, value, file }) => ({ field, entry: hidden(value, hide), file: nativePath(file) }),
  );
  const suggestion = suggestionFor([{ kind: "command", command, shell: trial.shell }], outcome, sessionOf(trial));
  const ignored = (settings && describeIgnored(settings)) ?? undefined;
  const status = failure === undefined ? 0 : 1;
  if (asJson)
    return {
      lines: [JSON.stringify({ decision, command: shown, reason, reasons, entries, suggestion, ignored })],
      status,
    };

  const details = reasons.flatMap(({ code, rule, message, hint }) => [
    // The rule of a policy's entry is its pattern, and the entry itself follows below.
    `${message} [${rule && !rule.startsWith("^") ? `${code}: ${rule}` : code}]`,
    ...(hint ? [`  ${hint}`] : []),
  ]);
  const lines = [
    ...(details.length > 0 ? details : reason.split("\n")),
    ...entries.map(({ field, entry, file }) => `Policy entry: ${field} ${JSON.stringify(entry)} in ${file}`),
    ...(entries.length === 0 && !failure ? ["No entry of a policy file decides this."] : []),
    ...(suggestion ? [`Suggested rule: ${JSON.stringify(suggestion)}`] : []),
    ...(ignored ? [ignored] : []),
  ];
  return { lines: [`${decision}: ${MEANINGS[decision]}`, ...lines.map((line) => `  ${line}`)], status };
}

function hidden(value: unknown, hide: (text: string) => string): unknown {
  return value && JSON.parse(JSON.stringify(value), (_, one: unknown) => (typeof one === "string" ? hide(one) : one));
}

/** The settings that the answer needs. They are found by leaving the others out, so every field is covered alike. */
function settingsBehind(answer: Answer, command: string, trial: Trial, settings: Settings): readonly Setting[] {
  const causeOf = ({ decision, verdict }: Answer): string =>
    JSON.stringify([decision, verdict?.reasons.map(({ code, rule }) => [code, rule])]);
  let needed = settings.applied;
  const leaveOut = (group: readonly Setting[]): void => {
    const left = new Set(group);
    const rest = needed.filter((setting) => !left.has(setting));
    const without = tryCommand(command, trial, { ...settings, ...applying(rest, settings.systemFile) });
    if (causeOf(without.answer) === causeOf(answer)) needed = rest;
    // The later half goes first, so that of two equal entries the system's is named.
    else if (group.length > 1)
      for (const half of [group.slice(group.length / 2), group.slice(0, group.length / 2)]) leaveOut(half);
  };
  leaveOut(needed);
  return needed;
}
