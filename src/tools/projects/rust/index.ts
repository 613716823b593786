// cargo, rustup and the Rust toolchain.
import type { Action } from "../../../model/action.js";
import { isLiteral, literalIn } from "../../../model/argument.js";
import { effectFinding } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { reads } from "../../common/actions.js";
import { type Call, hasFlag, type Report } from "../../common/analyzer.js";
import { CHECK_ROLES, WRITES_OUTPUT } from "../check-notation.js";
import { analyzeDownloads } from "../downloads.js";
import { sourceWalk } from "../source-files.js";

const OUTPUT = "-q,--quiet -v,--verbose --color=WORD";
const RESOLVING = `${OUTPUT} --locked --frozen --offline -F,--features=WORD --all-features --no-default-features`;
const PACKAGES = "-p,--package=WORD --workspace --all --exclude=WORD --manifest-path=MANIFEST --target=TRIPLE";
const SETTINGS = { "--config=TEXT -Z=TEXT": "changes cargo's settings, which can name a program to run" };

const CHECK: ToolSchema = {
  needs: "allowChecks",
  analyzer: analyzeCargoCheck,
  flags: `${RESOLVING} ${PACKAGES} --lib --bins --bin=WORD --examples --example=WORD --tests --test=WORD --benches
    --bench=WORD --all-targets -r,--release --profile=NAME -j,--jobs=COUNT --keep-going --message-format=WORD
    --ignore-rust-version --future-incompat-report`,
  refuses: { ...SETTINGS, "--target-dir=TEXT --timings[=TEXT]": WRITES_OUTPUT },
};

const CLIPPY: ToolSchema = {
  ...CHECK,
  flags: `${CHECK.flags} --no-deps --explain=NAME`,
  raises: { write: "--fix" },
  version: "--version -V",
  // What follows -- goes to rustc, joined by a marker in double underscores at which clippy splits it again.
  operands:
    "{*__*}:unknown|{-A*,-W*,-D*,-F*,--allow,--warn,--deny,--forbid,--allow=*,--warn=*,--deny=*,--no-deps}|NAME...",
};

// The analyzer reports a write unless --check is given, before or after the --.
const FORMAT: ToolSchema = {
  needs: "allowChecks",
  analyzer: analyzeCargoFmt,
  version: "--version",
  flags: "--check --all -p,--package=WORD --manifest-path=MANIFEST --message-format=WORD -q,--quiet -v,--verbose",
  operands: "{--check,-l,--files-with-diff,-v,--verbose,--color=*,--edition=*}|WORD&FILE...",
};

const LIST: ToolSchema = { flags: "--installed --toolchain=NAME:network -q,--quiet" };

export const RUST_TOOLS: ToolTable = {
  cargo: {
    source: "cargo --help and that of each command, 1.95",
    reaches: "registry",
    loads: "cargo",
    syntax: "permute",
    help: "--help -h",
    version: "--version -V -vV --list",
    roles: {
      ...CHECK_ROLES,
      MANIFEST: "OWN & {*Cargo.toml} & CONFIG & FILE",
      // A target given as a JSON file can name the linker to run.
      TRIPLE: "{*.json}:unknown | NAME",
    },
    flags: "-q,--quiet --explain=NAME",
    when: { "--explain": { effect: "read" } },
    // Build scripts take the programs that they run from variables.
    variables: `CARGO* RUSTC* RUSTDOC* RUSTFLAGS RUSTFMT RUSTUP_* CLIPPY_* AR AR_* CC_* CXX_* *_AR *_CC *_CXX PROTOC PYO3_*
      CARGO_TERM_COLOR={never,always,auto} CARGO_INCREMENTAL={0,1} CARGO_NET_OFFLINE={true} RUSTFLAGS={-Dwarnings}`,
    subcommands: {
      "uninstall|add|update|upgrade|clean|new|init|publish|fix|yank": "write",
      install: { effect: "write", flags: "--list", when: { "--list": { effect: "read", operands: "" } } },
      "remove|rm": { name: "remove", effect: "write" },
      "build|test|run|bench|doc": { effect: "unknown", reason: "builds and may run the project's code" },
      "check|c": { ...CHECK, name: "check" },
      clippy: CLIPPY,
      fmt: FORMAT,
      // rustup fetches a toolchain that it lacks.
      "+stable|+beta|+nightly": {
        help: "",
        subcommands: {
          check: { ...CHECK, network: true },
          clippy: { ...CLIPPY, network: true, version: "" },
          fmt: { ...FORMAT, network: true, version: "" },
        },
      },
      version: { flags: "-v,--verbose" },
      "locate-project": { flags: `${OUTPUT} --workspace --message-format=WORD --manifest-path=MANIFEST` },
      search: { network: true, flags: `${OUTPUT} --limit=COUNT`, operands: "TEXT..." },
      // Resolving dependencies writes Cargo.lock, and even with --locked, target/.rustc_info.json.
      tree: {
        needs: "allowChecks",
        analyzer: analyzeDownloads,
        flags: `${RESOLVING} ${PACKAGES} -e,--edges=WORD -i,--invert=WORD* --prune=WORD --depth=WORD --prefix=WORD
          --no-dedupe -d,--duplicates --charset=WORD -f,--format=WORD`,
        refuses: SETTINGS,
      },
      "info|pkgid": {
        needs: "allowChecks",
        analyzer: analyzeDownloads,
        flags: `${OUTPUT} --locked --frozen --offline`,
        refuses: SETTINGS,
        operands: "NAME",
      },
      metadata: {
        needs: "allowChecks",
        network: true,
        flags: `${RESOLVING} --no-deps --manifest-path=WORD&CONFIG&FILE --format-version=WORD --filter-platform=TRIPLE`,
        refuses: SETTINGS,
        when: { "--no-deps": { needs: "nothing" } },
      },
    },
  },
  rustfmt: {
    source: "rustfmt --help, 1.95",
    effect: "write",
    needs: "allowChecks",
    loads: "rustfmt",
    syntax: "permute",
    roles: CHECK_ROLES,
    help: "--help -h",
    version: "--version -V",
    flags: `--check --emit={stdout} --edition=COUNT --style-edition=COUNT --color=WORD --config-path=SETTINGS
      -l,--files-with-diff -v,--verbose -q,--quiet`,
    refuses: { "--config=TEXT": "can set emit_mode, which overrules --check", "--print-config=TEXT": WRITES_OUTPUT },
    when: { "--check --emit={stdout}": { effect: "read", operands: "WORD&FILE..." } },
  },
  rustc: {
    source: "rustc --help, 1.95",
    loads: "rustup",
    effect: "unknown",
    version: "--version -V -vV -Vv",
    flags: "-V,--version -v,--verbose --explain=NAME --print={sysroot,host-tuple,target-list,target-libdir,cfg}",
    when: {
      "--print={sysroot}": { effect: "read", output: { shape: "path", flags: "--print" } },
      "--version --explain --print": { effect: "read" },
    },
  },
  rustup: {
    source: "rustup --help and that of each command, 1.29",
    reaches: "registry",
    loads: "rustup",
    help: "--help -h",
    version: "--version -V",
    subcommands: {
      "install|uninstall|update|upgrade": "write",
      show: { flags: "-v,--verbose", operands: "{active-toolchain,home,profile}" },
      which: { operands: "NAME" },
      default: { operands: "TEXT:write" },
      toolchain: {
        subcommands: {
          list: { flags: "-v,--verbose -q,--quiet" },
          "install|add|update|uninstall|remove|link": "write",
        },
      },
      target: { subcommands: { list: LIST, "add|install|remove|uninstall": "write" } },
      component: { subcommands: { list: LIST, "add|remove|uninstall": "write" } },
      override: { subcommands: { list: {}, "set|unset": "write" } },
    },
  },
};

/** The sources count as read, because the compiler's messages quote them. */
export function analyzeCargoCheck(call: Call): Report {
  return { actions: [rustSources(call), ...(analyzeDownloads(call).actions ?? [])] };
}

/** `cargo fmt -- --check` hands the flag to rustfmt. */
export function analyzeCargoFmt(call: Call): Report {
  const { tool, program, operands } = call;
  const onlyChecks = hasFlag(call, "--check") || operands.some((word) => isLiteral(word, "--check"));
  const why = { reason: "rewrites the sources", hint: "With --check it only shows the changes." };
  return {
    actions: [rustSources(call)],
    findings: onlyChecks ? [] : [effectFinding("write", tool.path, program.span, tool.path, why)],
  };
}

function rustSources(call: Call): Action {
  return reads(literalIn(call.program, "."), call, "walk", sourceWalk("rs", "target"));
}
