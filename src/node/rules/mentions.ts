// Guesses what a program without a schema does with each path in its words.

import { INLINE_CODE_FLAG, INTERPRETER, MENTIONING_FLAG, takesFileToUse } from "../../tools/secret-uses.js";
import { basename } from "../platform/path.js";

/** Text in a command that may be a path. */
export interface Mention {
  path: string;
  /** An `operand` may be printed. A `setting` is loaded for the program's own use, and `text` is not opened. */
  role: "operand" | "setting" | "text";
}

const SEPARATORS = /[\s"'`=@:,;()<>|&]+/;
// The core judges a shell's text as commands.
const SHELL = /^(?:(?:ba|z|da|k)?sh|eval|watch|trap)$/;
const INPUT_NAME = /^(?:-{0,2}(?:if|in|input|file|filename|path|source|src)|-[^-].*)$/;

/** The possible paths in a command, and the code that it gives to an interpreter. `input` is its heredoc. */
export function mentionsIn(argv: readonly string[], input?: string): { mentions: Mention[]; code: string[] } {
  const mentions = new Map<string, Mention>();
  const code: string[] = [];
  const add = (path: string, role: Mention["role"]): unknown => path && mentions.set(`${role} ${path}`, { path, role });
  const own = basename(argv[0] ?? "");
  // Another program may run the one that counts: `npx dotenv -e .env`, `docker run image node -e CODE`.
  const programs = new Set([own]);
  let isInterpreted = INTERPRETER.test(own);
  for (const [index, word] of argv.entries()) {
    if (index === 0) continue;
    const flag =
      /^-[^=]+$/.test(argv[index - 1] as string) || argv[index - 1] === "eval" ? (argv[index - 1] as string) : "";
    const isUsing = (name: string): boolean => [...programs].some((program) => takesFileToUse(program, name));
    const [, name = "", value = ""] = /^([\w.-]+)=(.*)$/s.exec(word) ?? [];
    const isCode = isInterpreted && !isUsing(flag) && (INLINE_CODE_FLAG.test(flag) || INLINE_CODE_FLAG.test(name));
    if (isCode && !SHELL.test(own)) code.push(word);
    for (const piece of word.split(SEPARATORS)) add(piece, isCode && !SHELL.test(own) ? "operand" : "text");
    // `http POST url @.env`, `tool "open('.env')"`
    for (const [, path = ""] of SHELL.test(own) ? [] : word.matchAll(/(?:@|\(["'])([^\s"'@;,]+)/g))
      add(path, "operand");

    if (MENTIONING_FLAG.test(name || flag) || (own === "zip" && argv.slice(0, index).includes("-x"))) continue;
    if (name) add(value, INPUT_NAME.test(name) || name === "of" ? "operand" : "setting");
    else add(word, isUsing(flag) || (index === 1 && (own === "source" || own === ".")) ? "setting" : "operand");
    if (programs.size < 16 && word[0] !== "-") programs.add(basename(word));
    isInterpreted ||= INTERPRETER.test(basename(word));
  }
  if (input !== undefined && isInterpreted && !SHELL.test(own)) {
    code.push(input);
    // A whole script has comments and prose, so only a quoted path counts.
    for (const [, path = ""] of input.matchAll(/["'`]([^\s"'`]+)(?=["'`])/g)) add(path, "operand");
  }
  // `node -r dotenv/config -p CODE` and `load_dotenv()` load this file without naming it.
  if (code.length > 0 && [...argv, ...code].some((text) => text.includes("dotenv"))) add(".env", "setting");
  return { mentions: [...mentions.values()], code };
}
