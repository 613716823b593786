import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("node and deno", {
  allow: `
    node --version
    node -v
    node -h
    deno -V
    deno add --help
    node --check a.js`,
  unknownCommand: `
    node
    node app.js --version
    node -e 1
    node a.js --check`,
  unknownArgument: `
    deno info
    deno run main.ts
    deno rm --help
    node --check -r ./x.js a.js
    node --check inspect`,
  environment: "NODE_V8_COVERAGE=out node -v",
  write: "deno install",
});

examples("checks without allowChecks", {
  unknownArgument: "deno lint",
});

examples(
  "node and deno with allowChecks",
  {
    allow: "deno fmt --help",
    network: `
      deno check main.ts
      deno lint --json
      deno fmt --check`,
    unknownArgument: "deno check https://example.com/a.ts",
    write: `
      deno lint --fix
      deno fmt`,
  },
  CHECKS,
);

actions(
  "what node and deno can read and print",
  {
    "node --check a.js": "open a.js",
  },
  CHECKS,
);
