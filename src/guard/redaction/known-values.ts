// The values that are redacted wherever they appear. They are kept only in memory.
import { dirname } from "node:path";
import { repositoryOf } from "../../node/disk/files.js";
import { trackedAround } from "../../node/disk/git-repository.js";
import { credentialsInFile, isSecretVariable, type Setting, secretValuesIn } from "../../report/secrets/credentials.js";
import { nameToShow } from "./placeholder.js";
import { type SecretFile, secretFiles } from "./secret-files.js";
import type { RedactionSettings } from "./settings.js";
import type { KnownValue } from "./value-search.js";

const MIN_LENGTH = 8;
const MAX_VALUES_IN_FILE = 1000;
// A number, one short word, or a path.
const PLAIN = /^(?:[\d.]{0,11}|[A-Z]?[a-z]{0,11}|[A-Z]{0,11}|[~.]{0,2}(?:\/[\w.-]{1,24})+\/?)$/;
const PASSWORD_IN_ADDRESS = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/;

/** Each spelling of each value in the secret variables, the user's credential files and the project's secret files. */
export function knownValues(settings: RedactionSettings): KnownValue[] {
  const variables = Object.entries(settings.env).filter(
    (variable): variable is [string, string] =>
      (variable[1]?.length ?? 0) >= MIN_LENGTH && isSecretVariable(...variable),
  );
  const isTracked = trackedCheck();
  return [
    ...variables.flatMap((variable) => spell(variable, () => true)),
    ...secretFiles(settings).flatMap((file) =>
      valuesIn(file)
        .slice(0, MAX_VALUES_IN_FILE)
        // A cloned repository could otherwise hide any word: `TOKEN=AssertionError`.
        .flatMap((setting) => spell(setting, (part) => looksRandom(part) || !isTracked(file.path))),
    ),
  ];
}

function valuesIn({ text, isSettings }: SecretFile): Setting[] {
  return isSettings
    ? credentialsInFile(text).map(({ name, span }) => [name, text.slice(...span)])
    : secretValuesIn(text);
}

function spell([key, value]: Setting, counts: (part: string) => boolean): KnownValue[] {
  return partsOf(value)
    .filter((part) => part.length >= MIN_LENGTH && !PLAIN.test(part))
    .flatMap((part) =>
      spellingsOf(part).map((text) => ({ text, name: () => (counts(part) ? nameToShow(key, value) : undefined) })),
    );
}

/** The value, and what is printed of it alone: the password of an address, or one line of a private key. */
function partsOf(value: string): string[] {
  const password = PASSWORD_IN_ADDRESS.exec(value)?.[1];
  const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
  return [value, ...(password ? [password, decoded(password)] : []), ...lines.filter(looksRandom)];
}

function decoded(password: string): string {
  return new URLSearchParams(`p=${password.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? password;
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

/** Whether the text is one long word that often switches between digits, capitals and small letters, as no name does. */
function looksRandom(text: string): boolean {
  const switches = text.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[A-Z][a-z]?(?=[A-Z][a-z])/g)?.length ?? 0;
  return text.length >= 12 && !/\s/.test(text) && switches >= 3;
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
