// Converts between Windows' spellings of a path and the one that the rules use, which is Git Bash's: /c/Users/dev.

/** Holds the paths that name a server or a device. `//server` would not survive `resolve`. */
export const NETWORK = "/UNC";

const DEVICE_PREFIX = /^(?:\/\/[?.]|\/\?\?)(?:\/+|$)/;
const DRIVE_MOUNT = /^(?:\/cygdrive|\/proc\/cygdrive)?\/([a-z])(?=\/|$)/i;
const OPEN_ROOT = /^\/([a-z]?):(?:\/|$)/;

/** The drive of a portable path, such as "/c". */
export function driveOf(path: string): string | undefined {
  return /^\/[a-z](?=\/|$)/.exec(path)?.[0];
}

export function isOnNetwork(path: string): boolean {
  return path === NETWORK || path.startsWith(`${NETWORK}/`);
}

/**
 * The portable form of any spelling. A relative path stays relative, and `..` stays unless it would leave the drive.
 * `C:foo` and `\foo` depend on the working folder. Without `cwd` they become `/c:/foo` and `/:/foo`, until a call has one.
 */
export function fromWindows(text: string, cwd?: string): string {
  const path = withRoot(text).replace(/[^/]+/g, (name, at: number, whole: string) =>
    at === 1 && OPEN_ROOT.test(whole) ? name : storedName(name),
  );
  const [root, letter] = OPEN_ROOT.exec(path) ?? [];
  if (root === undefined || cwd === undefined) return path;
  const rest = path.slice(root.length);
  const drive = driveOf(cwd);
  if (letter === "") return drive ? below(drive, rest) : path;
  return drive === `/${letter}` ? below(drive, `${cwd.slice(3)}/${rest}`) : path;
}

/** The spelling that Windows and its users know. A path on no drive, such as Git Bash's /tmp, has none. */
export function toWindows(portable: string): string {
  const path = withRoot(portable);
  const drive = driveOf(path);
  const [root, letter] = OPEN_ROOT.exec(path) ?? [];
  let native = path;
  if (drive) native = `${drive.slice(1).toUpperCase()}:/${path.slice(3)}`;
  else if (root) native = `${letter ? `${letter.toUpperCase()}:` : "/"}${path.slice(root.length)}`;
  else if (isOnNetwork(path)) native = `/${path.slice(NETWORK.length)}`;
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
    return below(`${NETWORK}/${/^UNC\//i.test(rest) ? "" : "?/"}`, rest.replace(/^UNC\//i, ""));
  }
  if (/^\/\/+[^/]/.test(path)) return below(NETWORK, path);
  const [, letter, slash, rest = ""] = /^([a-z]):(\/?)(.*)$/is.exec(path) ?? [];
  if (letter) return slash ? below(`/${letter.toLowerCase()}`, rest) : `/${letter.toLowerCase()}:/${rest}`;
  if (text.startsWith("\\")) return `/:${path}`;
  return path.replace(DRIVE_MOUNT, (_, drive: string) => `/${drive.toLowerCase()}`);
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

/** Windows opens `.env` for `.env.`, `.env ` and `.env::$DATA`. Another stream of a file counts as the file. */
function storedName(name: string): string {
  const colon = name.indexOf(":");
  let end = colon < 0 ? name.length : colon;
  while (name[end - 1] === "." || name[end - 1] === " ") end--;
  return end === 0 ? name : name.slice(0, end);
}
