const repeat =
  (start, unit, end = "") =>
  (length) =>
    start + unit.repeat(Math.floor((length - start.length - end.length) / unit.length)) + end;

/** Commands of each shape, by length. */
export const SHAPES = {
  "many words": repeat("ls", " a"),
  "many quoted words": repeat("ls", " 'a'"),
  "one word": repeat("ls ", "a"),
  "one quoted word": repeat('ls "', "a\\$", '"'),
  "many segments": repeat("ls", ";ls"),
  "many refused segments": repeat("a", ";a"),
  "long pipeline": repeat("ls", "|wc"),
  "long cluster": repeat("ls -", "l"),
  "unknown flags": repeat("git log", " --x"),
  "output flags": repeat("sort", " -oa"),
  variables: repeat("ls", " $a"),
  assignments: repeat("", "a=b ", "ls"),
  substitutions: repeat("ls", " $(ls)"),
  "globs and braces": repeat("ls ", "{[*,"),
  redirects: repeat("ls", " 2>&1"),
  "chain of cd": repeat("", "cd a&&", "ls"),
  "sed script": repeat("sed '", "s/[a]/b/;", "'"),
  "awk program": repeat("awk '{", "print (a/2);", "}'"),
  "find expression": repeat("find .", " -exec ls {} +"),
  "heredoc body": repeat("cat <<E\n", "a $b\n", "E"),
  "many heredocs": repeat("", "cat <<E\nE\n"),
  "unclosed quote": repeat('ls "', "a "),
  "unclosed openers": repeat("ls ", "$("),
  comments: repeat("ls ", "`#`"),
  "path of dots": repeat("rm -r ", "/.", "x"),
  "long destination": (length) => `${repeat("cp", " a")(length / 2)} ${"b".repeat(length / 2 - 1)}`,
  "long backup suffix": (length) => repeat(`sed -i${"b".repeat(length / 2)} p`, " a")(length),
  "nested loops": repeat(`f=a;${"for i in a b;do ".repeat(8)}`, "ls $f;", "done;".repeat(8)),
  "many secrets": repeat("", "KEY=abcd ", "ls"),
};
