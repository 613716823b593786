// A runtime on the PATH is often a version manager's shim, which runs whatever version the project pins.

import { lines, versions } from "../../../node/project-settings/formats.js";
import { ANY, type Loader, type Loaders, NEVER, WORD } from "../../../node/project-settings/loader.js";
import { toml } from "../../../node/project-settings/toml.js";

// `path:./tools` and `../../project/tools` must not match, because they select a program inside the project.
const PIN = String.raw`(?:lts/(?:\*|[a-z]+)|[\^~]?\w[\w.+@-]*(?:/envs/\w[\w.-]*)?)`;
const ONE_PIN = new RegExp(`^${PIN}$`);

/** The pins of pyenv, rbenv, nodenv, nvm, asdf, mise, Volta and their like. */
export const VERSION_PINS: Loader = [
  {
    names: `.python-version .ruby-version .node-version .nvmrc .bun-version .go-version .java-version .php-version
      .swift-version .terraform-version .opentofu-version`,
    format: versions,
    harmless: { version: ONE_PIN },
  },
  {
    names: ".tool-versions",
    // mise fills in templates before it drops comments.
    format: lines(/^([\w.-]+)[ \t]+([^{]*)$/, /^[ \t]*(?:#[^{]*)?$/),
    harmless: { "*": new RegExp(`^${PIN}(?:[ \\t]+${PIN})*(?:[ \\t]+#.*)?$`) },
  },
  {
    names: `mise.toml .mise.toml mise.local.toml .mise.local.toml mise/config.toml .mise/config.toml .config/mise.toml
      .config/mise.local.toml .config/mise/config.toml .config/mise/mise.toml .rtx.toml .rtx.local.toml
      mise/config.local.toml .mise/config.local.toml .config/mise/config.local.toml .config/mise/mise.local.toml`,
    format: toml,
    harmless: {
      "tools.*.version": ONE_PIN,
      // A backend, as in "asdf:owner/plugin", or an option such as postinstall, names code to install or run.
      "tools.*:* tools.*/* tools.*.*": NEVER,
      "tools.*": ONE_PIN,
      "tasks.*": ANY,
      "min_version settings.experimental settings.lockfile settings.idiomatic_version_file_enable_tools env.NODE_ENV":
        WORD,
    },
  },
  { names: ".volta/hooks.json .miserc.toml .config/mise/conf.d .mise/conf.d mise/conf.d" },
];

export const VERSION_MANAGER_LOADERS: Loaders = {
  "version-manager": VERSION_PINS,
  // Without allowChecks, mise only prints its version or help.
  mise: VERSION_PINS,
};
