// Python's package managers.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { revealsSettings } from "../../common/actions.js";
import type { Call, Report } from "../../common/analyzer.js";
import { analyzeDownloads } from "../downloads.js";
import { endsFlags, refusal } from "../runners/index.js";

const NAMES: ToolSchema = { operands: "TEXT..." };
const FOLDER: ToolSchema = { flags: "--bin", output: { shape: "path", flags: "--bin" } };
const RUNS_PYTHON = "runs a Python that the command names";

const PIP_INSTALLED = "-l,--local --user --exclude-editable --exclude=WORD";
const PIP_FILES = "--global --user --site";

const UV_GROUPS =
  "--dev --no-dev --only-dev --group=NAME --no-group=NAME --only-group=NAME --all-groups --no-default-groups";
const UV_EXTRAS = "--extra=NAME --no-extra=NAME --all-extras --all-packages --package=NAME";
const UV_TREE = "-d,--depth=COUNT --prune=WORD --package=WORD --no-dedupe --invert --show-sizes";
const UV_QUERY: ToolSchema = { needs: "allowChecks", analyzer: analyzeDownloads };
const UV_RUNNER: ToolSchema = {
  ...UV_QUERY,
  refuses: {
    "-w,--with=TEXT --with-editable=TEXT --with-requirements=TEXT --from=TEXT":
      "installs a package that the command names",
    "-p,--python=TEXT": RUNS_PYTHON,
    "--env-file=TEXT": "sets variables that the text does not show",
  },
  operands: "PIPBIN",
  required: 1,
};
const UV_FLAGS = "-q,--quiet -v,--verbose -n,--no-cache --offline --no-progress --color=WORD --no-python-downloads";

const CONDA_PLACE = "--json -n,--name=WORD -p,--prefix=WORD&PATH";

export const PYTHON_PACKAGES: ToolTable = {
  "pip|pip3|pip3.8|pip3.9|pip3.10|pip3.11|pip3.12|pip3.13|pip3.14|pip3.15": {
    name: "pip",
    source: "pip --help and that of each command, 26.2",
    reaches: "registry",
    loads: "version-manager",
    installedBy: "pip",
    help: "--help -h",
    version: "--version -V",
    globalFlags: `-v,--verbose -q,--quiet --isolated --no-input --no-color --no-cache-dir --disable-pip-version-check
      --require-virtualenv --no-python-version-warning`,
    variables: `PIP_* PYTHON* VIRTUAL_ENV PYTHONUNBUFFERED={1} PYTHONDONTWRITEBYTECODE={1} PIP_DISABLE_PIP_VERSION_CHECK={1}`,
    subcommands: {
      "install|uninstall|download|wheel": "write",
      list: {
        flags: `${PIP_INSTALLED} -e,--editable --include-editable --not-required --pre --format=WORD`,
        raises: { network: "-o,--outdated -u,--uptodate" },
      },
      freeze: { flags: `${PIP_INSTALLED} --all -r,--requirement=WORD&FILE` },
      show: { flags: "-f,--files", operands: "TEXT..." },
      inspect: { flags: "--local --user" },
      "check|debug": {},
      help: { operands: "NAME" },
      hash: { flags: "-a,--algorithm=WORD", operands: "FILE..." },
      index: { subcommands: { versions: { network: true, flags: "--pre --json", operands: "TEXT" } } },
      // The URL of an index or proxy can hold a password, and pip prints it unmasked.
      config: {
        subcommands: {
          "list|debug": { analyzer: analyzePipConfig, flags: PIP_FILES, operands: "TEXT..." },
          get: {
            flags: PIP_FILES,
            operands: "{*.timeout,*.cache-dir,*.trusted-host,*.cert,*.user}|TEXT:credential...",
          },
          "set|unset": "write",
        },
      },
      cache: {
        subcommands: { "dir|info": {}, list: { ...NAMES, flags: "--format=WORD" }, "purge|remove": "write" },
      },
    },
  },
  uv: {
    source: "uv --help and that of each command, 0.12",
    reaches: "registry",
    loads: "uv",
    syntax: "permute",
    help: "--help -h",
    version: "--version -V",
    globalFlags: `${UV_FLAGS} --directory=WORD&CHDIR`,
    variables: "UV_* UV_NO_SYNC={1} UV_FROZEN={1} UV_LOCKED={1} UV_OFFLINE={1} UV_NO_PROGRESS={1}",
    subcommands: {
      "add|remove|sync|venv|init|publish": "write",
      run: {
        ...UV_RUNNER,
        flags: `${UV_GROUPS} ${UV_EXTRAS} --no-sync --locked --frozen --active --isolated --no-project --no-env-file
          --project=WORD&CONFIG`,
      },
      // These may install a Python and build the project's metadata, and without --frozen they write the lock file.
      tree: {
        effect: "unknown",
        reason: "updates the lock file",
        analyzer: analyzeDownloads,
        flags: `${UV_GROUPS} ${UV_TREE} --frozen --locked --universal --outdated`,
        when: { "--frozen --locked": { effect: "read", needs: "allowChecks" } },
      },
      export: {
        effect: "unknown",
        reason: "updates the lock file",
        analyzer: analyzeDownloads,
        flags: `${UV_GROUPS} ${UV_EXTRAS} --frozen --locked --format=WORD --no-hashes --no-header --no-annotate
          --no-editable --no-emit-project --no-emit-workspace`,
        when: { "--frozen --locked": { effect: "read", needs: "allowChecks" } },
      },
      lock: {
        effect: "write",
        analyzer: analyzeDownloads,
        flags: "--check --check-exists --locked --dry-run",
        when: { "--check --check-exists --locked --dry-run": { effect: "read", needs: "allowChecks" } },
      },
      version: { flags: "--short --output-format=WORD", raises: { write: "--bump=TEXT" }, operands: "TEXT:write" },
      pip: {
        globalFlags: "--system --strict",
        subcommands: {
          "install|uninstall|sync": "write",
          list: {
            flags: "-e,--editable --exclude-editable --exclude=WORD --format=WORD",
            raises: { network: "--outdated" },
            refuses: { "-p,--python=TEXT": RUNS_PYTHON },
          },
          freeze: { flags: "--exclude-editable --exclude=WORD" },
          show: { flags: "-f,--files", operands: "TEXT..." },
          tree: { flags: `${UV_TREE} --show-version-specifiers`, raises: { network: "--outdated" } },
          check: {},
        },
      },
      python: {
        // Anything but a version number may be a program's name or path, which uv runs to learn its version.
        roles: { VERSION: "NUMBER" },
        subcommands: {
          "install|uninstall|upgrade": "write",
          list: {
            flags:
              "--all-versions --all-platforms --all-arches --only-installed --only-downloads --show-urls --output-format=WORD",
            operands: "VERSION",
          },
          find: { flags: "--no-project --system --show-version --resolve-links", operands: "VERSION" },
          pin: { operands: "TEXT:write" },
          dir: FOLDER,
        },
      },
      tool: {
        subcommands: {
          "install|uninstall|upgrade|update": "write",
          run: { ...UV_RUNNER, flags: "--isolated" },
          list: {
            flags: "--show-paths --show-version-specifiers --show-with --show-extras --show-python",
            raises: { network: "--outdated" },
          },
          dir: FOLDER,
        },
      },
      cache: { subcommands: { dir: {}, "clean|prune": "write" } },
      self: { subcommands: { version: { flags: "--short" }, update: "write" } },
    },
  },
  uvx: {
    ...UV_RUNNER,
    source: "uvx --help, 0.12",
    reaches: "registry",
    loads: "uv",
    version: "--version -V",
    flags: `${UV_FLAGS} --isolated`,
  },
  poetry: {
    source: "poetry --help and that of each command, 2.5",
    reaches: "registry",
    loads: "poetry",
    version: "--version -V",
    variables: "POETRY_*",
    subcommands: {
      "install|add|remove|update|sync|lock|init|publish": "write",
      // `run` and `show` create the virtual environment. `poetry run --help` does not print help.
      run: { needs: "allowChecks", analyzer: analyzePoetryRun, help: "", operands: "PIPBIN", required: 1 },
      show: {
        needs: "allowChecks",
        network: true,
        flags: `-t,--tree --why -l,--latest -o,--outdated -a,--all -T,--top-level --no-truncate --no-ansi -f,--format=NAME
          --with=WORD --without=WORD --only=WORD`,
        operands: "WORD",
      },
      check: { flags: "--lock --strict" },
      version: { flags: "-s,--short", operands: "TEXT:write" },
      env: {
        subcommands: {
          info: { flags: "-p,--path -e,--executable" },
          list: { flags: "--full-path" },
          "use|remove": "write",
        },
      },
    },
  },
  conda: {
    source: "conda --help and that of each command, 26.7",
    loads: "version-manager",
    help: "--help -h",
    version: "--version -V",
    variables: "CONDA*",
    subcommands: {
      "install|remove|uninstall|update|upgrade|clean|create": "write",
      list: {
        flags: `${CONDA_PLACE} -e,--export -c,--canonical -f,--full-name -r,--revisions --explicit --md5 --no-pip
          --show-channel-urls`,
        operands: "TEXT",
      },
      info: { flags: "--json -e,--envs --base" },
      env: {
        subcommands: {
          list: { flags: "--json" },
          // It prints the variables that are stored with the environment.
          export: { reveals: "possible", flags: `${CONDA_PLACE} --no-builds --from-history` },
          "create|update|remove": "write",
        },
      },
    },
  },
};

/** After `poetry run ruff --`, Poetry takes its own flags from among the tool's. */
export function analyzePoetryRun(call: Call): Report {
  return refusal(
    call,
    call.operands.find(endsFlags),
    "makes Poetry read the tool's flags as its own",
    "Leave out the --.",
  );
}

function analyzePipConfig(call: Call): Report {
  return { actions: [revealsSettings(call.program, call, { of: "pip" })] };
}
