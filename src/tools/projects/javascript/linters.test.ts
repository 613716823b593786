import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("checks without allowChecks", {
  unknownCommand: `
    eslint src
    prettier --check .`,
  unknownArgument: "biome check",
  write: "eslint --fix src",
});

examples(
  "JavaScript linters with allowChecks",
  {
    allow: `
      eslint . --max-warnings 0 --ext .ts,.tsx -f json
      eslint -c config/eslint.config.mjs --cache --fix-dry-run 'src/**/*.ts'
      eslint --print-config src/a.ts
      eslint --rule 'max-len: [2, 100]' --rule 'import/no-cycle: error' src
      oxlint -D correctness --deny-warnings src
      biome check src --max-diagnostics=none --reporter=summary
      biome ci --changed --since=main
      biome format .
      prettier --check . --ignore-path .gitignore
      prettier -l --config .prettierrc.json src
      prettier --parser json a.txt
      stylelint 'src/**/*.css' -f compact
      markdownlint docs --disable MD013 MD033`,
    unknownArgument: `
      eslint -o report.txt src
      eslint --cache-location src/a.ts
      eslint -f ./formatter.js
      eslint --plugin other
      eslint --rule 'prettier/prettier: [2, {plugins: ["./x.js"]}]' src
      eslint --rule '"prettier\\u002fprettier": [2, {plugins: ["x"]}]' src
      eslint --stdin <<< '/* eslint prettier/prettier: [2, {plugins: ["./x.js"]}] */'
      eslint -c scripts/deploy.js
      eslint -c /tmp/eslint.config.js
      eslint -c ../eslint.config.js
      eslint --init
      oxlint --init
      biome check --reporter-file=out
      biome check --since=--output=out
      biome migrate
      prettier --plugin ./x.js --check .
      prettier --parser ./x.js a.txt
      prettier --config /dev/stdin a.js
      stylelint --custom-formatter ./x.js a.css
      markdownlint -r ./x.js docs`,
    write: `
      eslint src --fix
      eslint --suppress-all
      oxlint --fix-suggestions
      biome check --write
      biome lint --suppress
      biome format --fix
      prettier --check --write .
      prettier -lw .
      stylelint --fix=lax a.css
      markdownlint -f docs`,
  },
  CHECKS,
);

actions(
  "what JavaScript linters can read and print",
  {
    "eslint -c a.config.js --ignore-pattern b c": "load eslint ., load eslint a.config.js, open a.config.js, walk c",
    "prettier --check 'src/*/*.{js,css}'": "load prettier ., walk src/*/*.{js,css}, walk src/",
    "prettier --check '{.,a}./*'": "load prettier ., walk {.,a}./*, open ?",
  },
  CHECKS,
);
