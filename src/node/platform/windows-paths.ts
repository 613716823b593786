// Converts between Windows' spellings of a path and the one that the rules use, which is Git Bash's: /c/Users/dev.

/** Holds the paths that name a server or a device. `//server` would not survive `resolve`. */
export const NETWORK = "/UNC";

const DEVICE_PREFIX = /^(?:\/\/[?.]|\/\?\?)(?:\/+|$)/;
const DRIVE_MOUNT = /^(?:\/cygdrive|\/proc\/cygdrive)?\/([a-z])(?=\/|$)/i;
const OPEN_ROOT = /^\/([a-z]?):(?:\/|$)/;
// Git Bash makes these up. Any other path that starts with one slash starts at the current drive for a Windows program.
const NOT_ON_A_DRIVE = /^\/(?:(?:[a-z]|UNC|dev|proc|tmp|cygdrive|\.\.?)(?:\/|$)|$)/;

/** The drive of a portable path, such as "/c". */
export function driveOf(path: string): string | undefined {
  return /^\/[a-z](?=\/|$)/.exec(path)?.[0];
}

export function isBelowNetwork(path: string): boolean {
  return path === NETWORK || path.startsWith(`${NETWORK}/`);
}

/** Whether a portable path still needs a working folder, as `C:foo` and `\foo` do. */
export function hasOpenRoot(path: string): boolean {
  return OPEN_ROOT.test(path);
}

/**
 * The portable form of any spelling. A relative path stays relative, and `..` stays unless it would leave the drive.
 * `C:foo` and `\foo` depend on the working folder. Without `cwd` they become `/c:/foo` and `/:/foo`, until a call has one.
 */
export function fromWindows(text: string, cwd = ""): string {
  const path = withRoot(text);
  const drive = driveOf(cwd);
  if (!drive || !path.startsWith("/") || NOT_ON_A_DRIVE.test(path)) return path;
  const [root = "", letter] = OPEN_ROOT.exec(path) ?? [];
  const rest = path.slice(root.length);
  // The working folder of another drive is not known, and is usually its root.
  return drive === `/${letter}` ? below(drive, `${cwd.slice(3)}/${rest}`) : below(letter ? `/${letter}` : drive, rest);
}

/** The spelling that Windows and its users know. A path on no drive, such as Git Bash's /tmp, has none. */
export function toWindows(portable: string): string {
  const path = withRoot(portable);
  const drive = driveOf(path);
  const [root, letter] = OPEN_ROOT.exec(path) ?? [];
  let native = path;
  if (drive) native = `${drive.slice(1).toUpperCase()}:/${path.slice(3)}`;
  else if (root) native = `${letter ? `${letter.toUpperCase()}:` : "/"}${path.slice(root.length)}`;
  else if (isBelowNetwork(path)) native = `/${path.slice(NETWORK.length)}`;
  else if (path.startsWith("/")) return path;
  return native.replaceAll("/", "\\");
}

function withRoot(text: string): string {
  const path = text.replaceAll("\\", "/");
  const device = DEVICE_PREFIX.exec(path)?.[0];
  if (device) {
    const rest = path.slice(device.length);
    // \\.\C:\..\UNC\server leaves the drive, and \\.\C: is the disk itself.
    if (/^[a-z]:\//i.test(rest) && !rest.split("/").includes("..")) return withRoot(rest);
    return /^UNC\//i.test(rest) ? onServer(rest.slice(4)) : below(`${NETWORK}/?`, rest);
  }
  if (/^\/\/+[^/]/.test(path)) return onServer(path);
  const [, letter, slash, rest = ""] = /^([a-z]):(\/?)(.*)$/is.exec(path) ?? [];
  if (letter) return slash ? below(`/${letter.toLowerCase()}`, rest) : `/${letter.toLowerCase()}:/${rest}`;
  if (text.startsWith("\\")) return `/:${path}`;
  return path.replace(DRIVE_MOUNT, (_, drive: string) => `/${drive.toLowerCase()}`);
}

/** No `..` leaves a share. */
function onServer(path: string): string {
  const [server = "", share = "", ...rest] = path.split("/").filter((name) => name !== "");
  return below(below(NETWORK, `${server}/${share}`), rest.join("/"));
}

/** Joins the two, without each `..` that would leave the root: C:\..\x is C:\x. */
function below(root: string, rest: string): string {
  let depth = 0;
  const names = rest.split("/").filter((name) => {
    if (name === "" || (name === ".." && depth === 0)) return false;
    if (name !== ".") depth += name === ".." ? -1 : 1;
    return true;
  });
  const slash = names.length > 0 && rest.endsWith("/") ? "/" : "";
  return [root.replace(/\/$/, ""), ...names].join("/") + slash;
}
