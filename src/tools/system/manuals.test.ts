import { actions, examples } from "../../../test/support/examples.js";

examples("manual viewers", {
  allow: `
    man 3 printf
    man -k socket
    info coreutils ls
    apropos socket
    whatis ls`,
  unknownArgument: `
    man -P ./script ls
    man -Hfirefox ls
    man ./page.1
    info ./page.info.gz`,
  environment: "MANOPT=x man ls",
  write: "info -o out ls",
});

actions("what manual viewers can read and print", {
  "info notes": "open notes",
});

examples("flags that the man of macOS reads a second time", {
  allow: "man -k -- socket",
  unknownArgument: `man -k -- -s "';touch x;'" socket`,
});
