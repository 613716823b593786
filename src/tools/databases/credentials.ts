// Which statements print the passwords that a server stores, or their hashes.
import type { Argument } from "../../model/argument.js";

// Each entry lists words that must all occur. psql's \deu+, \des+ and \dRs+ print connection settings.
const SIGNS: readonly string[] = [
  ..."pg_authid pg_shadow pg_user_mapping pg_user_mappings pg_subscription pg_hba_file_rules primary_conninfo".split(
    " ",
  ),
  ..."\\deu \\des \\drs authentication_string global_priv".split(" "),
  "show grants",
  "show create user",
  "mysql user *",
  "mysql user password",
  "mysql servers",
];

/** Whether a client's arguments and input name such a thing. */
export function namesCredential(texts: readonly Argument[]): boolean {
  const found = new Set(texts.flatMap(({ text }) => text.toLowerCase().match(/\\d[a-z]+|\w+|(?<!\()\*/g) ?? []));
  return SIGNS.some((sign) => sign.split(" ").every((word) => found.has(word)));
}
