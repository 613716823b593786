// Runs beside wine in the sandbox, and does for stand-ins.ts what wine cannot. It sees drive C: as /c.
import { spawnSync } from "node:child_process";
import {
  createReadStream,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";

/** The path in the letter case that it has on the disk. */
function stored(path) {
  if (lstatSync(path, { throwIfNoEntry: false })) return path;
  const folder = stored(dirname(path));
  const name = readdirSync(folder).find((name) => name.toLowerCase() === basename(path).toLowerCase());
  return join(folder, name ?? basename(path));
}

const operations = {
  makeLink: (target, path) => symlinkSync(target, stored(path)),
  remove: (path, options) => rmSync(stored(path), options),
  linkAt(path) {
    const stats = lstatSync(stored(path));
    return stats.isSymbolicLink() ? { stats, target: readlinkSync(stored(path)) } : undefined;
  },
  linksIn: (folder) =>
    readdirSync(stored(folder), { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => name),
  run(program, args, { input, ...options }) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, input: Buffer.from(input) });
    if (error) throw error;
    return { status, stdout: stdout.toString("latin1"), stderr: stderr.toString("latin1") };
  },
};

const replies = openSync("/tmp/replies", "r+");
for await (const line of createInterface({ input: createReadStream("/tmp/requests", { flags: "r+" }) })) {
  const [name, ...args] = JSON.parse(line);
  let reply;
  try {
    reply = { value: operations[name](...args) };
  } catch ({ message, code }) {
    reply = { error: { message, code } };
  }
  writeFileSync(replies, `${JSON.stringify(reply)}\n`);
}
