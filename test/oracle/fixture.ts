import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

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
  git init -q -b main .; git config user.name Fixture; git config user.email fixture@example.com
  git add .; git commit -qm first; git tag v1; git branch topic
  echo c >> b.txt; git commit -qam second; echo d >> b.txt; git stash -q; echo e >> b.txt
  git remote add origin http://127.0.0.1:8080/repo.git`;

let archive: Buffer | undefined;

/** Makes a small project with a git history, a stash, archives and a dirty file. */
export function makeFixture(folder: string, withFlagNames: boolean) {
  mkdirSync(join(folder, "src"), { recursive: true });
  if (archive) execFileSync("tar", ["xf", "-"], { cwd: folder, input: archive });
  else {
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
    archive = execFileSync("bash", ["--norc", "-ec", `${HISTORY}; tar cf - .`], { cwd: folder, env });
  }
  for (const name of withFlagNames ? FLAG_NAMES : []) writeFileSync(join(folder, name), "flag\n");
}
