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
import { type SecretFile, secretFiles } from "./secret-files.js";
import type { RedactionSettings } from "./settings.js";
import type { KnownValue } from "./value-search.js";

const MAX_VALUES_IN_FILE = 1000;

/** Each spelling of each value in the secret variables, the user's credential files and the project's secret files. */
export function knownValues(settings: RedactionSettings): KnownValue[] {
  const isTracked = trackedCheck();
  return [
    ...Object.entries(settings.env)
      .flatMap(([name, value = ""]) => valuesInVariable(name, value))
      .flatMap((setting) => spell(setting, () => true)),
    ...secretFiles(settings, isTracked).flatMap((file) =>
      valuesInFile(file)
        .slice(0, MAX_VALUES_IN_FILE)
        // A cloned repository could otherwise hide any word: `TOKEN=AssertionError`.
        .flatMap((setting) => spell(setting, () => looksRandom(setting[1]) || !isTracked(file.path))),
    ),
  ];
}

function valuesInVariable(name: string, value: string): Setting[] {
  if (!isSecretVariable(name, value)) return [];
  const shaped = credentialsByShape(value).flatMap(({ span }) => secretPartsOf(name, value.slice(...span), true));
  return [...secretPartsOf(name, value), ...shaped];
}

function valuesInFile({ text, isSettings }: SecretFile): Setting[] {
  if (!isSettings) return secretValuesIn(text);
  return credentialsInFile(text).flatMap(({ name, span }) => secretPartsOf(name, text.slice(...span), true));
}

function spell([key, value]: Setting, counts: () => boolean): KnownValue[] {
  return spellingsOf(value).map((text) => ({ text, name: () => (counts() ? nameToShow(key, value) : undefined) }));
}

/** The text as it is, inside a JSON string and inside an address. Libraries differ in what they escape. */
function spellingsOf(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16);
  const escaped = (unit: string): string => `\\u${hex(unit).padStart(4, "0")}`;
  const json = JSON.stringify(text).slice(1, -1);
  const url = encodeURIComponent(Buffer.from(text).toString());
  const strictUrl = url.replace(/[!'()*]/g, (unit) => `%${hex(unit).toUpperCase()}`);
  return [
    ...new Set([
      text,
      json,
      json.replaceAll("/", "\\/"),
      json.replace(/[^ -~]/g, escaped),
      json.replace(/[&<>]/g, escaped),
      url,
      strictUrl,
      strictUrl.replaceAll("%20", "+"),
      strictUrl.replaceAll("%2F", "/"),
    ]),
  ];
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
