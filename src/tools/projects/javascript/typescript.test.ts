import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("checks without allowChecks", {
  unknownCommand: `
    tsc --noEmit
    node_modules/.bin/tsc --version`,
});

examples(
  "TypeScript",
  {
    allow: `
      tsc --noEmit
      tsc -p packages/web --noEmit --pretty false --skipLibCheck
      tsc --noEmit --incremental false -p /srv/app/tsconfig.json
      tsc src/a.ts --noEmit true --target es2022 --strict src/b.ts
      tsc --showConfig
      tsc --listFilesOnly
      vue-tsc --noEmit
      tsgo --noEmit
      NODE_OPTIONS=--max-old-space-size=8192 tsc --noEmit
      ./node_modules/.bin/tsc --noEmit`,
    dynamic: "tsc --noEmit src/*.ts",
    unknownCommand: `
      tsc
      tsc -p tsconfig.json
      tsc --target --noEmit
      tsc -p --noEmit
      ../other/node_modules/.bin/tsc --noEmit`,
    unknownArgument: `
      tsc --noEmit false
      tsc --noEmit --noEmit null
      tsc --showConfig false
      tsc --noEmit=false
      tsc --noEmit @flags.txt
      tsc --noEmit --pretty @flags.txt
      tsc --noEmit --generateTrace out
      tsc --noEmit --incremental --tsBuildInfoFile src/a.ts
      tsc --noEmit -tsBuildInfoFile src/a.ts
      tsc --noEmit --watch
      tsc --build --noEmit
      tsc --noEmit -p /dev/stdin
      cd /dev/fd && tsc --noEmit -p 0
      tsc --noEmit -project /dev/stdin`,
    unresolvable: `
      tsc --noEmit f*
      tsc --noEmit "$file"`,
    environment: "NODE_OPTIONS=--require=x tsc --noEmit",
  },
  CHECKS,
);

actions(
  "what tsc can read and print",
  {
    "tsc --noEmit -p web": "load typescript ., load typescript web, open web, walk .",
  },
  CHECKS,
);
