import { examples } from "../../../../test/support/examples.js";

examples("find", {
  allow: `
    find
    find -L . src -maxdepth 2 ! \\( -name -delete -o -newermt today \\) -printf '%p'
    find . -depth 1
    find . -exec sed -n 1p {} \\; -exec wc -l {} +
    find . -exec awk 1 {} +
    find . -execdir cat {} \\;`,
  dynamic: 'find ~/src ./* -name "$x"',
  unknownArgument: String.raw`
    find . -frobnicate
    find . -exec cat {}
    find -fstype -f -exec echo . -delete -name \;
    find . -ok cat {} \;`,
  unresolvable: String.raw`
    find "$dir"
    find . -exec uniq {} +
    find . -exec {} \;
    find . -exec sed {} f \;
    find . -execdir sort {} \;
    find . -exec echo "$x" -delete -exec echo \;`,
  opaque: "find . -exec sh -c ls \\;",
  write: `
    find . -name -name -delete
    find . -fprint x
    find . -fprintf x %p
    find . -fls x
    find . -exec cat {} + -delete
    find . -exec echo + \\; -exec rm {} \\;`,
});

examples("a word that ends -exec on BSD alone", {
  allow: ["find . -exec grep ';$' {} +", "find . -exec date -r {} +%s ';'"],
  unknownArgument: ["find . -exec echo ';x' -delete -name ';'", "find . -exec echo {} +x -delete -name ';'"],
});

examples(
  "extraSafe does not allow a hidden action of find",
  {
    allow: "find -exec cat {} +",
    unknownArgument: `
      find . -exec echo ';x' -delete -name ';'
      find . -exec echo a{} + -delete -name ';'
      find -fstype -f -exec echo . -delete -name ';'`,
    write: "find . -rm",
  },
  { extraSafe: [/^(?:find|g?awk) /] },
);
