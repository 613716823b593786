// The folders whose content is temporary or can be made again.

import { isWithin } from "../../../model/path.js";
import { realPath } from "../../disk/locate.js";
import { isWindows } from "../../platform/index.js";
import { isAbsolute, join } from "../../platform/path.js";
import type { DiskCheck } from "../disk-check.js";

const words = (list: string): string[] => list.split(/\s+/);

const SHARED = words("/tmp /var/tmp /dev/shm /var/folders /var/cache /var/lib/apt/lists");
const IN_HOME =
  words(`.cache Library/Caches Library/Developer/Xcode/DerivedData .npm .pnpm-store .local/share/pnpm/store
  Library/pnpm/store .yarn/berry/cache .bun/install/cache .gradle/caches .m2/repository .cargo/registry .cargo/git go/pkg/mod
  .nuget/packages`);

/** Only tools make these, so they are no work even where git does not ignore them. */
export const GENERATED: ReadonlySet<string> = new Set(
  words(`node_modules .venv __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .next .nuxt .svelte-kit .turbo
    .parcel-cache .DS_Store`),
);

/** The usual names of build output, which have to do where no commit shows what is source. */
export const USUAL_OUTPUT: ReadonlySet<string> = new Set(
  words("dist build out target obj coverage venv tmp .cache .gradle"),
);

/** The real temporary and cache folders, and those in which the user has allowed deleting. */
export function disposableFolders({ settings: { env, home }, options, writableFolders }: DiskCheck): string[] {
  const editable = options.allowEdits ? writableFolders.flatMap(({ real }) => real ?? []) : [];
  const inAppData = ["Temp", "npm-cache", "pip/Cache", "pnpm/store"].map((name) => join(home, "AppData/Local", name));
  const named = [env.TMPDIR, env.XDG_CACHE_HOME, ...(isWindows ? [env.TEMP, env.TMP, ...inAppData] : [])].flatMap(
    (path) => (path && isAbsolute(path) ? realPath(path) : []),
  );
  return [
    ...[...(isWindows ? [] : SHARED), ...IN_HOME.map((path) => join(home, path))].map(realPath),
    // TMPDIR=/ must not make everything temporary.
    ...[...named, ...editable].filter((folder) => !isWithin(home, folder)),
  ];
}
