// The flags whose values are masked in logs. They are listed apart from the schemas, because most of these programs have
// none, and masking also reads lines that cannot be parsed.

/** A program or subcommand, and what introduces a secret after it. The secret is attached, or the next word. */
export const SECRET_FLAGS: readonly (readonly [command: RegExp, flag: RegExp])[] = [
  [/^(?:mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|7z[arz]?|(?:un)?rar|user(?:add|mod)|cqlsh)$/, /^-p/],
  [/^(?:(?:un)?zip|sqlcmd|bcp|mosquitto_\w+|ipmitool)$/, /^-[a-z]{0,8}P/],
  [/^(?:ldap\w+|add-\w+-password)$/, /^-[a-zA-Z]{0,8}?w/],
  [/^(?:redis|valkey)-cli$/, /^-a|^auth$/i],
  [/^(?:mysql|mariadb-)admin$/, /^password$/],
  [/^(?:sqlplus|expdp|impdp)$/, /^\w+\//],
  [/^ssh-keygen$/, /^-[NP]/],
  [/^openssl$/, /^-[kK]$/],
  [/^(?:smb|rpc)client$/, /^(?:-U)?[^%]*%/],
  [/^https?$/, /^-a$/],
  [/^vault$/, /^login$/],
  [/^keytool$/, /^-new$/],
  [/^secret$/, /^(?:--from-literal=)?[\w.][\w.-]*=/],
  [/^curl$/, /^-[A-Za-z]{0,8}b/],
  [/^(?:secrets?|put-parameter)$/, /^(?:-b|--body|--value)=?/],
];
