// What the policy files say about redaction.

import { parse } from "jsonc-parser";
import { mergeSettings } from "../../node/config/merge.js";
import { readConfig } from "../../node/config/read.js";
import { type Config, checkOfField } from "../../node/config/schema.js";
import { systemFileOf } from "../../node/config/system-file.js";
import { savedText } from "../../node/disk/files.js";
import { realPath } from "../../node/disk/locate.js";
import type { Environment } from "../../node/folders.js";
import { resolve } from "../../node/platform/path.js";

/** The options of `loadPolicy` that bear on redaction. */
export interface RedactionOptions {
  secretPaths?: readonly string[];
  redactOutput?: boolean;
}

export interface RedactionSettings {
  isOn: boolean;
  /** The session's folder, the project around it and the home folder, all real. */
  folder: string;
  project: string;
  home: string;
  env: Environment;
  secretPaths: readonly string[];
  systemSecretPaths: readonly string[];
}

// A cloned repository may add patterns, and each `**` multiplies the time that a failing match takes.
const [MAX_PATTERNS, MAX_LENGTH, MAX_DOUBLE_STARS] = [200, 1000, 2];

/** A policy file with a mistake can still name secret files, but cannot switch anything off. */
export function redactionSettings(folder: string, env: Environment, options: RedactionOptions): RedactionSettings {
  const { project, home, config, systemSecretPaths } = mergeSettings(folder, env, (file) => {
    try {
      return readConfig(file);
    } catch {
      return { ...salvage(file), ...(file === systemFileOf() && { redactOutput: true }) };
    }
  });
  const isOn = isRedactionOn(config, options);
  const others = [...(options.secretPaths ?? []), ...(config.secretPaths ?? []).slice(systemSecretPaths.length)]
    .filter((pattern) => pattern.length <= MAX_LENGTH && pattern.split("**").length <= MAX_DOUBLE_STARS + 1)
    .slice(0, MAX_PATTERNS);
  const secretPaths = [...systemSecretPaths, ...others];
  return { isOn, folder: realPath(resolve(folder)), project, home, env, secretPaths, systemSecretPaths };
}

/** A file overrules the caller, except where the caller says true. */
export function isRedactionOn(config: Config, { redactOutput }: RedactionOptions): boolean {
  return redactOutput === true || (config.redactOutput ?? redactOutput ?? true);
}

function salvage(file: string): Config {
  try {
    const { secretPaths } = parse(savedText(file) ?? "") as Config;
    checkOfField("secretPaths")(secretPaths, "secretPaths");
    return { secretPaths: secretPaths?.filter((pattern) => !pattern.startsWith("!")) };
  } catch {
    return {};
  }
}
