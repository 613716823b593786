// Secrets that their own shape marks, or the syntax around them. A NUL marks the end of a word.
// Every repetition is bounded, or can start at one place of a run only; bench/runs.mjs checks that.
import { precompiled } from "../../model/precompiled.js";
import type { Span } from "../../model/span.js";
import { TOKEN_FORMATS, TOKEN_PREFIX, TOKEN_START } from "./token-formats.js";

const TOKENS = [
  ...TOKEN_FORMATS.map(([, prefix, body]) =>
    body ? `${TOKEN_START}(?:${prefix})${body}` : `(?:${prefix})[\\w./-]{16,}`,
  ),
  String.raw`hooks\.slack\.com/[\w./-]{16,}`,
  String.raw`(?<![A-Za-z\d])(?:SG|hv[sb])\.[\w.-]{16,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}`,
  String.raw`(?<![\w-])eyJ[\w-]{8,}\.[\w.-]{8,}`,
  "-----BEGIN [A-Z ]{0,40}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,40}-----|$)",
];

// Compiling the tokens takes milliseconds, and most commands have none of their prefixes.
const MAY_HOLD_TOKEN = {
  test: (text: string): boolean => precompiled(TOKEN_PREFIX).test(text) || /hooks\.slack|eyJ|PRIVATE KEY/.test(text),
};

const SQL_STRING = String.raw`(?:[EN]|U&)?(?:(?:''(?=\w)|\\?')((?:[^'\\\0]|''|\\.)+)|\\?"(?!\s)([^"\0]+)|\$\w{0,20}\$([^$\0]+))`;
const SQL_STATEMENT = /\b(?:alter|create|set|grant|change|update|insert|with)\s/i;
const NETRC =
  /\bmachine\s+[^\s\0]{1,255}[\s\0]+(?:login|password|account|port)\s|\b(?:default|login\s+\S{1,255})\s+password\s|netrc/;

/** Whichever group of `pattern` matches is a secret, in a text that also matches `within`. */
const PLACES: readonly { pattern: RegExp; within?: Pick<RegExp, "test"> }[] = [
  { pattern: new RegExp(`(${TOKENS.join("|")})`, "dg"), within: MAY_HOLD_TOKEN },
  { pattern: /(?:\/\/|(?<![^\s\0]))[\w.%+-]{0,99}:(?!\/\/|\d+\/)([^\s\0]{1,200})@\w/dg },
  { pattern: /\/\/([\w.-]{16,})@/dg },
  { pattern: /\b(?:Bearer|Basic) +(?!--)([\w.~+/=-]{8,})/dgi },
  { pattern: /\0(?:-[A-Za-z]{0,8}[uU]\0*|--(?:proxy-)?user[\0=]+)([^\s\0:]{0,200}:[^\0]*)/dg },
  {
    // PASSWORD 'x', PASSWORD('x'), SET PASSWORD FOR me = 'x'
    pattern: new RegExp(
      String.raw`(?<![\w'"])(?:password|secret)(?:\s+for\s[^=;]{1,200}=|\s*\(|\s|(?='))\s*${SQL_STRING}`,
      "dgi",
    ),
    within: SQL_STATEMENT,
  },
  { pattern: new RegExp(String.raw`\bPASSWORD\s+${SQL_STRING}`, "dg") },
  {
    // Oracle takes the password bare. MySQL may name a plugin before it, and the old password after it.
    pattern: new RegExp(
      String.raw`\b(?:identified\s+(?:(?:with|via)\s+\S{1,64}\s+)?(?:by|as|using)(?:\s+(?:password|values)\b\(?)?|(?<=['"]\s)replace(?=\s+['"]))\s*(?:${SQL_STRING}|([^\s\0;'"]+))`,
      "dgi",
    ),
    within: /identified|replace/i,
  },
  {
    pattern: /(?<![\w-])(?:password|account)\s+(?!\S{0,200}netrc)(?:"((?:[^"\\\n]|\\.)+)|([^\s\0]*[^\s\0'"]))/dg,
    within: NETRC,
  },
  // One line of a netrc or another file of settings.
  { pattern: /^[ \t]*(?:password|passwd|requirepass|masterauth)[ \t]+(?![=:])(\S.*)/dgim },
];

/** The secrets that tokens, URLs, headers, SQL and netrc entries hold. */
export function secretsByShape(text: string): Span[] {
  return PLACES.filter(({ within }) => within?.test(text) ?? true).flatMap(({ pattern }) =>
    Array.from(text.matchAll(precompiled(pattern)), ({ indices }) => indices?.findLast(Boolean) as Span),
  );
}
