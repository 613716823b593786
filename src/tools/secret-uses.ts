// How programs take a secret file without printing it. Most of them have no schema, so this goes by names.

const USING_FLAG =
  /^--?(?:[\w-]+-)?(?:env-?(?:file[\w-]*|path)|dotenv[\w-]*|key(?:-?file|store)?|(?:ca)?cert|identity(?:-file)?|kubeconfig|credentials?(?:-file)?|pass(?:word)?-file|var-file|secrets?(?:-file)?)$|^--env$/;

const OWN_FLAGS: readonly (readonly [program: RegExp, flag: RegExp])[] = [
  [/^(?:dotenvx?|dotenv-cli|godotenv|env-cmd|foreman|honcho|overmind)$/, /^(?:-[ef]|--file)$/],
  [/^(?:ssh|scp|sftp|ssh-copy-id)$/, /^-i$/],
];

/** Whether the flag's value is a file of variables or a key, which the program loads for its own use. */
export function takesFileToUse(program: string, flag: string): boolean {
  return USING_FLAG.test(flag) || OWN_FLAGS.some(([name, own]) => name.test(program) && own.test(flag));
}

/** A flag whose value only names files to leave out, or is text for people. */
export const MENTIONING_FLAG: RegExp =
  /^--?(?:exclude(?:-dir|s)?|ignore(?:-pattern|-dir)?|skip(?:-files?)?|filter|watch|message|title|body|grep|test-?name-?pattern)$/i;

export const INTERPRETER: RegExp =
  /^(?:node(?:js)?|bun|deno|tsx|ts-node|python[\d.]*|ruby|perl|php|lua|Rscript|pwsh|(?:ba|z|da|k)?sh|fish)$/;

export const INLINE_CODE_FLAG: RegExp = /^(?:-[a-zA-Z]{0,3}[ecpEr]|--(?:eval|print|command)|eval)$/;
