// The sources and manuals of installed software, which are public and so may be read under every policy.

import { isWithin } from "../model/path.js";
import { UnknownPathError, upFrom } from "./disk/files.js";
import { realPath } from "./disk/locate.js";
import { type Environment, fromHome } from "./folders.js";
import { isWindows } from "./platform/index.js";
import { delimiter, isAbsolute, join } from "./platform/path.js";
import { driveOf } from "./platform/windows-paths.js";

const words = (list: string): string[] => list.trim().split(/\s+/);

/** The parts of each tool's folder that hold packages. Its settings, credentials and logs lie beside them. */
const CACHES: readonly { variables: string; folder: string; parts: string }[] = [
  { variables: "GOPATH", folder: "~/go", parts: "pkg/mod" },
  { variables: "GOMODCACHE", folder: "~/go/pkg/mod", parts: "." },
  { variables: "GOROOT", folder: "/usr/local/go", parts: "." },
  { variables: "CARGO_HOME", folder: "~/.cargo", parts: "registry/src git/checkouts" },
  { variables: "RUSTUP_HOME", folder: "~/.rustup", parts: "toolchains" },
  { variables: "", folder: "~/.m2", parts: "repository" },
  { variables: "GRADLE_USER_HOME", folder: "~/.gradle", parts: "caches/modules-2" },
  { variables: "npm_config_cache NPM_CONFIG_CACHE", folder: "~/.npm", parts: "_npx" },
  { variables: "BUN_INSTALL", folder: "~/.bun", parts: "install/global/node_modules" },
  { variables: "", folder: "~/.config/yarn", parts: "global/node_modules" },
];

const SYSTEM_PATHS = [
  ...words("/usr /usr/local /opt/homebrew /opt/local").flatMap((prefix) =>
    words("include share/man share/doc share/info").map((part) => `${prefix}/${part}`),
  ),
  ...words(`/usr/lib/gcc /usr/lib/clang /usr/share/nodejs /usr/share/zoneinfo /Library/Developer/CommandLineTools/SDKs
    /etc/os-release /usr/lib/os-release /etc/lsb-release /etc/debian_version /etc/alpine-release /etc/redhat-release
    /etc/timezone /etc/shells /proc/cpuinfo /proc/meminfo /proc/version /proc/loadavg /proc/uptime`),
];

/** Folders that are known by their own path, wherever a version manager or a virtual environment has put them. */
const INSTALLATIONS: readonly RegExp[] = [
  /^.*?\/lib\/node_modules(?=\/|$)/,
  /^.*?\/lib(?:64)?\/(?:python|pypy)(?:\d\.\d+t?|3\/dist-packages)(?=\/|$)/,
  /^.*?\/Library\/Python\/[\d.]+\/(?:lib\/python\/)?site-packages(?=\/|$)/,
  /^\/usr\/(?:lib|share)\/(?:go|golang|go-[\d.]+)(?=\/|$)/,
  /^\/(?:opt\/homebrew|usr\/local)\/Cellar\/(?:go\/[^/]+\/libexec|[^/]+\/[^/]+\/(?:include|share\/(?:man|doc|info)))(?=\/|$)/,
];

// Windows has none of the system's paths, and any user may create C:\usr.
const WINDOWS_FOLDERS = ["npm/node_modules", "npm-cache/_npx", "Yarn/Data/global/node_modules"];
const WINDOWS_INSTALLATIONS: readonly RegExp[] = [
  /^\/[a-z]\/Program Files(?: \(x86\))?\/(?:Go|nodejs\/node_modules|Python[\d-]+\/Lib|Windows Kits\/10\/Include)(?=\/|$)/,
  /^.*?\/AppData\/(?:Local\/Programs\/Python\/Python[\d-]+\/Lib|Roaming\/Python\/Python[\d-]+\/site-packages)(?=\/|$)/,
  /^.*?\/[Ll]ib\/site-packages(?=\/|$)/,
];

interface User {
  readonly env: Environment;
  readonly home: string;
  readonly project: string;
}

/** Makes the test of whether a real path belongs to installed software. */
export function installedSoftware({ env, home, project }: User): (real: string) => boolean {
  const leavesOutHome = (folder: string): boolean => !isWithin(home, folder);
  const isInProject = (path: string): boolean => leavesOutHome(project) && isWithin(path, project);
  const caches = CACHES.flatMap(({ variables, folder, parts }) => {
    const moved = words(variables)
      .flatMap((name) => (name === "GOPATH" ? env[name]?.split(delimiter) : env[name]) ?? [])
      .filter((path) => isAbsolute(path) && followed(path).some(leavesOutHome))
      // With GOPATH in the project, a clone could bring `pkg/mod` as a link to any folder.
      .filter((path) => !upFrom(path).flatMap(followed).some(isInProject));
    return [fromHome(folder, home), ...moved].flatMap((start) => words(parts).map((part) => join(start, part)));
  });
  const inAppData = (): string[] =>
    ["Roaming", "Local"].flatMap((kind) => WINDOWS_FOLDERS.map((part) => join(home, "AppData", kind, part)));
  const paths = isWindows ? [...caches.filter(driveOf), ...inAppData()] : [...caches, ...SYSTEM_PATHS];
  const folders = paths.flatMap(followed).filter(leavesOutHome);
  const installations = isWindows ? WINDOWS_INSTALLATIONS : INSTALLATIONS;
  return (real) =>
    folders.some((folder) => isWithin(real, folder)) ||
    installations.some((pattern) => leavesOutHome(pattern.exec(real)?.[0] ?? "/"));
}

/** The real path, or none if it cannot be followed. */
function followed(path: string): string[] {
  try {
    return path.includes("\0") ? [] : [realPath(path)];
  } catch (error) {
    if (error instanceof UnknownPathError) return [];
    throw error;
  }
}
