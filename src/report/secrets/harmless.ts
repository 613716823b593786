// Clears a file with a secret's name. Every part of its text must be accounted for, since doubt counts as a secret.
import { isSecretName } from "../../model/secret-names.js";
import { isSecretKey } from "./credentials.js";
import { type Entry, entriesOf } from "./settings.js";
import { credentialsByShape } from "./shapes.js";
import { isBlankToFill, isKeyName, isReference, isWords, withoutReferences } from "./values.js";

const ENCRYPTED = /^(?:age-encryption\.org\/v1\r?\n|\$ANSIBLE_VAULT;\d|\0GITCRYPT\0)/;
const PUBLIC_BLOCK =
  /-----BEGIN ((?:[A-Z\d]+ ){0,3}(?:CERTIFICATE(?: REQUEST)?|PUBLIC KEY(?: BLOCK)?|PARAMETERS|CRL)|AGE ENCRYPTED FILE|PGP MESSAGE)-----(?:[^-]|-(?!----))*-----END \1-----/g;
const PUBLIC_KEY = /\b(?:(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\w{1,9}) AAAA(?:[BC]3Nza|E2Vj)[\w+/]+=*|age1[a-z\d]{58})/g;
const ENCRYPTED_VALUE = /^(?:ENC\[AES256_GCM,[^\]]*\]|encrypted:[\w+/=]{80,}|\$ANSIBLE_VAULT;[\s\S]*)$/;
// sops adds the names and fingerprints of the keys that can open the file.
const SOPS_METADATA = /^sops:\r?\n(?:[ \t].*\r?\n?)*|^sops_\w+=.*|"sops": ?\{[\s\S]*/gm;

const NPM_SCOPE = /^@[\w-]+:(?=registry)/gm;
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|~)$/i;
const ABOUT_A_SECRET =
  /(?:url|uri|host|domain|endpoint|issuer|name|mode|expir[a-z_]*|timeout|age|header|helper|store)$/i;
const NAME_AND_VERSION = /^(?:python|sqlite|node|postgres|mysql|oauth|alpine|ubuntu|jdk|java|ruby|php|es|arm|amd)\d+$/i;
// `app:*`, `node:20` and `localhost:3000`, but not `me:password`.
const LOGIN = /[^\s:]:(?![\d/*\\ ]|latest\b|$)|:\d+(?::|@)/;
const CLOUD_ID = /\b(?:ami|vpc|subnet|sg|i|vol|snap)-[\da-f]{8,17}\b|\barn:aws[\w:/*-]+/g;

const COMMENT = /^(?:[#;]+(?: |$)|#!\/|\/\/ |<!--)/;
const DIRENV_COMMAND =
  /^(?:use|layout|dotenv\w*|source\w*|\.|watch_\w+|(?:MAN)?PATH_add|path_add|strict_env|eval|export|unset|set|if|then|else|fi|has|echo|log_\w+|nix_\w+)(?: |$)/;
// A bracket, a section, a tag, a key that opens a group, an item of a list, or a pair as in .yarnrc.
const STRUCTURE = /^(?:[-[\]{}<"',]|[\w.@-]+ ?[:=] ?[[{]?$|[a-z-]+ "|[a-z-]+ (?:true|false)$)/;

/** Whether the text plainly holds no secret. With `isAllSecret`, as for `secrets.json`, any lone word may be one. */
export function holdsNoSecret(content: string, isAllSecret = false): boolean {
  if (ENCRYPTED.test(content)) return true;
  if (/[\0\ufffd]/.test(content) || credentialsByShape(content).length > 0) return false;
  const own = content.includes("ENC[AES256_GCM,") ? content.replace(SOPS_METADATA, "") : content;
  const text = own.replace(PUBLIC_BLOCK, "").replace(PUBLIC_KEY, "").replace(NPM_SCOPE, "");
  // Tools describe a certificate in the lines around it.
  if (
    /^-----BEGIN (?:TRUSTED )?CERTIFICATE/m.test(own) &&
    !/-----BEGIN|PRIVATE|^(?!subject|issuer)(?:export )?\w+=|[\w+/]{40}/m.test(text)
  )
    return entriesOf(text).every(({ name }) => !/pass|secret|token/i.test(name));
  let [rest, end] = ["", 0];
  for (const entry of entriesOf(text)) {
    if (!isHarmless(entry, text, isAllSecret)) return false;
    rest += text.slice(end, entry.whole[0]);
    end = entry.whole[1];
  }
  return (rest + text.slice(end)).split("\n").every((line) => isHarmlessLine(line.trim()));
}

function isHarmless({ name, value, whole: [start], span }: Entry, text: string, isAllSecret: boolean): boolean {
  // `me:word` is a login, and `aHVudGVy=` a password.
  if (!isKeyName(name.replace(/^[-.\d]+/, "_")) || /^[\w.-]+:$/.test(text.slice(start, span[0])))
    return /^[a-z]+$/.test(name) && value.startsWith("//") && isPlain(`${name}:${value}`);
  if (value === "" && /[a-z]/.test(name) && !/[_.-]/.test(name) && text[span[0] - 1] === "=") return false;
  // A password can have braces around it, as ODBC writes one.
  if (/^\{+\w+\}+$/.test(value)) return !isSecretKey(name) && isPlain(value.replace(/[{}]/g, ""));
  if (/^[01]$/.test(value)) return !/(?:key|pass\w*|secret|token)$/i.test(name);
  if (isReference(value) || SWITCH.test(value) || ENCRYPTED_VALUE.test(value)) return true;
  if (/public_?key/i.test(name) || (isBlankToFill(value) && isPlain(value.replace(/[<>]|x{3,}/gi, "")))) return true;
  if (isSecretKey(name) && !ABOUT_A_SECRET.test(name)) return text[span[0] - 1] === '"' && isLabel(value);
  return isPlain(value) && !(isAllSecret && /^[\w-]{5,}$/.test(value));
}

/** A translation has `"password": "Enter your password"`. */
function isLabel(value: string): boolean {
  return /^\p{Lu}\p{Ll}*(?: [\p{L}',]+){0,20}[.?!:]?$/u.test(value) && /pass|key|token|secret|credential/i.test(value);
}

/** Words, small numbers, versions, paths and addresses. */
function isPlain(value: string): boolean {
  const text = withoutReferences(value).replace(CLOUD_ID, "");
  const runs = text.match(/[A-Za-z\d]+/g) ?? [];
  // Twelve words in lower case may be a wallet's seed, and groups of four an app password or a licence key.
  if (/^(?:[a-z]+ ){11,}[a-z]+$|(?:\b[A-Za-z\d]{4,5}[ -]){3}[A-Za-z\d]{4,5}$/.test(text) && !/[A-Z][a-z]/.test(text))
    return false;
  if (LOGIN.test(text) || /\/\/[^/]*@|\w[!#$%^&]\w/.test(text.replace(/&\w+=/g, " "))) return false;
  if (Array.from(text.matchAll(/(?<![\w-])([\w-]+)=/g)).some(([, name = ""]) => isSecretName(name))) return false;
  return runs.every(isPlainRun);
}

function isPlainRun(run: string): boolean {
  if (/\d/.test(run)) return run.length <= (/^\d+$/.test(run) ? 8 : 5) || NAME_AND_VERSION.test(run);
  return run.length <= 5 || /^(?:[a-z]{1,12}|[A-Z]{1,12})$/.test(run) || isWords(run);
}

/** What is left of a line without its keys and values. */
function isHarmlessLine(line: string): boolean {
  if (/^[#;]*$/.test(line)) return true;
  if (COMMENT.test(line)) return (line.match(/[A-Za-z\d]+/g) ?? []).every(isPlainRun);
  if (DIRENV_COMMAND.test(line)) return isPlain(line.replace(/["']|\b(?:github|path):/g, " "));
  // What stands below `passwords:` or `[credentials]` is secret under any key.
  return STRUCTURE.test(line) && !isSecretKey(line.replace(/"\w+": ?\{\}/g, "")) && isPlain(line.replace(/":/g, " "));
}
