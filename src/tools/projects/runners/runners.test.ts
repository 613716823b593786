import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("runners without allowChecks", {
  unknownCommand: `
    npx tsc --noEmit
    bunx biome check
    uvx ruff check`,
  unknownArgument: `
    pnpm exec tsc --noEmit
    npm exec -- tsc --noEmit
    uv run ruff check
    poetry run yamllint .`,
  write: "npx prettier --write .",
});

examples(
  "runners for npm's packages",
  {
    allow: `
      pnpm exec tsc --noEmit
      pnpm --filter web exec eslint src
      pnpm -C web exec prettier --check .
      npx --offline tsc --noEmit
      npm exec --offline -- tsc --noEmit`,
    network: `
      npx tsc --noEmit
      npx -y prettier@3 --check .
      npx --no-install eslint@latest .
      npx -- @biomejs/biome check src
      npx vitest --version
      bunx --bun biome lint
      bun x tsc --noEmit
      pnpm dlx oxlint
      npm exec --no -- tsc --noEmit
      npm x tsc -- --noEmit
      npm exec eslint src
      timeout 60 npx pyright`,
    unknownCommand: `
      npx tsc
      npx vitest run
      npx some-package
      npx ls
      npx ruff check
      npx ./tsc --noEmit
      npx @other/biome check
      npx prettier@npm:other --check .
      npx prettier@user/repo --check .
      pnpm exec @biomejs/biome check
      @biomejs/biome check`,
    unknownArgument: `
      npx
      npx -p other tsc --noEmit
      npx -c 'touch marker' tsc --noEmit
      npx --no tsc --noEmit
      npx -qy tsc --noEmit
      npm exec -which eslint -- other
      npx --registry=https://example.com tsc --noEmit
      bunx -p other tsc --noEmit
      npm exec tsc --noEmit
      npm exec eslint -c a.config.js -- src
      pnpm exec -c tsc --noEmit
      pnpm --filter '[--output=out]' exec tsc --noEmit
      pnpm tsc --noEmit
      yarn tsc --noEmit
      bun run tsc --noEmit
      npm run lint`,
    unresolvable: 'npx "$tool" --noEmit',
    write: `
      npx eslint --fix src
      npx @biomejs/biome@2 check --write
      npm exec prettier -- --write .
      pnpm exec prettier -w .`,
  },
  CHECKS,
);

examples(
  "runners for Python's packages",
  {
    allow: `
      uv run --offline --no-sync ruff check .
      poetry run black --check .
      poetry run -- mypy src`,
    network: `
      uv run ruff format --check .
      uv run --project api mypy --local-partial-types api
      uv run --frozen --group lint mypy --strict src
      uv --directory api run python -m mypy .
      uvx ruff@latest check
      uv tool run black --diff .`,
    unknownCommand: `
      uv run pytest
      uv run main.py
      uv run --project api main.py
      uv run tsc --noEmit
      uv run ruff@latest check
      poetry run pytest`,
    unknownArgument: `
      uv run --with other ruff check .
      uv run --python ./x ruff check .
      uv run --env-file vars ruff check .
      uv run --script ruff check
      uvx --from other ruff check
      poetry run black --check -C src -- a.py`,
    write: `
      uv run ruff format .
      poetry run black .`,
  },
  CHECKS,
);

examples(
  "a tool from extraTools",
  {
    allow: `
      pnpm exec knip --production
      node_modules/.bin/knip`,
    network: "npx knip",
    unknownArgument: "npx knip --fix",
  },
  { ...CHECKS, extraTools: { knip: { flags: "--production" } } },
);

examples(
  "builds and tests that extraSafe allows",
  {
    allow: `
      npx vitest run --coverage
      uv run --with pytest-cov pytest -x
      uv run pytest -k slow
      tsc
      tsc --noEmit
      cargo build --release
      cargo check
      eslint -o report.txt src`,
    // By default tsc writes files, so a pattern does not clear a flag that its schema does not list.
    unknownArgument: "tsc -b --outDir dist",
    write: "eslint --fix src",
  },
  { extraSafe: [/^npx vitest/, /^uv run .*pytest/, /^tsc/, /^cargo (?:build|check)/, /^eslint/] },
);

examples("an unlisted flag that allowCommand allows", { allow: "tsc -b --outDir dist" }, { allowCommand: () => true });

actions(
  "where a runner's tool reads",
  {
    "npx prettier a.json": "load npm ., network, load packages ., load prettier ., walk a.json",
    "pnpm -C web exec biome ci": "load pnpm . in web, load packages . in web, load biome . in web, walk . in web",
    "pnpm -r exec biome ci": "load pnpm ., load packages ., load biome ., walk .",
    "pnpm -r exec biome ci ..": "load pnpm ., load packages . in ?, load biome . in ?, walk .. in ?",
  },
  CHECKS,
);
