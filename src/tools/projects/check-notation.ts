export const CHECK_ROLES: Readonly<Record<string, string>> = {
  // tsc, mypy and ruff take further arguments from @file. A Haskell program takes its runtime's flags after +RTS.
  VALUE: "{@*,+RTS}:unknown | WORD",
  SOURCE: "VALUE & TREE",
  OWN: "{/*,~*,*..*,*:*,*$*}:unknown | VALUE",
  // The file must be named like a config file: with `--config /dev/stdin`, the command could supply any settings.
  SETTINGS: "OWN & {*.json,*.jsonc,*.toml,*.yml,*.yaml,*.ini,*.cfg,*.*rc,*pylintrc,*.flake8} & CONFIG & FILE",
  // `eslint -c scripts/deploy.js` would run that script.
  SCRIPTED: `SETTINGS | OWN & CONFIG & FILE & {*.config.js,*.config.cjs,*.config.mjs,*.config.ts,*.config.mts,*.config.cts,
    *lintrc.js,*lintrc.cjs,*lintrc.mjs,*prettierrc.js,*prettierrc.cjs,*prettierrc.mjs}`,
};

/** The reason for refusing a flag that names a plugin, parser or formatter. */
export const LOADS_CODE = "loads code that the command names";

/** The reason for refusing a flag that names a report, a cache or a build's output. */
export const WRITES_OUTPUT = "writes its output to a path that the command names";

/** The reason for refusing a flag that watches files or serves requests. */
export const KEEPS_RUNNING = "keeps running until it is stopped";
