import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples(
  "denials of a command under its main name",
  {
    forbidden: "pip3.12 freeze",
  },
  { extraDestructive: [/^npm view/, /^npm explain/, /^pnpm list/, /^pip freeze/] },
);

examples("Python packages", {
  allow: `
    pip -V
    pip3 list --format json
    pip freeze --user
    pip3.12 freeze --all
    pip --disable-pip-version-check list --exclude-editable
    pip inspect
    uv pip tree --depth 1
    uv python list --only-installed
    uv python find 3.12
    uv tool list --show-paths
    uv version --short
    poetry version -s
    conda env export --from-history
    pip check
    pip show -f requests
    pip config get global.index-url
    pip cache dir
    uv pip list
    uv pip tree
    uv python list
    uv run --help
    poetry check
    poetry env info -p
    conda list -n base numpy
    conda info --envs
    conda env list`,
  network: `
    pip list --outdated
    pip list -u
    uv pip tree --outdated
    uv tool list --outdated
    pip index versions requests`,
  unknownArgument: `
    pip list --log out
    pip --python ./python list
    pip config edit
    pip tree
    pip cache get
    uv python find ./python
    uv cache list
    uv tree
    uv run pytest
    uv pip list --python ./python
    poetry show
    poetry run --help
    conda run ls`,
  environment: "PYTHONPATH=lib pip list",
  write: `
    pip install requests
    pip config set a.b c
    pip cache purge
    uv sync
    uv version 2.0
    uv version --bump minor
    uv python pin 3.12
    poetry version patch
    uv pip install requests
    uv python install
    poetry add requests
    poetry env use 3.12
    conda env create`,
});

actions("what Python's package managers can read and print", {
  "pip freeze -r requirements.txt": "open requirements.txt",
  "pip config list": "reveal credential",
  "pip config get global.index-url": "reveal credential",
  "pip config get global.timeout": "",
});

examples(
  "Python's package managers with allowChecks",
  {
    allow: `
      uv tree --frozen --offline
      .venv/bin/pip list`,
    network: `
      uv tree --locked --depth 1
      uv export --frozen --no-hashes
      uv lock --check
      poetry show --tree`,
    unknownArgument: `
      uv tree
      uv export --frozen -o requirements.txt`,
    write: "uv lock",
  },
  CHECKS,
);
