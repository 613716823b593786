// What rustup's proxies and cargo load.
import { notLinked } from "./check-file.js";
import { versions } from "./formats.js";
import { ANY, type Harmless, INNER_PATH, type Loader, NEVER, WORD } from "./loader.js";
import { toml } from "./toml.js";
import { VERSION_PINS } from "./version-managers.js";

// Not `toolchain.path`, nor a path as the channel, which select a program of the project's.
const TOOLCHAIN: Harmless = {
  "version toolchain.channel": /^(?:stable|beta|nightly|\d+\.\d+)[\w.-]*$/,
  "toolchain.components toolchain.targets toolchain.profile": WORD,
};

/** rustup, and each program that it stands in for. */
export const RUSTUP: Loader = [
  { names: "rust-toolchain.toml", format: toml, harmless: TOOLCHAIN },
  {
    names: "rust-toolchain",
    format: (text) => (text.includes("=") ? toml(text) : versions(text)),
    harmless: TOOLCHAIN,
  },
  ...VERSION_PINS,
];

/** cargo. Its queries run the compiler, but never a linker or a runner. */
export const CARGO: Loader = [
  ...RUSTUP,
  notLinked("Cargo.toml Cargo.lock"),
  {
    names: ".cargo/config.toml .cargo/config",
    format: toml,
    harmless: {
      // An alias can replace what is not built in: `cargo fmt --version` would run it.
      "alias.fmt alias.clippy alias.c alias.rm alias.add alias.remove alias.info alias.upgrade alias.+*": NEVER,
      "alias.* profile.*.rustflags target.*.linker target.*.runner target.*.ar": ANY,
      "build.rustflags build.rustdocflags target.*.rustflags target.*.rustdocflags":
        /^(?!.*(?:[@\\]|backend|plugin|sysroot))/s,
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
