import { actions, examples } from "../../../test/support/examples.js";

examples("xargs", {
  allow: `
    xargs
    xargs -0 -r -n1 -P4 echo
    xargs -I{} sed -n 1p ./{}
    xargs -I % echo %
    xargs sed -n 1p --`,
  unresolvable: `
    xargs sed -n 1p
    xargs -I{} sed -n 1p {}
    xargs -I{} sed -n {}p f
    xargs -Ip sed -n p f
    xargs -I{} -L1 sed -n 1p ./{}
    xargs -I{} {}
    xargs -I "$marker" echo
    xargs -I-- env -- pwd
    xargs -I-- sort -- f
    xargs -I- env - pwd
    xargs env
    xargs timeout 5
    xargs xargs
    xargs find .`,
  unknownArgument: `
    xargs -J % echo
    xargs --process-slot-var=PATH pwd`,
  opaque: "xargs sh -c pwd",
  write: "xargs sed -i 1d",
});

actions("actions of xargs", {
  "xargs -a list.txt": "open list.txt",
});

examples("a marker that xargs may leave in place", {
  allow: `
    find . -print0 | xargs -0 -I{} -n1 sort {}
    find . -print0 | xargs -0 -I FILE sort FILE`,
  unresolvable: `
    find . -print0 | xargs -0 -I -oout -n2 sort -oout
    find . -print0 | xargs -0 -I -oout sort -oout -oout -oout -oout -oout -oout`,
});
