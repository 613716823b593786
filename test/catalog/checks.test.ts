import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { actions, examples, LENIENT } from "../support/examples.js";

const CHECKS = { allowChecks: true };

examples("checks without their option", {
  allow: "go mod edit -json\ngo mod edit -fmt -print",
  unknownCommand: `
    tsc --noEmit
    eslint src
    prettier --check .
    mypy src
    black --check .
    rustfmt --check src/lib.rs
    staticcheck ./...
    pylint --version
    flake8 --version
    ruby -c a.rb
    node_modules/.bin/tsc --version
    .venv/bin/yamllint .`,
  unknownArgument: `
    biome check
    ruff check .
    cargo fmt --check
    cargo +nightly check --help
    golangci-lint run
    deno lint`,
  write: `
    eslint --fix src
    black .
    cargo fmt`,
});

examples("a checker that rewrites its baseline", { unknownCommand: "basedpyright src" }, CHECKS);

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

examples(
  "linters and formatters from npm",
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
      markdownlint docs --disable MD013 MD033
      deno fmt --help`,
    network: `
      deno check main.ts
      deno lint --json
      deno fmt --check`,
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
      markdownlint -r ./x.js docs
      deno check https://example.com/a.ts`,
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
      markdownlint -f docs
      deno lint --fix
      deno fmt`,
  },
  CHECKS,
);

examples(
  "checks for Python",
  {
    allow: `
      ruff check
      ruff check --no-cache --no-fix --select E,F --output-format concise src
      ruff --config pyproject.toml check --statistics .
      ruff check --fix --diff .
      ruff format --check --diff .
      ruff rule F401
      mypy --strict -p app --cache-dir=/dev/null --config-file mypy.ini
      pyright -p . --outputjson
      ty check src
      .venv/bin/black --check -l 100 src
      black -c 'x=1'
      isort --check-only --diff --profile black .
      flake8 --max-line-length=100 --config .flake8 src
      pycodestyle --first src
      pyflakes src
      pylint -rn -d C,R --rcfile .pylintrc -f json app
      python3 -m mypy src
      python -m ruff check .`,
    unknownArgument: `
      ruff check --config 'fix = true' .
      ruff check --config fix=true#.toml .
      ruff check --config /dev/stdin .
      ruff check -o out.txt
      ruff check @flags.txt
      ruff check --select @flags.txt
      ruff server
      mypy --junit-xml out.xml src
      mypy --cache-dir src
      mypy --python-executable ./x src
      mypy --install-types
      mypy @flags.txt
      pyright --createstub requests
      pyright --pythonpath ./x
      flake8 --output-file out
      pylint --init-hook 'import os' app
      pylint -- --init-hook=x app
      pylint -f json:out.json app
      pylint --load-plugins x app`,
    environment: `
      RUFF_OUTPUT_FILE=out ruff check
      MYPY_CACHE_DIR=src mypy .`,
    write: `
      ruff check --fix
      ruff check --fix-only
      ruff check --add-noqa --diff .
      ruff format .
      ruff format --exclude --check
      ty check --add-ignore
      black src
      black -- --check src
      isort .
      isort . --profile --check
      python -m black src`,
  },
  CHECKS,
);

examples(
  "checks for Rust",
  {
    allow: `
      cargo check --offline --workspace --all-targets
      cargo clippy --frozen -p core -- -D warnings -Aclippy::all
      cargo fmt --check
      cargo fmt --all -- --check
      cargo tree --offline -i serde -e features
      rustfmt --check --edition 2021 src/lib.rs
      rustfmt --emit stdout src/lib.rs`,
    network: `
      cargo check --manifest-path crates/a/Cargo.toml
      cargo c -q
      cargo clippy --all-features -- --deny warnings
      cargo +nightly fmt --check
      cargo tree -d
      cargo info serde
      cargo metadata --format-version 1`,
    unknownArgument: `
      cargo build
      cargo test
      cargo check --config build.rustc=other
      cargo check --target-dir src
      cargo check --target x.json
      cargo check --manifest-path /tmp/x/Cargo.toml
      cargo +./toolchain check
      cargo clippy -- -Clinker=other
      cargo clippy -- -Dx__CLIPPY_HACKERY__-oout
      cargo clippy -- @flags.txt
      cargo fmt --check -- --config emit_mode=files
      cargo fmt --check -- --emit=files
      rustfmt --check --config emit_mode=files a.rs`,
    environment: `
      RUSTFMT=other cargo fmt --check
      PROTOC=other cargo check`,
    write: `
      cargo fmt
      cargo fmt -- -l
      cargo fmt -p --check
      cargo +nightly fmt
      cargo clippy --fix
      cargo fix
      rustfmt src/lib.rs
      rustfmt --emit stdout --emit files a.rs`,
  },
  CHECKS,
);

examples(
  "checks for Go",
  {
    allow: "golangci-lint linters --json",
    network: `
      go vet ./...
      go vet -tags e2e -printf=false ./cmd/...
      go -C api vet ./...
      go list ./...
      go list -m -f '{{.Version}}' example.com/lib
      go doc -all fmt.Println
      go mod verify
      go mod tidy -diff
      staticcheck -checks all ./...
      golangci-lint run --timeout=5m --new=false --enable-only=staticcheck ./...
      golangci-lint run --new-from-rev HEAD~1 --output.json.path stdout
      golangci-lint fmt --diff`,
    unknownArgument: `
      go build ./...
      go test ./...
      go vet -vettool=./x ./...
      go vet -mod=mod ./...
      go list -toolexec ./x -export ./...
      go doc -http
      golangci-lint run --output.json.path out.json
      golangci-lint run --out-format json:out.json
      golangci-lint run --new-from-rev=--output=out
      golangci-lint custom`,
    environment: "GOPACKAGESDRIVER=other golangci-lint run",
    write: `
      go vet -fix ./...
      go fmt ./...
      go mod tidy
      go mod tidy -e
      go mod edit -fmt
      golangci-lint run --fix
      golangci-lint fmt`,
  },
  CHECKS,
);

examples(
  "queries that load the project",
  {
    allow: `
      uv tree --frozen --offline
      ruby -wc a.rb
      composer validate --strict
      composer --version
      .venv/bin/pip list`,
    network: `
      uv tree --locked --depth 1
      uv export --frozen --no-hashes
      uv lock --check
      poetry show --tree
      bundle list
      bundle info rails --path
      composer show -D`,
    unknownArgument: `
      uv tree
      uv export --frozen -o requirements.txt
      ruby -c -r ./x a.rb
      echo '#!ruby -r./x' | ruby -c
      ruby -c /dev/stdin
      bundle exec rake
      composer run test`,
    write: `
      uv lock
      bundle install
      composer install`,
  },
  CHECKS,
);

examples("checks that load nothing", {
  allow: `
    shellcheck -x -S warning -e SC1091 scripts/deploy.sh
    shfmt -d -i 2 .
    gofmt -s -l .
    gofmt -d a.go
    yamllint -s -d relaxed .
    actionlint -shellcheck= -oneline
    hadolint --ignore DL3008 Dockerfile
    node --check a.js
    php -l a.php
    ruff rule E501`,
  dynamic: "shellcheck scripts/*.sh",
  unknownCommand: `
    node a.js --check
    php a.php -l`,
  unknownArgument: `
    shellcheck -a -x a.sh
    yamllint -c /dev/stdin .
    hadolint +RTS -tout
    hadolint -o out Dockerfile
    gofmt -cpuprofile out .
    actionlint -shellcheck ./x
    actionlint -init-config
    node --check -r ./x.js a.js
    node --check inspect
    php -l -d extension=x a.php`,
  write: `
    gofmt -l -w .
    gofmt -w=true .
    shfmt -w .`,
});

actions(
  "what checks read and load",
  {
    "tsc --noEmit -p web": "load typescript ., load typescript web, open web, walk .",
    "eslint -c a.config.js --ignore-pattern b c": "load eslint ., load eslint a.config.js, open a.config.js, walk c",
    "prettier --check 'src/*/*.{js,css}'": "load prettier ., walk src/*/*.{js,css}, walk src/",
    "prettier --check '{.,a}./*'": "load prettier ., walk {.,a}./*, open ?",
    "ruff check": "load ruff ., walk .",
    "pyright -": "load pyright ., open ?",
    "cargo check --offline --manifest-path a/Cargo.toml":
      "load cargo ., load cargo a/Cargo.toml, open a/Cargo.toml, walk .",
    "go vet -C api ./cmd/...": "load go . in api, walk ./cmd/ in api, network",
    "shellcheck --rcfile a -e SC1 b": "open a, open b",
    "yamllint -d 'extends: a' b": "load yamllint ., open extends: a, open ?, walk b",
    "node --check a.js": "open a.js",
  },
  CHECKS,
);

examples(
  "the folder of a Go module",
  {
    unresolvable: `find "$(go list -m -f '{{.Path}}' example.com/lib)" -name go.mod`,
    write: `find "$(go list -m -f '{{.Dir}}' example.com/lib)" -delete`,
  },
  CHECKS,
);

test("go list prints a module's folder as a path, which is no flag", () => {
  const command = `find "$(go list -m -f '{{.Dir}}' example.com/lib)" -name go.mod`;
  expect(classify(command, { ...CHECKS, ...LENIENT }).decision).toBe("allow");
});
