// The host that an address names. Only forms that every client reads alike count.

const HOST = String.raw`(\w[\w.-]*|\[[\da-f:]+\])`;
// git decodes a URL before it splits it, so a percent sign could move the host.
const LOGIN = String.raw`(?:[\w.~:+-]*@)?`;
const PORT = String.raw`(?::\d+)?`;

const FORMS: readonly RegExp[] = [
  // `https://user@host:443/path` and `host/path`
  new RegExp(String.raw`^(?:https?://)?${LOGIN}${HOST}${PORT}(?:/|\?[^@]*$|$)`, "i"),
  // In other schemes the rest can name a host too, as in `ssh://a/@[b]:22/c` and `postgres://a/db?host=b`.
  new RegExp(String.raw`^[a-z+]+://${LOGIN}${HOST}${PORT}(?:/[\w./~+-]*)?(?:\?sslmode=[\w-]+)?$`, "i"),
  // `git@host:owner/name.git`
  new RegExp(String.raw`^[\w.-]+@${HOST}:[\w./~+-]*$`),
];

// dig writes its server as `@host`.
const BARE_HOST = new RegExp(`^@?${HOST}${PORT}$`, "i");

/** The host in lower case and without a final dot, or null if the text is no plain address. */
export function hostOf(address: string): string | null {
  return normalized(FORMS.map((form) => form.exec(address)?.[1]).find(Boolean));
}

/** The same for a tool that takes no URL. To dig, `localhost/.example.com` is a name below example.com. */
export function bareHostOf(name: string): string | null {
  return normalized(BARE_HOST.exec(name)?.[1]);
}

function normalized(host: string | undefined): string | null {
  return host?.toLowerCase().replace(/\.$/, "") ?? null;
}
