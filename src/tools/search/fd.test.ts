import { actions, examples } from "../../../test/support/examples.js";

examples("fd", {
  allow: `
    fd -HI -tf -e ts . src
    fdfind --changed-within 1d
    fd -e ts -x wc -l
    fd -e ts -X grep -n a {}
    fd --no-ignore-parent --no-hidden --newer 1d a`,
  unknownCommand: `
    fd -x ./x
    fd -Hx ./x
    fd -x wc ';' -x ./x`,
  unresolvable: `
    fd -X sort
    fd "$pattern"`,
  write: "fd -x sed -i 1d",
});

actions("actions of fd", {
  "fd foo": "list .",
  "fd foo src": "list src",
});

examples("a name that fd prints may start with a dash", {
  allow: "fd -0 . ./ | xargs -0 sort --",
  unresolvable: "fd -0 . ./ | xargs -0 sort",
});
