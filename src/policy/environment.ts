import { doubt, excerpt, type Finding } from "../finding.js";
import type { Assignment } from "../languages/report.js";
import { type Catalogue, schemaOf } from "../schema/compile.js";
import { parseVariables, type VariableRule } from "../schema/notation.js";
import { matchesWildcard } from "../schema/wildcard.js";
import { isShellVariable } from "../shell/variables.js";
import { BUILT_IN } from "./programs.js";

// In other encodings a backslash or quote can be half of a character, and programs would read other text than we did.
const LOCALES = "{,C,POSIX,*.UTF-8,*.utf-8,*.UTF8,*.utf8}";

// What steers any program. Each tool's own family stands in its schema.
const GENERAL_VARIABLES = `
  PATH CDPATH FPATH MAILPATH LOCPATH NLSPATH GCONV_PATH *_LIBRARY_PATH LD_* DYLD_* GLIBC_* MALLOC_* HOME *_HOME XDG_*
  SHELL TMPDIR TMP TEMP TZDIR TERMINFO* TERMCAP TERMPATH DISPLAY *PAGER *EDITOR VISUAL *BROWSER *ASKPASS *_RSH RSH SSH_* SUDO_*
  *_proxy *_HOST *_ENDPOINT* *_CONFIG *_CONFIG_* *_CREDENTIALS_FILE *_OPTS *_OPTIONS *_COMMAND *_CA_BUNDLE
  SSL* OPENSSL_* GNUTLS_* KRB5* GNUPG* HOSTALIASES LOCALDOMAIN RESOLV_* DBUS_* PERL* RUBY* LANG LC_*
  *PAGER={,cat} LANG=${LOCALES} LC_*=${LOCALES} TZ={*} IFS={} COLUMNS={NUMBER} LINES={NUMBER}`;

const PLAIN_TOKEN = /^(?!-)[\w.,:=@%+-]*$/;
const NAME = /^[A-Za-z_]\w*$/;

const rulesByCatalogue = new WeakMap<Catalogue, readonly VariableRule[]>();

function rulesOf(catalogue: Catalogue): readonly VariableRule[] {
  let rules = rulesByCatalogue.get(catalogue);
  if (!rules) {
    const lists = Object.values(catalogue.table).map((entry) => schemaOf(entry).variables ?? "");
    rules = parseVariables([catalogue === BUILT_IN ? GENERAL_VARIABLES : "", ...lists].join(" "));
    rulesByCatalogue.set(catalogue, rules);
  }
  return rules;
}

/** The finding for a variable that could steer a program or the shell, or null if setting it is harmless. */
export function judgeAssignment(
  { name, value, word, exported }: Assignment,
  callerTools: Catalogue | null,
): Finding | null {
  const refuse = (problem: string, hint: string): Finding => ({
    ...doubt("environment", `the variable ${excerpt(name)} ${problem}`, word.span, hint),
    rule: "<steering-variable>",
  });
  if (!NAME.test(name)) return refuse("is not a plain name", "Use letters, digits and underscores.");

  const rules = [...rulesOf(BUILT_IN), ...(callerTools ? rulesOf(callerTools) : [])].filter(
    (rule) => matchesWildcard(rule.name, name) || matchesWildcard(rule.name, name.toLowerCase()),
  );
  if (value !== null && rules.some((rule) => rule.values?.some((pattern) => isHarmlessValue(pattern, value))))
    return null;
  // `_` is the usual name for a field that `read` should drop, and every command sets it anyway.
  if ((isShellVariable(name) && name !== "_") || rules.some((rule) => rule.values === null)) {
    return refuse("steers what runs or where data goes", "Leave it out, or choose another name.");
  }
  if (!exported || (value !== null && PLAIN_TOKEN.test(value))) return null;
  return refuse(
    "would reach a program with a value that is no plain token",
    "Use a literal value without slash, blank or leading dash.",
  );
}

function isHarmlessValue(pattern: string, value: string): boolean {
  if (pattern === "NUMBER") return /^\d+$/.test(value);
  // A wildcard covers names such as Europe/Paris, but not a path that leads to a file of the writer's choice.
  return (
    pattern === value || (matchesWildcard(pattern, value) && /^\w[\w+-]*(?:\/\w[\w+-]*)*(?:\.[\w-]+)?$/.test(value))
  );
}
