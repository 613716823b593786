// Paths as text. Nothing here sees the disk; `locate` in node/disk follows symlinks.

/** The path of an entry in a folder, without the cost of normalising. */
export function child(folder: string, name: string): string {
  return folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** The path as seen from a folder. It keeps `..`, because the kernel takes `link/..` from where the link leads. */
export function joinPath(folder: string, path: string): string {
  return path.startsWith("/") ? path : child(folder, path);
}

/** The path without `.`, repeated slashes and `name/..`, as `cd` shortens it. A relative one may still start with `..`. */
export function normalisePath(path: string): string {
  const isAbsolute = path.startsWith("/");
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".." || !isAbsolute) parts.push(part);
  }
  return isAbsolute ? `/${parts.join("/")}` : parts.join("/") || ".";
}

/** The rest of a path after a folder that holds it, or null if it lies elsewhere. Both must be normalised. */
export function pathBelow(path: string, folder: string): string | null {
  if (path === folder) return "";
  const prefix = folder === "." ? "" : child(folder, "");
  if (!path.startsWith(prefix)) return null;
  const rest = path.slice(prefix.length);
  // `../../a` starts with `../`, but does not lie in it.
  return folder.startsWith("/") || !/^(?:\/|\.\.(?:\/|$))/.test(rest) ? rest : null;
}

/** Whether a path is the folder or lies below it. Both must be normalised. */
export function isWithin(path: string, folder: string): boolean {
  return pathBelow(path, folder) !== null;
}
