// Merges the policy files, the caller's options and the rules that need the disk into plain options.

import { createPolicy, type Options } from "../index.js";
import { isSecretName } from "../model/secret-names.js";
import { arrayOf, isEnvironment, isFunction, isPath } from "../model/shape.js";
import { OPTION_NAMES, snapshot } from "../model/snapshot.js";
import type { ToolTable } from "../model/tool-schema.js";
import { isSecretVariable } from "../report/secrets/credentials.js";
import { extendTable } from "../schema/extend.js";
import { type Config, checkOfField, SWITCHES, type Switch } from "./config/schema.js";
import { describeIgnored, readSettings, type Settings } from "./config/settings.js";
import { realPath } from "./disk/locate.js";
import { type DiskRule, diskPolicyOf, standaloneCheck } from "./disk-policy.js";
import { fromHome, shellHomeOf } from "./folders.js";
import { isWindows, portablePath } from "./platform/index.js";
import { isAbsolute, relative, resolve } from "./platform/path.js";
import { variablesOf } from "./platform/variables.js";
import type { DiskSettings } from "./rules/disk-check.js";
import { Secrets } from "./secrets.js";

/** The core's options, and what a caller may add to the policy files. */
export interface LoadOptions extends Options, Pick<Config, "allow" | "ask" | "deny" | "examples"> {
  /** Where commands start. The project is the repository that holds it, or else the folder itself. */
  cwd: string;
  /** Paths outside the project, relative to `cwd`, that may be read. */
  readablePaths?: readonly string[];
  /** Further secret files, in gitignore syntax. */
  secretPaths?: readonly string[];
  /** Hosts that commands may read from, such as `localhost` or `*.example.com`. */
  allowedHosts?: readonly string[];
  /** Programs that may read from whatever server they are set up for, such as `kubectl`. */
  networkTools?: readonly string[];
  /** False stops a guard or pi's plan mode from replacing secrets in output, unless a policy file says true. */
  redactOutput?: boolean;
  /** False lets commands that would lose work pass unremarked, unless a policy file says true. */
  preventLoss?: boolean;
  /** Is called with the settings of the project's file that were ignored. The default emits a process warning. */
  onIgnored?: (message: string) => void;
}

/** The options that the core does not know. Each is also a field of the policy file. */
const DISK_OPTIONS = [
  "allow",
  "ask",
  "deny",
  "readablePaths",
  "secretPaths",
  "allowedHosts",
  "networkTools",
  "redactOutput",
  "preventLoss",
  "examples",
] as const;

export const LOAD_OPTION_NAMES: readonly string[] = [...OPTION_NAMES, ...DISK_OPTIONS, "onIgnored"];

function coreOptionsOf(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !DISK_OPTIONS.some((one) => one === name)));
}

const DEFAULTS: Partial<Record<Switch, boolean>> = {
  allowUnresolved: true,
  allowCommandSubstitution: true,
  allowEdits: true,
};

/** The policy of a folder: its policy files, and the rules that look at the disk. Throws if a file has a mistake. */
export function loadPolicy(options: LoadOptions): Options {
  const { onIgnored = (message: string): void => process.emitWarning(message), ...rest } = snapshot(
    options,
    LOAD_OPTION_NAMES,
  );
  const { cwd, env = process.env } = rest;
  isPath(cwd, "options.cwd");
  isEnvironment(env, "options.env");
  isFunction(onIgnored, "options.onIgnored");
  checkLoadOptions(rest);
  const settings = readSettings(cwd, env);
  const policy = policyFrom(settings, rest);
  const ignored = describeIgnored(settings);
  if (ignored !== null) onIgnored(ignored);
  return createPolicy({ ...policy, checkAction: standaloneCheck(policy) });
}

/** Throws a TypeError that names a faulty option. The lists are spread later, which would split a string into letters. */
export function checkLoadOptions(options: Partial<Omit<LoadOptions, "onIgnored">>): void {
  const { readablePaths = [], secretPaths = [] } = options;
  arrayOf(isPath)(readablePaths, "options.readablePaths");
  arrayOf(isPath)(secretPaths, "options.secretPaths");
  for (const name of DISK_OPTIONS)
    if (name !== "readablePaths" && options[name] !== undefined) checkOfField(name)(options[name], `options.${name}`);
  createPolicy(coreOptionsOf(options));
}

type PolicySettings = Settings & Partial<Pick<DiskSettings, "readsOnlyListedFolders">>;

/** The policy for settings that are read and options that are checked. The project is that of the settings, wherever `cwd` is. */
export function policyFrom(
  settings: PolicySettings,
  options: Omit<LoadOptions, "onIgnored">,
  rule?: DiskRule,
): Options {
  const own = coreOptionsOf(options);
  const { config, home } = settings;
  const diskSettings = diskSettingsOf(settings, options);
  const cwd = resolve(options.cwd);

  // The core compares text, so it needs each folder as it is reached from `cwd` too, which may be through a symlink.
  const fromCwd = resolve(cwd, relative(realPath(cwd), settings.project));
  const roots = realPath(fromCwd) === settings.project ? [fromCwd, settings.project] : [settings.project];
  const writable = (config.writablePaths ?? []).flatMap((path) =>
    roots.map((root) => resolve(root, fromHome(path, home))),
  );
  const rules = (["deny", "ask", "allow"] as const).flatMap((decision) =>
    [...(config[decision] ?? []), ...(options[decision] ?? [])].map((entry) => ({
      ...(typeof entry === "string" ? { command: entry } : entry),
      decision,
    })),
  );
  const tables = settings.applied.flatMap(({ field, value }) => (field === "extraTools" ? [value as ToolTable] : []));
  // A file overrules the caller, except where the caller says false.
  const switches = SWITCHES.map((name) => [name, own[name] !== false && (config[name] ?? own[name] ?? DEFAULTS[name])]);
  // The core would put the value of REDIS_URL into `resolved`, because the name does not look secret.
  const { env = process.env } = options;
  const shown = Object.entries(env).filter(([name, value]) => isSecretName(name) || !isSecretVariable(name, value));
  // A shell keeps an inherited PWD only if it names the folder that it starts in.
  const { PWD: inherited } = diskSettings.env;
  const isInherited = inherited !== undefined && isAbsolute(inherited) && realPath(inherited) === realPath(cwd);
  const PWD = isInherited ? portablePath(inherited) : realPath(cwd);

  return createPolicy({
    ...own,
    ...Object.fromEntries(switches.filter(([, value]) => value !== undefined)),
    cwd,
    env: { ...Object.fromEntries(shown), PWD, ...(isWindows && { HOME: shellHomeOf(env, home) }) },
    extraSafe: own.extraSafe ?? [],
    denials: own.denials ?? [],
    commandRules: [...rules, ...(own.commandRules ?? [])],
    writablePaths: [...new Set(writable), ...(own.writablePaths ?? [])],
    extraTools: [...tables, own.extraTools].reduce(extendTable),
    diskPolicy: diskPolicyOf(diskSettings, [own.diskPolicy], rule),
  });
}

/** What the rules need of the settings and the caller's options. */
function diskSettingsOf(settings: PolicySettings, options: Omit<LoadOptions, "onIgnored">): DiskSettings {
  const { project, home, userFile, projectFile, config } = settings;
  const {
    cwd,
    env = process.env,
    readablePaths = [],
    secretPaths = [],
    allowedHosts = [],
    networkTools = [],
  } = options;
  return {
    project,
    home,
    systemFile: settings.systemFile,
    userFile,
    projectFile,
    isTrusted: settings.isTrusted,
    trusted: settings.trusted,
    readsOnlyListedFolders: settings.readsOnlyListedFolders ?? false,
    preventsLoss: config.preventLoss ?? options.preventLoss ?? true,
    env: variablesOf(env),
    secrets: new Secrets([...secretPaths, ...(config.secretPaths ?? [])], project, home, settings.systemSecretPaths),
    allowedHosts: [...allowedHosts, ...(config.allowedHosts ?? [])].map((host) => host.toLowerCase()),
    networkTools: [...networkTools, ...(config.networkTools ?? [])],
    readablePaths: [
      ...(config.readablePaths ?? []).map((path) => resolve(project, fromHome(path, home))),
      ...readablePaths.map((path) => resolve(cwd, fromHome(path, home))),
    ],
  };
}
