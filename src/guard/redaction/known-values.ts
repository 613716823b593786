// The values that are redacted wherever they appear. They are kept only in memory.

import { repositoryOf } from "../../node/disk/files.js";
import { trackedAround } from "../../node/disk/git-repository.js";
import { dirname } from "../../node/platform/path.js";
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
import { type SecretFile, secretFiles } from "./secret-files.js";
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
  const files = secretFiles(settings, isTracked).map((file) => {
    let isSecret: boolean | undefined;
    const counts = (value: string): boolean => {
      isSecret ??= file.counts();
      // A cloned repository could otherwise hide any word: `TOKEN=AssertionError`.
      return isSecret && (looksRandom(value) || !isTracked(file.path));
    };
    const values = (): KnownValue[] =>
      valuesInFile(file)
        .slice(0, MAX_VALUES_IN_FILE)
        .flatMap((setting) => spell(setting, () => counts(setting[1])));
    return { text: file.text, values };
  });
  return [...variables, ...files];
}

function valuesInVariable(name: string, value: string): Setting[] {
  if (!isSecretVariable(name, value)) return [];
  const shaped = credentialsByShape(value).flatMap(({ span }) => secretPartsOf(name, value.slice(...span), true));
  return [...secretPartsOf(name, value), ...shaped];
}

function valuesInFile({ text, kind }: SecretFile): Setting[] {
  if (kind === "secret") return secretValuesIn(text);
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
