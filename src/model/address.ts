// The host that an address names. Only forms that every client reads alike count.

const HOST = String.raw`(\w[\w.-]*|\[[\da-f:]+\])`;
// git decodes a URL before it splits it, so a percent sign could move the host.
const LOGIN = String.raw`(?:[\w.~:+-]*@)?`;
const PORT = String.raw`(?::\d+)?`;

const FORMS: readonly RegExp[] = [
  // `https://user@host:443/path`, `host/path` and dig's `@host`
  new RegExp(String.raw`^(?:https?://)?${LOGIN}${HOST}${PORT}(?:/|\?[^@]*$|$)`, "i"),
  // In other schemes the rest can name a host too, as in `ssh://a/@[b]:22/c` and `postgres://a/db?host=b`.
  new RegExp(String.raw`^[a-z+]+://${LOGIN}${HOST}${PORT}(?:/[\w./~+-]*)?(?:\?sslmode=[\w-]+)?$`, "i"),
  // `git@host:owner/name.git`
  new RegExp(String.raw`^[\w.-]+@${HOST}:[\w./~+-]*$`),
];

/** The host in lower case and without a final dot, or null if the text is no plain address. */
export function hostOf(address: string): string | null {
  const host = FORMS.map((form) => form.exec(address)?.[1]).find(Boolean);
  return host?.toLowerCase().replace(/\.$/, "") ?? null;
}
