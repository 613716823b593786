import { actions, examples } from "../../../test/support/examples.js";

examples("diffutils", {
  allow: `
    diff -ruN -x dist a b
    cmp -s a b
    diff --minimal --from-file=a b c`,
  dynamic: 'diff "$a" "$b"',
});

actions("actions of diffutils", {
  "diff -r -X skip a b": "open skip, walk a, walk b",
});

examples("sdiff", {
  allow: "sdiff -s -w 200 a b",
  unknownArgument: "sdiff --diff-program=./x a b",
  write: "sdiff -o out a b",
});
