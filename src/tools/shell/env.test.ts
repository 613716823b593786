import { actions, examples } from "../../../test/support/examples.js";

examples("env", {
  allow: `
    env
    env -i -u FOO BAR=1 pwd
    env - pwd
    env -C src pwd
    /usr/bin/env /bin/pwd`,
  unknownCommand: "env -u pwd frobnicate",
  unknownArgument: "env -P . pwd",
  unresolvable: "env A=1 $rest",
  environment: "env PATH=. pwd",
  opaque: "env -S pwd",
});

actions("actions of env", {
  env: "reveal environment",
  "env -i": "",
  "env -u HOME pwd": "",
});

examples("a command that is run without HOME", {
  allow: `
    env -i git status
    env -i nice sort f
    env -u HOME find . -name a
    env -u LANG exiftool a.jpg`,
  environment: `
    env -i exiftool a.jpg
    env - exiftool a.jpg
    env -u HOME kubectl get pods
    env --unset=HOME gh pr list
    env -u "A$name" exiftool a.jpg
    env -i nice exiftool a.jpg
    env -i find . -exec exiftool a.jpg ';'`,
});
