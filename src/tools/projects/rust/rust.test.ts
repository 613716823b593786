import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("Rust packages", {
  allow: `
    cargo --version
    cargo --list
    cargo test --help
    cargo version
    cargo install --list
    cargo --explain E0308
    cargo locate-project --workspace
    rustup -V
    rustup default
    rustup which cargo
    rustup show
    rustup target list --installed`,
  network: `
    cargo metadata --no-deps --format-version 1
    cargo metadata --no-deps --locked --all-features
    cargo search serde`,
  unknownArgument: `
    cargo check
    cargo tree
    cargo tree --offline
    cargo tree --locked -i serde
    cargo info --locked serde
    cargo metadata --locked --all-features
    cargo metadata --frozen
    cargo tree -p --locked
    cargo metadata
    cargo metadata --offline
    cargo metadata --manifest-path --no-deps
    cargo metadata --locked --config build.rustc=other
    cargo metadata --no-deps --config build.rustc=other
    cargo info serde
    cargo info --no-deps serde
    cargo tree --no-deps
    cargo tree --locked --config build.rustc=other
    rustup run stable ls`,
  environment: `
    RUSTC_WRAPPER=other cargo metadata --no-deps
    RUSTC_WRAPPER=other cargo tree --locked`,
  write: `
    cargo add serde
    cargo install ripgrep
    rustup update
    rustup default nightly
    rustup target add wasm32-wasip1`,
});

examples("folders that a toolchain prints", {
  dynamic: 'find "$(rustc --print sysroot)" -maxdepth 1',
});

actions("what Rust's tools can read and print", {
  "cargo metadata --no-deps --manifest-path a/Cargo.toml":
    "load cargo ., load cargo a/Cargo.toml, open a/Cargo.toml, network",
});

examples("checks without allowChecks", {
  unknownCommand: "rustfmt --check src/lib.rs",
  unknownArgument: `
    cargo fmt --check
    cargo +nightly check --help`,
  write: "cargo fmt",
});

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

actions(
  "what Rust's tools can read and print",
  {
    "cargo check --offline --manifest-path a/Cargo.toml":
      "load cargo ., load cargo a/Cargo.toml, open a/Cargo.toml, walk .",
  },
  CHECKS,
);
