// Secrets that only their command marks: a short flag's value, a setting's value, or standard input.
import { precompiled } from "../../model/precompiled.js";
import type { Span } from "../../model/span.js";
import { SECRET_FLAGS } from "../../tools/secret-flags.js";
import { holdsSecret } from "../mask.js";
import { commandsOf, type Word } from "./words.js";

const PORT_MAPPING = /^\d{1,5}:\d{1,5}$/;
const PLAIN_FLAG = /^--?[a-z-]*$/;
const SETS_A_NAME = /^(?:set|setx|setenv|config|configure|--arg|--argjson)$/;
const ONLY_LOOKS = /^(?:get|describe)$/;
const NAMED_PLACE = /(?<![\w.-])([\w.-]+)[ "':=>]{1,8}%s/g;
const READS_A_SECRET =
  /(?:pass\w{0,6}|token|secret|key)-(?:(?:from-)?stdin|fd|file[= ](?:-|\/dev\/stdin) )|--with-(?:token|api-key)|(?<![^ ])(?:(?:ch|ht|smb)?passwd|kinit|login -|-pass(?:in)? stdin) |\bsudo (?:-[\w-]{1,20} (?:\w{1,32} )?){0,3}(?:-[a-z]{0,3}S|--stdin)|\/(?:ch|ht|smb)passwd |\/passwd -|\bsecrets? (?:set|put|create|versions add) /;

/** The secrets among the words of a line's pipelines. */
export function secretsInCommands(pipelines: readonly Word[][]): Span[] {
  const commands = pipelines.flatMap(commandsOf);
  const input = secretInput(pipelines);
  const words = [...input, ...commands.flatMap(settingValues), ...commands.flatMap(formattedValues)];
  return [...commands.flatMap(flagValues), ...words.map(({ span }) => span), ...assignedTo(input, pipelines.flat())];
}

/** `P=SECRET; echo "$P" | docker login --password-stdin` */
function assignedTo(secrets: readonly Word[], words: readonly Word[]): Span[] {
  const names = new Set(secrets.map(({ text }) => /^\$\{?(\w+)/.exec(text)?.[1]));
  return words.flatMap(({ text, span: [start, end] }): Span[] => {
    const name = /^(\w+)=./.exec(text)?.[1];
    return name && names.has(name) ? [[start + name.length + 1, end]] : [];
  });
}

/** `printf 'login %s password %s' me SECRET` */
function formattedValues(words: readonly Word[]): Word[] {
  const format = words.findIndex((word) => programOf(word) === "printf") + 1;
  const places = format > 0 ? (words[format]?.text.matchAll(NAMED_PLACE) ?? []) : [];
  if (![...places].some(([, name = ""]) => holdsSecret(name))) return [];
  return words.slice(format + 1).filter(({ gap }) => !/[<>]/.test(gap));
}

function programOf({ text }: Word): string {
  return text.slice(text.lastIndexOf("/") + 1);
}

/** `mysql -pSECRET` */
function flagValues(words: readonly Word[]): Span[] {
  const spans: Span[] = [];
  const flags = new Set<RegExp>();
  for (const [index, word] of words.entries()) {
    for (const flag of flags) {
      const length = flag.exec(word.text)?.[0].length;
      if (length === undefined) continue;
      const next = words[index + 1];
      if (length < word.text.length) spans.push([word.span[0] + length, word.span[1]]);
      else if (next && !PLAIN_FLAG.test(next.text) && !PORT_MAPPING.test(next.text)) spans.push(next.span);
    }
    // `kubectl get secret -o jsonpath=…` shows what was read.
    if (ONLY_LOOKS.test(words[index - 1]?.text ?? "") && word.text.startsWith("secret")) continue;
    const program = programOf(word);
    for (const [command, flag] of SECRET_FLAGS) if (command.test(program)) flags.add(flag);
  }
  return spans;
}

/** `git config --global github.token SECRET` */
function settingValues(words: readonly Word[]): Word[] {
  const verb = words.findIndex(({ text }) => SETS_A_NAME.test(text));
  if (verb < 0) return [];
  const rest = words.slice(verb).filter(({ text }) => !/^(?:--|--body|-b)$/.test(text));
  const isName = (text = ""): boolean => /^(?!-|[gs]et-)[\w./:@-]+$/.test(text) && holdsSecret(text);
  const isRedirect = ({ text, gap }: Word, next?: Word): boolean =>
    /[<>]/.test(gap) || (/^\d$/.test(text) && /^[<>]/.test(next?.gap ?? ""));
  return rest.filter(
    (word, index) => isName(rest[index - 1]?.text) && !PLAIN_FLAG.test(word.text) && !isRedirect(word, rest[index + 1]),
  );
}

/** `echo SECRET | docker login --password-stdin`, and the same from a here-string or heredoc. */
function secretInput(pipelines: readonly Word[][]): Word[] {
  const secrets: Word[] = [];
  let delimiter: string | undefined;
  for (const pipeline of pipelines) {
    if (delimiter !== undefined) {
      if (pipeline[0]?.text === delimiter) delimiter = undefined;
      else for (const word of pipeline) secrets.push(word);
    } else if (precompiled(READS_A_SECRET).test(pipeline.map(({ text }) => `${text} `).join(""))) {
      for (const word of commandsOf(pipeline).flatMap(suppliedText)) secrets.push(word);
      const opener = pipeline.findIndex(({ gap }) => /(?<!<)<<(?!<)/.test(gap));
      if (opener >= 0) delimiter = pipeline[opener]?.text.replace(/^-/, "") || pipeline[opener + 1]?.text;
    }
  }
  return secrets;
}

/** The words that a command prints or gets as a here-string, without echo's flags and a bare format. */
function suppliedText(words: readonly Word[]): Word[] {
  const printer = words.findIndex((word) => /^(?:echo|printf|print|yes)$/.test(programOf(word)));
  return words.filter(
    ({ text, gap }, index) =>
      gap.includes("<<<") || (printer >= 0 && index > printer && !/^(?:-[neEr-]{1,3}|%[sb]\\?n?|\})$/.test(text)),
  );
}
