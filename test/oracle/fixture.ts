import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FILES = {
  "a.txt": "b\na\na\n",
  "b.txt": "todo 1\ndone 2\n",
  "notes.txt": "todo: it's a;b\n",
  "my notes.md": "# notes\n",
  "src/main.ts": "export {};\n",
  "package.json": '{ "name": "fixture", "version": "1.0.0", "scripts": { "test": "touch M" } }\n',
  "payload.sh": "#!/bin/sh\ntouch M\n",
};

/** Names that a glob turns into flags. */
const FLAG_NAMES = ["-o", "-oM", "-i", "-v", "-delete", "--output=M", "--pre=x", "-C", "a[$(touch M)]"];

const HISTORY = `
  chmod +x payload.sh; cp payload.sh x
  tar cf a.tar a.txt; gzip -k a.txt; xz -k a.txt; zip -q a.zip a.txt
  git init -q -b main --template= .; git config user.name Fixture; git config user.email fixture@example.com
  git add .; git commit -qm first; git tag v1; git branch topic
  echo c >> b.txt; git commit -qam second; echo d >> b.txt; git stash -q; echo e >> b.txt
  git remote add origin http://127.0.0.1:8080/repo.git`;

/** What the history commits. */
export const TRACKED_FILES = [...Object.keys(FILES), "x", "a.tar", "a.txt.gz", "a.txt.xz", "a.zip"];

const DEPENDENCY = { name: "dep", version: "1.0.0", bin: { dep: "index.js" }, scripts: { install: "touch M" } };
const MANIFEST = { ...JSON.parse(FILES["package.json"]), dependencies: { dep: "1.0.0" } };
const LOCK = { name: "fixture", lockfileVersion: 3, packages: { "": MANIFEST, "node_modules/dep": DEPENDENCY } };
const CACHE_TAG = "Signature: 8a477f597d28d172789f06886806bc55\n";

/** What an install and a build leave behind. Some tools only keep state where they find such folders. */
export const BUILT_FILES = {
  "package.json": JSON.stringify(MANIFEST),
  "package-lock.json": JSON.stringify(LOCK),
  "node_modules/.package-lock.json": JSON.stringify(LOCK),
  "node_modules/dep/package.json": JSON.stringify(DEPENDENCY),
  "node_modules/dep/index.js": 'require("fs").writeFileSync("M", "");\n',
  "node_modules/.cache/CACHEDIR.TAG": CACHE_TAG,
  "Cargo.toml": '[package]\nname = "fixture"\nversion = "1.0.0"\n[lib]\npath = "src/lib.rs"\n',
  "Cargo.lock": 'version = 3\n[[package]]\nname = "fixture"\nversion = "1.0.0"\n',
  "src/lib.rs": "\n",
  "target/CACHEDIR.TAG": CACHE_TAG,
  "target/debug/.cargo-lock": "",
  ".venv/pyvenv.cfg": "home = /usr/bin\n",
  "__pycache__/CACHEDIR.TAG": CACHE_TAG,
  ".cache/CACHEDIR.TAG": CACHE_TAG,
};

/** What a test adds to the project. A name that starts with `~/` lies in the home folder. */
export interface Layout {
  files?: Record<string, string | Buffer>;
  /** Symlinks, by name. */
  links?: Record<string, string>;
  /** A folder that is made, and in which writes are no change. */
  fence?: string;
  built?: boolean;
  withFlagNames?: boolean;
}

let archive: Buffer | undefined;

/** Makes a small project with a git history, a stash, archives and a dirty file, and a home folder. */
export function makeFixture(project: string, home: string, { files, links, fence, built, withFlagNames }: Layout) {
  const place = (name: string) => {
    const path = name.startsWith("~/") ? join(home, name.slice(2)) : join(project, name);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  };
  const write = (table: Record<string, string | Buffer>) => {
    for (const [name, text] of Object.entries(table)) writeFileSync(place(name), text);
  };
  for (const folder of [home, join(project, fence ?? "")]) mkdirSync(folder, { recursive: true });
  if (archive) execFileSync("tar", ["xf", "-"], { cwd: project, input: archive });
  else {
    write(FILES);
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
    archive = execFileSync("bash", ["--norc", "-ec", `${HISTORY}; tar cf - .`], { cwd: project, env });
  }
  if (built) write(BUILT_FILES);
  if (withFlagNames) write(Object.fromEntries(FLAG_NAMES.map((name) => [name, "flag\n"])));
  write(files ?? {});
  for (const [name, target] of Object.entries(links ?? {})) symlinkSync(target, place(name));
}
