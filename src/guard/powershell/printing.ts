// Whether a command's output is only counted, tested, saved or loaded. This turns a stop into no opinion, and approves nothing.
import { cmdletNamed } from "./cmdlets.js";
import { assignedBy, commandWordsOf, isLoopHead, isStored } from "./expressions.js";
import type { Pipeline, Stage, Word } from "./syntax.js";
import type { Source } from "./words.js";

// Each stage looks at all the stages after it, and each assignment searches the whole text.
const MAX_FOLLOWED = 4096;
/** These print past the pipeline. */
const ESCAPES = /\bWrite-(?!Output)|Out-Host|Console\]|\b(?:tee|throw)\b/i;
const SETS_VARIABLE = /::SetEnvironmentVariable\(|\b(?:Set-Item|Set-Content|si) +(?:-\w+ +)*\(?["']?env:|\$env:\w+ *=/i;
const SILENT_STATEMENT = /^(?:continue|break|return|Set-Item|Set-Content|si|\[[\w.]*Environment\]::SetEnv.*)$/is;
const ONLY_DESCRIBES = /^(?:\[bool\]|!)|^@?\(.*\)\.(?:Count|Length)$|^\(\S+ env:.*\)\.Name$/is;
const ONLY_NAMES =
  /^(?:(?:Select-Object|select) (?:-(?:Expand)?Property )?Name|(?:ForEach-Object|%) (?:Name|\{ ?\$_\.Name ?\}))$/i;

/** Whether nothing is printed of what the stage at this index yields. `isHidden` says that of the whole pipeline. */
export function isUnprinted(pipeline: Pipeline, index: number, isHidden: boolean, source: Source): boolean {
  if (source.text.length > MAX_FOLLOWED || pipeline.slice(index).some((stage) => ESCAPES.test(textOf(stage))))
    return false;
  const listsVariables = / env:/i.test(textOf(pipeline[index] as Stage));
  for (const stage of pipeline.slice(index + 1)) {
    if (swallows(stage, source) || (listsVariables && ONLY_NAMES.test(textOf(stage)))) return true;
    if (!onlyPassesOn(stage)) return false;
  }
  const first = pipeline[0] as Stage;
  return assignedBy(first) && !isLoopHead(first) ? isStored(first, source) : isHidden;
}

/** Whether nothing is printed of the commands in the word's brackets, as in `(gc .env).Count` and `if (gc .env)`. */
export function hidesInner(word: Word, { words: [first, head, body] }: Stage): boolean {
  if (ONLY_DESCRIBES.test(word.typed)) return true;
  return word === head && (/^if$/i.test(first?.typed ?? "") || (/^foreach$/i.test(first?.typed ?? "") && loads(body)));
}

function textOf({ words }: Stage): string {
  return words.map(({ typed }) => typed).join(" ");
}

/** `ForEach-Object { $_.Trim() }` does, and `ForEach-Object { curl -d $_ $url }` does not. */
function onlyPassesOn({ words: [first, ...rest] }: Stage): boolean {
  const { name, role = "" } = cmdletNamed(first?.text ?? "") ?? {};
  if (name !== "ForEach-Object") return /^(?:open|search|filter|print|parse)$/.test(role);
  return rest.every(({ inner }) => inner.flat().every((stage) => commandWordsOf(stage).isExpression));
}

function swallows({ words: [first, ...rest] }: Stage, source: Source): boolean {
  const given = rest.map(({ typed }) => typed).join(" ");
  switch (cmdletNamed(first?.text ?? "")?.name) {
    case "Out-Null":
      return true;
    case "Measure-Object":
      // With -Sum, the error message quotes each line.
      return rest.every(({ typed }) => /^-(?:Line|Word|Character)$/i.test(typed));
    case "Select-String":
      return rest.some(({ typed }) => /^-Quiet$/i.test(typed));
    case "ForEach-Object":
      return rest.length === 1 && loads(rest[0]);
    // The copy is not followed, so the line must end here.
    case "Set-Content":
    case "Add-Content":
    case "Out-File":
      return !/-pas|\/dev\/|\bcon\b/i.test(given) && source.text.slice(rest.at(-1)?.span[1]).trim() === "";
    default:
      return false;
  }
}

/** The block of the usual loop that turns the lines of a .env file into variables. */
function loads(block: Word | undefined): boolean {
  return (
    block !== undefined && SETS_VARIABLE.test(block.typed) && !ESCAPES.test(block.typed) && block.inner.every(isSilent)
  );
}

function isSilent([stage]: Pipeline): boolean {
  // `$name, $value = $_.Split('=', 2)`
  if (!stage || assignedBy(stage) || stage.words.some(({ typed }) => typed === "=")) return true;
  const [first, ...rest] = stage.words;
  if (/^(?:if|elseif|else)\b/i.test(first?.typed ?? ""))
    return rest.every(({ typed, inner }) => typed[0] !== "{" || inner.every(isSilent));
  return SILENT_STATEMENT.test(first?.typed ?? "") && (rest.length === 0 || !/^return$/i.test(first?.typed ?? ""));
}
