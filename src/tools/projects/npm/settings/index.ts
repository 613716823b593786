// The project files that npm, pnpm, Yarn and Bun load. Corepack may start any of them.

import { excerpt } from "../../../../model/finding.js";
import { child } from "../../../../model/path.js";
import { firstOf, notLinked, problemWith, readSettingsFile } from "../../../../node/project-settings/check-file.js";
import { json, lines, variableNames, yaml } from "../../../../node/project-settings/formats.js";
import {
  ANY,
  type Harmless,
  INNER_PATH,
  LITERAL,
  type Load,
  type Loader,
  type Loaders,
  NEVER,
  type Problem,
  WORD,
} from "../../../../node/project-settings/loader.js";
import { toml } from "../../../../node/project-settings/toml.js";
import { GIT } from "../../../git/settings/index.js";
import { VERSION_PINS } from "../../../system/version-managers/settings.js";
import { otherPackages, PACKAGE_NAME } from "./packages.js";

const RANGE = /^[\w.^~<>=|*+ -]*$/;

// These affect installing, publishing and scripts. None names a registry, a proxy, a program or a folder for state.
const OPTIONS = `access allow-git allow-same-version audit audit-level before color commit-hooks depth engine-strict
  fetch-retries fetch-retry-* fetch-timeout force foreground-scripts format-package-lock fund git-tag-version if-present
  ignore-scripts include include-workspace-root install-links install-strategy legacy-bundling legacy-peer-deps
  lockfile-version loglevel maxsockets message min-release-age min-release-age-exclude omit omit-lockfile-registry-resolved
  optional package-lock prefer-dedupe prefer-offline prefer-online preid production progress provenance save save-dev
  save-exact save-prefix shrinkwrap sign-git-commit sign-git-tag strict-peer-deps tag tag-version-prefix unsafe-perm
  update-notifier workspaces-update yes always-auth scripts-prepend-node-path

  allow-builds allow-non-applied-patches allow-unused-patches allowed-deprecated-versions audit-config auto-install-peers
  block-exotic-subdeps catalog catalogs catalog-mode child-concurrency cleanup-unused-catalogs dedupe-*
  disallow-workspace-cycles enable-global-virtual-store enable-pre-post-scripts exclude-links-from-lockfile
  extend-node-path frozen-lockfile git-checks hoist hoist-pattern hoist-workspace-packages hoisting-limits
  ignore-compatibility-db ignore-dep-scripts ignore-patch-failures ignore-workspace-cycles ignore-workspace-root-check
  ignored-built-dependencies ignored-optional-dependencies inject-workspace-packages link-workspace-packages lockfile
  manage-package-manager-versions minimum-release-age* network-concurrency never-built-dependencies node-linker
  node-version only-built-dependencies optimistic-repeat-install overrides package-extensions package-import-method
  package-manager-strict package-manager-strict-version packages patched-dependencies peer-dependency-rules
  peers-suffix-max-length pm-on-fail prefer-frozen-lockfile prefer-symlinked-executables prefer-workspace-packages
  public-hoist-pattern publish-branch recursive-install required-scripts resolution-mode resolve-peers-from-workspace-root
  save-workspace-protocol shamefully-hoist shared-workspace-lockfile shell-emulator side-effects-cache
  strict-dep-builds strict-peer-dependencies supported-architectures symlink sync-injected-deps-after-scripts
  trust-policy* update-config verify-deps-before-run verify-store-integrity virtual-store-dir-max-length
  workspace-concurrency`;

// pnpm's YAML and JSON spell the same options in camel case, and keys are compared in any case.
const CAMEL_OPTIONS = OPTIONS.replaceAll("-", "");

const NPMRC: Loader = [
  {
    names: ".npmrc",
    format: lines(/^([^\s=[\]"'\\$;#]+)(?:\[\])?[ \t]*(?:=[ \t]*(.*))?$/, /^[ \t]*(?:[#;]|$)/),
    harmless: { [OPTIONS]: LITERAL, "use-node-version": WORD, "node-options": /^--max[-_]old[-_]space[-_]size=\d+$/ },
  },
  // `npm --prefix .` takes its global settings from here.
  { names: "etc/npmrc", onlyHere: true },
];

const MANIFEST: Harmless = {
  // An address in place of the version is downloaded and run.
  packageManager: /^(?:npm|pnpm|yarn|bun)@[\^~]?\d[\w.+-]*$/,
  "devEngines.*": RANGE,
  name: PACKAGE_NAME,
  "*": ANY,
};

const COREPACK: Loader = [
  { names: "package.json", format: json, harmless: MANIFEST },
  {
    names: ".corepack.env",
    format: lines(/^(\w+)=(.*)$/),
    harmless: { "COREPACK_ENABLE_AUTO_PIN COREPACK_ENABLE_DOWNLOAD_PROMPT COREPACK_ENABLE_STRICT": /^0$/ },
  },
  ...VERSION_PINS,
];

/** `yarn outdated` runs a script of that name in the versions that have no such command. */
function checkShadowingScript({ untrusted, names, disk }: Load): Problem | undefined {
  return firstOf(untrusted, (folder) => {
    const { settings } = readSettingsFile(folder, "package.json", json, disk);
    const name = names.find((name) => settings.some(([key]) => key === `scripts.${name}`));
    if (name === undefined) return undefined;
    return [
      child(folder, "package.json"),
      `has a script called ${excerpt(name)}, which may run instead of the built-in command`,
    ];
  });
}

const LOCK_FILES = notLinked("package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock");

const NPM: Loader = [...NPMRC, ...COREPACK, LOCK_FILES, otherPackages([LOCK_FILES])];

// `pnpm -r` loads these in each member too.
const PNPM_PACKAGE: Loader = [
  ...NPMRC,
  LOCK_FILES,
  { names: ".pnpmfile.cjs .pnpmfile.mjs pnpmfile.js package.yaml package.json5" },
];

const PNPM: Loader = [
  ...PNPM_PACKAGE,
  ...COREPACK,
  { names: "pnpm-workspace.yaml", format: yaml, harmless: { [CAMEL_OPTIONS]: LITERAL, useNodeVersion: WORD } },
  {
    names: "package.json",
    format: json,
    harmless: { [CAMEL_OPTIONS.replace(/\S+/g, "pnpm.$& pnpm.$&.*")]: LITERAL, "pnpm.*": NEVER, "*": ANY },
  },
  otherPackages(PNPM_PACKAGE, "pnpm"),
  // `pnpm --filter '[main]' list` runs git diff.
  (load) => (load.command.includes("[") ? problemWith(GIT, load) : undefined),
  (load) => checkShadowingScript({ ...load, names: load.names.filter((name) => /^(?:view|info|show)$/.test(name)) }),
];

const YARN: Loader = [
  ...NPM,
  {
    names: ".yarnrc",
    format: lines(/^"?([\w.-]+)"?[ \t]+("[^"\\]*"|[^\s"]+)$/),
    harmless: {
      [`save-prefix save-exact ignore-engines ignore-scripts ignore-optional network-timeout network-concurrency
        child-concurrency workspaces-experimental disable-self-update-check lastUpdateCheck version-* --add.exact
        --install.frozen-lockfile --install.pure-lockfile --install.ignore-* --install.check-files --ignore-engines
        --ignore-scripts --frozen-lockfile --network-timeout --add.ignore-*`]: /^(?!-)[\w.^~ %:()-]*$/,
    },
  },
  {
    names: ".yarnrc.yml",
    format: yaml,
    harmless: {
      // Yarn 1 reads this file by a grammar of its own, in which another key may follow a value.
      [`nodeLinker compressionLevel enableGlobalCache enableTelemetry enableScripts enableHardenedMode enableColors
        enableImmutableInstalls enableInlineBuilds enableTransparentWorkspaces enableProgressBars enableConstraintsChecks
        nmMode nmHoistingLimits nmSelfReferences pnpMode pnpFallbackMode pnpEnableEsmLoader defaultSemverRangePrefix
        checksumBehavior packageExtensions logFilters supportedArchitectures preferInteractive preferReuse httpTimeout
        httpRetry npmPublishAccess npmMinimalAgeGate npmPreapprovedPackages npmAuditIgnoreAdvisories
        npmAuditExcludePackages changesetBaseRefs changesetIgnorePatterns catalog catalogs`]:
        /^(?!.*(?:\$\{|\\|yarn-?path))/is,
    },
  },
  { names: ".env.yarn" },
  checkShadowingScript,
];

const BUN: Loader = [
  ...NPM,
  {
    names: "bunfig.toml",
    // Bun has a TOML parser of its own, which may read an escape such as \U0000002e differently.
    format: (text) => (/\\[^"\\]/.test(text) ? null : toml(text)),
    harmless: {
      "test.* run.* serve.* define.* loader.* jsx* install.minimumReleaseAge* install.*hoistPattern": ANY,
      [`telemetry logLevel smol install.exact install.dev install.optional install.peer install.production install.auto
        install.frozenLockfile install.saveTextLockfile install.linker install.linkWorkspacePackages
        install.ignoreScripts install.lockfile.*`]: WORD,
      // Only `bun run` and `bun test` load it.
      preload: INNER_PATH,
    },
  },
  {
    // Bun's package manager takes its registry and proxy from these too.
    names: ".env .env.local .env.production .env.production.local .env.development .env.development.local",
    format: variableNames,
    harmless: { "BUN_* NPM_CONFIG_* HTTP_PROXY HTTPS_PROXY NODE_TLS_* NODE_EXTRA_* XDG_* HOME": NEVER, "*": ANY },
  },
  checkShadowingScript,
];

export const NPM_LOADERS: Loaders = { npm: NPM, pnpm: PNPM, yarn: YARN, bun: BUN };
