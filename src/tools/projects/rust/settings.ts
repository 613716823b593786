// The project files that cargo and rustup's proxies load.

import { child } from "../../../model/path.js";
import { entryAt, upFrom } from "../../../node/disk/files.js";
import { realPath } from "../../../node/disk/locate.js";
import { resolve } from "../../../node/platform/path.js";
import { firstOf, notLinked, readSettingsFile } from "../../../node/project-settings/check-file.js";
import { versions } from "../../../node/project-settings/formats.js";
import {
  ANY,
  type Format,
  type Harmless,
  INNER_PATH,
  type Load,
  type Loader,
  type Loaders,
  NEVER,
  type Problem,
  WORD,
} from "../../../node/project-settings/loader.js";
import { toml } from "../../../node/project-settings/toml.js";
import { problemWithMembers } from "../../../node/project-settings/workspaces.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

// `toolchain.path` and a path as the channel are left out, because they select a program inside the project.
const TOOLCHAIN: Harmless = {
  "version toolchain.channel": /^(?:stable|beta|nightly|\d+\.\d+)[\w.-]*$/,
  "toolchain.components toolchain.targets toolchain.profile": WORD,
};

/** Loaded by rustup, and by cargo, rustc and rustfmt, which are its proxies. */
const RUSTUP: Loader = [
  { names: "rust-toolchain.toml", format: toml, harmless: TOOLCHAIN },
  {
    names: "rust-toolchain",
    format: (text) => (text.includes("=") ? toml(text) : versions(text)),
    harmless: TOOLCHAIN,
  },
  ...VERSION_PINS,
];

const OTHER_PACKAGE = /^(?:(?:package|project)\.workspace|(?:.*dependencies|patch|replace)\..*\.path)$/s;

/** cargo loads the manifest of each member and path dependency, and quotes the line that it cannot parse. */
function checkOtherManifests({ untrusted, command, disk }: Load): Problem | undefined {
  if (!/\b(?:metadata|locate-project)\b/.test(command)) return undefined;
  const packages = new Set(untrusted);

  function add(folder: string): Problem | undefined {
    disk.budget.lookUp(folder);
    if (!entryAt(child(folder, "Cargo.toml"))) return undefined;
    // cargo takes `..` from the path as it is written, and not from the link's target.
    if (realPath(folder) !== folder) return [folder, "is reached through a symbolic link, which the tool would follow"];
    packages.add(folder);
    // It looks for each package's workspace in the folders above.
    for (const at of upFrom(folder)) if (disk.mayRead(at)) packages.add(at);
    return undefined;
  }

  return firstOf(packages, (root) => {
    const file = "Cargo.toml";
    const { settings, problem } = readSettingsFile(root, file, toml, disk);
    const valuesOf = (keys: RegExp): string[] => settings.flatMap(([key, value]) => (keys.test(key) ? [value] : []));
    const patterns = valuesOf(/^workspace\.(?:default-)?members$/);
    const paths = valuesOf(OTHER_PACKAGE);
    // To cargo, ! and braces are part of a name.
    if (paths.some((path) => /[\\\n]/.test(path)) || patterns.some((pattern) => /[!{]/.test(pattern)))
      return [child(root, file), "has a path that cannot be checked"];
    return (
      problem ??
      problemWithMembers({ root, file, patterns }, { manifests: [file] }, disk, add) ??
      firstOf(paths, (path) => add(resolve(root, path)))
    );
  });
}

// None of these loads code into the compiler or names a file for it. Only the linker acts on link-arg and linker.
const CODEGEN =
  `target-cpu target-feature opt-level debuginfo split-debuginfo debug-assertions overflow-checks panic lto
  codegen-units embed-bitcode strip force-frame-pointers force-unwind-tables relocation-model code-model prefer-dynamic
  rpath symbol-mangling-version control-flow-guard link-self-contained link-dead-code linker-flavor`.replace(
    /\s+/g,
    "|",
  );
const FLAG = [
  String.raw`(?:-C ?|--codegen[ =])(?:(?:${CODEGEN})(?:=[\w.,+-]+)?|(?:link-args?|linker)=[^\s\\]+)`,
  String.raw`(?:-[ADFW] ?|--(?:allow|deny|forbid|warn|force-warn|cap-lints)[ =])\w[\w:-]*`,
  String.raw`--cfg[ =]\w+(?:="[\w.-]*")?`,
  String.raw`-Z ?(?:share-generics|threads|macro-backtrace)(?:=\w+)?`,
  "--document-private-items|--generate-link-to-definition",
].join("|");
const FLAGS = new RegExp(`^(?:(?:${FLAG})(?: |$))*$`);

/** Joins each list of flags, because an item such as "-C" gives the next one its meaning. */
const config: Format = (text) => {
  const settings = toml(text);
  if (!settings) return null;
  const isFlags = (key: string): boolean => /\.rust(?:doc)?flags$/i.test(key);
  const flags = new Map<string, string>();
  for (const [key, value] of settings) if (isFlags(key)) flags.set(key, `${flags.get(key) ?? ""} ${value}`);
  return [
    ...settings.filter(([key]) => !isFlags(key)),
    ...[...flags].map(([key, value]) => [key, value.trim().replace(/\s+/g, " ")] as const),
  ];
};

/** cargo's queries run the compiler, but never a linker or a runner. */
const CARGO: Loader = [
  ...RUSTUP,
  notLinked("Cargo.toml Cargo.lock"),
  checkOtherManifests,
  {
    names: ".cargo/config.toml .cargo/config",
    format: config,
    harmless: {
      // An alias can replace what is not built in: `cargo fmt --version` would run it.
      "alias.fmt alias.clippy alias.c alias.rm alias.add alias.remove alias.info alias.upgrade alias.+*": NEVER,
      "alias.* target.*.linker target.*.runner target.*.ar": ANY,
      "build.rustflags build.rustdocflags target.*.rustflags target.*.rustdocflags profile.*.rustflags": FLAGS,
      "profile.*.codegen-backend": NEVER,
      [`profile.* build.jobs build.incremental net.retry net.offline net.git-fetch-with-cli term.* resolver.* cargo-new.*
        future-incompat-report.* http.timeout http.multiplexing http.check-revoke registries.crates-io.protocol
        unstable.build-std unstable.build-std-features unstable.binary-dep-depinfo unstable.profile-rustflags
        env.RUST_BACKTRACE env.RUST_TEST_THREADS env.RUST_MIN_STACK env.RUST_LOG env.MACOSX_DEPLOYMENT_TARGET
        env.CARGO_WORKSPACE_DIR.*`]: WORD,
      "build.target": /^[\w-]+$/,
      "build.target-dir": INNER_PATH,
    },
  },
];

export const RUST_LOADERS: Loaders = { rustup: RUSTUP, rustfmt: RUSTUP, cargo: CARGO };
