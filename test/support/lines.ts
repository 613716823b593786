/** The entries of an indented list, one a line. `⏎` stands for a newline inside an entry. */
export const lines = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
