// Finds the command in a statement that is outside the subset, such as `$text = Get-Content .env`.
import type { Stage, Word } from "./syntax.js";
import type { Source } from "./words.js";

const KEYWORDS = `begin break catch class clean configuration continue data define do dynamicparam else elseif end enum exit
  filter finally for foreach from function if parallel param process sequence switch trap try until using var while workflow`;
const KEYWORD = new RegExp(`^(?:${KEYWORDS.replace(/\s+/g, "|")})$`, "i");
const BEFORE_COMMAND = /^(?:return|throw|in|\.|[+-]?=)$/i;
const ASSIGNED = /^(?:\[[\w.[\]]+\])?\$[\w:]+\+?=/;

/** The .NET methods that do what a cmdlet does with its first argument. */
const METHODS: readonly (readonly [RegExp, (argument: string) => string[]])[] = [
  [/File\]::(?:Read\w+|OpenText|OpenRead)\(|StreamReader(?:\]::new)?\(/i, (path) => ["Get-Content", path]],
  [/File\]::(?:Write\w+|Append\w+|Create\w*)\(/i, (path) => ["New-Item", path]],
  [/(?:File|Directory)\]::Delete\(/i, (path) => ["Remove-Item", "-Recurse", path]],
  [/::GetEnvironmentVariables\(/i, () => ["Get-Item", "Env:"]],
  [/::GetEnvironmentVariable\(/i, (name) => ["Get-Item", `Env:${name}`]],
];

/** The words of the stage's command, or those of an expression whose value may be printed. */
export function commandWordsOf(stage: Stage): { words: readonly Word[]; isExpression: boolean } {
  const words = withoutAssignment(stage.words);
  const [first] = words;
  const startsCommand = first?.isBare && /^[^$([{@!\d-]/.test(first.text) && !first.isComputed;
  // After a pipe, `foreach` is an alias of ForEach-Object, and is as unknown either way.
  if (first && (startsCommand || stage.isCalled || stage.words[0]?.text === ".") && !KEYWORD.test(first.text))
    return { words, isExpression: false };
  for (const word of words) {
    const head = word.typed.slice(0, word.typed.indexOf("(") + 1);
    const [, cmdletFor] = METHODS.find(([pattern]) => pattern.test(head)) ?? [];
    const argument = word.inner[0]?.[0]?.words[0] ?? word;
    const texts = cmdletFor?.(argument.text);
    const made = (text: string): Word =>
      text === argument.text ? argument : { ...word, text, isComputed: false, variables: [] };
    if (texts) return { words: texts.map(made), isExpression: false };
  }
  return { words, isExpression: true };
}

/** The variable that gets the pipeline's output, in lower case, as in `$text = gc a` and `$line in gc a`. */
export function assignedBy({ words: [first, second] }: Stage): string | undefined {
  const text = `${first?.typed} ${second?.typed}`;
  return /^(?:\[[\w.[\]]+\])?\$([\w:]+)(?: ?\+?=| in$)/i.exec(text)?.[1]?.toLowerCase();
}

export function isLoopHead({ words }: Stage): boolean {
  return words[1]?.typed.toLowerCase() === "in";
}

/** Whether the stage fills a variable that the line does not go on to show, as in `$env:TOKEN = $env:KEY; npm test`. */
export function isStored(stage: Stage, { text }: Source): boolean {
  const name = assignedBy(stage);
  // In parentheses, an assignment yields its value.
  if (!name || text[(stage.words[0] as Word).span[0] - 1] === "(") return false;
  const isShown = name.startsWith("env:") && /\benv:(?!\w)/i.test(text);
  const mentions = new RegExp(
    `(?<!(?:-Headers|Bearer) +)${name.startsWith("env:") ? name : `\\$\\{?${name}`}\\b`,
    "gi",
  );
  return !isShown && text.match(mentions)?.length === 1;
}

function withoutAssignment(words: readonly Word[]): readonly Word[] {
  const [first, ...rest] = words;
  if (!first) return words;
  const isVariable = /^[$[]/.test(first.typed);
  const at = words.findIndex(
    ({ typed }, index) => index < 2 && (index === 0 || isVariable) && BEFORE_COMMAND.test(typed),
  );
  const [joined] = (isVariable && ASSIGNED.exec(first.typed)) || [];
  if (at < 0 && !joined) return words;
  const value = first.text.slice(joined?.length);
  const after = joined
    ? [
        {
          ...first,
          text: value,
          isBare: !/['"]/.test(first.typed[joined.length] ?? ""),
          isComputed: /[$({]/.test(value),
          variables: first.variables.slice(1),
        },
        ...rest,
      ]
    : words.slice(at + 1);
  return after.filter(({ text }) => text !== "");
}
