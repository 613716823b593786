// The values that are redacted wherever they appear. They are kept only in memory.
import { dirname } from "node:path";
import { repositoryOf } from "../../node/disk/files.js";
import { trackedAround } from "../../node/disk/git-repository.js";
import {
  credentialsByShape,
  credentialsInFile,
  isSecretVariable,
  type Setting,
  secretPartsOf,
  secretValuesIn,
} from "../../report/secrets/credentials.js";
import { isWords, looksGenerated } from "../../report/secrets/values.js";
import { nameToShow } from "./placeholder.js";
import { isSettingsFile, type SecretFile, secretFiles } from "./secret-files.js";
import type { RedactionSettings } from "./settings.js";
import { spellingsOf } from "./spellings.js";
import type { KnownValue } from "./value-search.js";

const MAX_VALUES_IN_FILE = 1000;

/** A variable or a file that may hold secrets. */
export interface Source {
  text: string;
  /** Parses the text, and gives each spelling of each secret value. */
  values(): KnownValue[];
}

/** The variables, the user's credential files and the project's secret files. */
export function sourcesOf(settings: RedactionSettings): Source[] {
  const isTracked = trackedCheck();
  const variables = Object.entries(settings.env).map(([name, text = ""]) => ({
    text,
    values: () => valuesInVariable(name, text).flatMap((setting) => spell(setting, () => true)),
  }));
  const files = secretFiles(settings, isTracked).map((file) => ({
    text: file.text,
    values: () =>
      valuesInFile(file)
        .slice(0, MAX_VALUES_IN_FILE)
        // A cloned repository could otherwise hide any word: `TOKEN=AssertionError`.
        .flatMap((setting) => spell(setting, () => looksRandom(setting[1]) || !isTracked(file.path))),
  }));
  return [...variables, ...files];
}

function valuesInVariable(name: string, value: string): Setting[] {
  if (!isSecretVariable(name, value)) return [];
  const shaped = credentialsByShape(value).flatMap(({ span }) => secretPartsOf(name, value.slice(...span), true));
  return [...secretPartsOf(name, value), ...shaped];
}

function valuesInFile({ path, text, isSecret }: SecretFile): Setting[] {
  if (isSecret()) return secretValuesIn(text);
  if (!isSettingsFile(path)) return [];
  return credentialsInFile(text).flatMap(({ name, span }) => secretPartsOf(name, text.slice(...span), true));
}

function spell([key, value]: Setting, counts: () => boolean): KnownValue[] {
  return spellingsOf(value).map((text) => ({ text, name: () => (counts() ? nameToShow(key, value) : undefined) }));
}

function looksRandom(value: string): boolean {
  return looksGenerated(value) || (/^[!-~]{10,}$/.test(value) && /\d[A-Za-z]/.test(value) && !isWords(value));
}

function trackedCheck(): (path: string) => boolean {
  const repositories = new Map<string, ReadonlySet<string> | null>();
  return (path) => {
    const top = repositoryOf(dirname(path));
    if (top === undefined) return false;
    if (!repositories.has(top)) repositories.set(top, trackedAround(top));
    return repositories.get(top)?.has(path.normalize()) ?? false;
  };
}
