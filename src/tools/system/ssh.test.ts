import { actions, examples } from "../../../test/support/examples.js";

examples("SSH tools", {
  allow: `
    ssh -V
    ssh-keygen -lf key.pub
    ssh-keygen -F example.com
    ssh-add -l`,
  unknownCommand: `
    ssh server ls
    ssh-keygen -f key`,
  unknownArgument: `
    ssh-add -l key
    ssh-keygen -l -D ./evil.so`,
  write: `
    ssh-keygen -F example.com -H
    ssh-keygen -R example.com
    ssh-add
    ssh-add -lD`,
});

actions("what SSH tools can read and print", {
  "ssh-keygen -lf key": "open key",
});
