// Checks the other packages whose files npm, pnpm, Yarn and Bun load: workspace members and installed packages.

import { child, isWithin } from "../../../../model/path.js";
import { entryAt, isGarbled, UncheckablePathError, unlessAbsent, upFrom } from "../../../../node/disk/files.js";
import { realPath } from "../../../../node/disk/locate.js";
import { realpathSync } from "../../../../node/platform/fs.js";
import {
  firstOf,
  linkIn,
  problemWith,
  readSettingsFile,
  unknownSetting,
} from "../../../../node/project-settings/check-file.js";
import { yaml } from "../../../../node/project-settings/formats.js";
import {
  ANY,
  type Format,
  type Harmless,
  type Load,
  type Loader,
  type Problem,
  type Setting,
} from "../../../../node/project-settings/loader.js";
import { foldersIn, problemWithMembers, type Workspace } from "../../../../node/project-settings/workspaces.js";

/** `npm view` looks a package's own name up, and fetches it if it reads like an address, a repository or a path. */
export const PACKAGE_NAME = /^(?!\.|.*\.(?:tgz|tar|tar.gz)$)(?:@[\w.-]+\/)?[^/:@\\]*$/is;

const MEMBER: Harmless = { name: PACKAGE_NAME, workspaces: ANY };
const WORKSPACE: Workspace = {
  manifests: ["package.json", "package.yaml", "package.json5"],
  skips: /^(?:\.|node_modules$)/,
};
const RECURSIVE = / '?-(?:\w*[rF]|-recursive|-filter)/;
const READS_INSTALLED = /\b(?:ls|list|ll|la|explain|why|query|fund|sbom|outdated|audit|licenses|pm)\b/;
const INSTALL_RECORDS = [".package-lock.json", ".modules.yaml", ".pnpm/lock.yaml", ".yarn-integrity"];

/** Reads a manifest's name and workspace patterns. Broken JSON is ignored: the tool cannot parse it either. */
const manifest: Format = (text) => {
  try {
    const { name, workspaces } = JSON.parse(text);
    const patterns: unknown[] = [workspaces, workspaces?.packages].filter(Array.isArray).flat();
    const setting = (key: string, value: unknown): Setting => [key, typeof value === "string" ? value : ":"];
    return [...(name ? [setting("name", name)] : []), ...patterns.map((pattern) => setting("workspaces", pattern))];
  } catch {
    return [];
  }
};

/** The items of `packages` in pnpm-workspace.yaml. */
const pnpmPatterns: Format = (text) => {
  const lists = yaml(text)?.flatMap(([key, value]) => (key === "packages" ? [itemsOf(value)] : []));
  return lists?.every((items) => items !== null) ? lists.flat().map((item) => ["packages", item]) : null;
};

function itemsOf(list: string): string[] | null {
  // In quotes, a # starts no comment, but what is left of such an item is refused.
  const text = list.replace(/(?<!\S)#.*/g, "").trimEnd();
  const flow = /^\[(.*)\]$/s.exec(text.trim())?.[1];
  const [dash = "\n- "] = /\n *- /.exec(text) ?? [];
  const [before = "", ...block] = text.split(dash);
  if (flow === undefined && before.trim() !== "") return null;
  const items = (flow?.split(",") ?? block).map((item) => item.trim()).filter((item) => item !== "");
  const values = items.map((item) => /^(?:"([^"\n]*)"|'([^'\n]*)'|([\w.][^\n]*))$/.exec(item)?.slice(1).join(""));
  return values.every((value) => value !== undefined) ? values : null;
}

/** Checks the packages of the workspaces that hold the folder. `member` is what the tool loads in each. */
export function otherPackages(member: Loader, tool?: "pnpm"): (load: Load) => Problem | undefined {
  return (load) => {
    const { folder, untrusted, command, disk } = load;
    const packages = new Set(untrusted);

    function checkMember(path: string): Problem | undefined {
      const real = realPath(path);
      const { settings, problem } = readSettingsFile(real, "package.json", manifest, disk);
      // A member without a name goes by that of its folder. `*` is taken to match .next here, which it does not in npm.
      const [name = ""] = /(?<=\/)(?:@[^/]*\/)?[^/]*$/.exec(path) ?? [];
      const isNamed = settings.some(([key]) => key === "name") || (name.startsWith(".") && /^[\w.-]+$/.test(name));
      packages.add(real);
      return (
        problem ??
        unknownSetting(child(real, "package.json"), isNamed ? settings : [["name", name]], MEMBER) ??
        (untrusted.includes(real)
          ? undefined
          : problemWith(member, { ...load, folder: real, file: undefined, untrusted: [real] }))
      );
    }

    function checkList(root: string, file: string, format: Format, key: string, otherwise: string[] = []) {
      const { settings, problem } = readSettingsFile(root, file, format, disk);
      const listed = settings.flatMap(([name, value]) => (name === key ? [value] : []));
      const patterns = listed.length > 0 ? listed : otherwise;
      return problem ?? problemWithMembers({ root, file, patterns }, WORKSPACE, disk, checkMember);
    }

    function checkPnpmList(): Problem | undefined {
      const file = "pnpm-workspace.yaml";
      const root = untrusted.find((at) => entryAt(child(at, file))) ?? folder;
      // Without a list, `pnpm -r` takes every package below.
      const otherwise = RECURSIVE.test(command) ? ["**"] : [];
      return untrusted.includes(root) ? checkList(root, file, pnpmPatterns, "packages", otherwise) : undefined;
    }

    // The set grows during the loop, because in Yarn a member can have members.
    return (
      (tool === "pnpm" ? checkPnpmList() : undefined) ??
      firstOf(packages, (root) => checkList(root, "package.json", manifest, "workspaces")) ??
      (READS_INSTALLED.test(command) ? checkInstalledLinks(packages, load) : undefined)
    );
  };
}

/** `npm query` prints each installed manifest. If one is a symbolic link, it prints the file that the link points to. */
function checkInstalledLinks(roots: ReadonlySet<string>, { disk }: Load): Problem | undefined {
  const packages = new Set(roots);
  const listed = new Set<string>();
  // A package outside the project that `npm link` points to is the user's own, and is not checked.
  const tops = [...roots].filter((at) => !disk.mayRead(at) && entryAt(child(at, "package.json")));
  const isInside = (real: string): boolean => disk.mayRead(real) || tops.some((at) => isWithin(real, at));

  // There are thousands of links in pnpm's store, and this is the fast way to follow one.
  function follow(path: string): string[] {
    const real = unlessAbsent(() => realpathSync.native(path));
    if (real !== undefined && isGarbled(real))
      throw new UncheckablePathError("leads through a link whose target is not UTF-8");
    return real !== undefined && isInside(real) ? [real] : [];
  }

  function addPackagesIn(folder: string, hasScopes: boolean): void {
    for (const { name, isLink } of foldersIn(folder, disk)) {
      for (const real of isLink ? follow(child(folder, name)) : [child(folder, name)]) {
        if (hasScopes && name.startsWith("@")) addPackagesIn(real, false);
        // A linked package finds its dependencies in the folders above its target.
        else if (!packages.has(real))
          for (const at of isLink ? upFrom(real).filter(isInside) : [real]) packages.add(at);
      }
    }
  }

  function checkModules(folder: string): Problem | undefined {
    if (listed.has(folder)) return undefined;
    listed.add(folder);
    addPackagesIn(folder, true);
    return firstOf(INSTALL_RECORDS, (name) => linkIn(folder, name));
  }

  return firstOf(packages, (folder) => {
    const modules = child(folder, "node_modules");
    return linkIn(folder, "package.json") ?? firstOf(entryAt(modules) ? follow(modules) : [], checkModules);
  });
}
