import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("Python's checks", {
  allow: "ruff rule E501",
});

examples("checks without allowChecks", {
  unknownCommand: `
    mypy src
    black --check .
    pylint --version
    flake8 --version`,
  unknownArgument: "ruff check .",
  write: "black .",
});

examples("a checker that rewrites its baseline", { unknownCommand: "basedpyright src" }, CHECKS);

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

actions(
  "what Python's checks can read and print",
  {
    "ruff check": "load ruff ., walk .",
    "pyright -": "load pyright ., open ?",
  },
  CHECKS,
);
