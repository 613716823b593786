// Gives Windows Node two things that wine 8 lacks, by asking linux-side.mjs: links, and git with a few other programs.
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, resolve } from "node:path";

const LINUX_PROGRAMS = /^(git|bash|sh|touch)(?:\.exe)?$/i;
const LINK_TYPE = fs.constants.UV_DIRENT_LINK;

const real = { ...fs, ...childProcess };
const [requests, replies] = ["requests", "replies"].map((name) => fs.openSync(`Z:\\tmp\\${name}`, "r+"));
const chunk = Buffer.alloc(1 << 16);

function ask(...request: unknown[]) {
  real.writeFileSync(requests, `${JSON.stringify(request)}\n`);
  const parts = [];
  for (let size = 0; chunk[size - 1] !== 10; ) {
    size = real.readSync(replies, chunk);
    parts.push(Buffer.from(chunk.subarray(0, size)));
  }
  return JSON.parse(Buffer.concat(parts).toString());
}

function demand(...request: unknown[]) {
  const { value, error } = ask(...request);
  if (error) throw Object.assign(new Error(error.message), error);
  return value;
}

const isOnDriveC = (text: string) => /^c:[\\/]/i.test(text);
const toLinux = (text: string) => (isOnDriveC(text) ? `/c${text.slice(2).replaceAll("\\", "/")}` : text);

/** The answer about a path on drive C:. Where there is none, wine's own answer or error holds. */
function lookUp(operation: string, path: unknown) {
  return typeof path === "string" && isOnDriveC(resolve(path))
    ? ask(operation, toLinux(resolve(path))).value
    : undefined;
}

// Wine follows a Unix link, but shows it as what it points to. It cannot make a link or a junction.
fs.symlinkSync = (target, path) => {
  demand("makeLink", toLinux(target).replaceAll("\\", "/"), toLinux(resolve(path)));
  linkNames.add(basename(path).toLowerCase());
};

// Asking about every path would double the time of the run.
const linkNames = new Set<string>();
const linkAt = (path) => (linkNames.has(basename(String(path)).toLowerCase()) ? lookUp("linkAt", path) : undefined);

fs.readlinkSync = (path, options) => {
  const target = linkAt(path)?.target;
  return target?.replace(/^\/c\//, "C:/").replaceAll("/", "\\") ?? real.readlinkSync(path, options);
};

fs.lstatSync = (path, options) => {
  const stats = linkAt(path)?.stats;
  return stats
    ? Object.setPrototypeOf({ ...stats, uid: 0, gid: 0 }, fs.Stats.prototype)
    : real.lstatSync(path, options);
};

fs.readdirSync = (folder, options) => {
  const entries = real.readdirSync(folder, options);
  const links = lookUp("linksIn", folder) ?? [];
  if (links.length === 0) return entries;
  const nameOf = (entry) => String(entry.name ?? entry);
  const shown = links.map((name) => (options?.withFileTypes ? new fs.Dirent(name, LINK_TYPE, folder) : name));
  return [...entries.filter((entry) => !links.includes(nameOf(entry))), ...shown].sort((a, b) =>
    nameOf(a).toUpperCase() < nameOf(b).toUpperCase() ? -1 : 1,
  );
};

// Wine would delete what a link leads to.
fs.rmSync = (path, options) =>
  linkNames.size > 0 ? demand("remove", toLinux(resolve(path)), options ?? {}) : real.rmSync(path, options);

function linuxProgram(file: string) {
  return basename(file) === file || fs.existsSync(file) ? LINUX_PROGRAMS.exec(basename(file))?.[1] : undefined;
}

function runOnLinux(program: string, args: string[], { cwd = tmpdir(), env = process.env, input = "", encoding } = {}) {
  const values = Object.entries(env).filter(([, value]) => value !== undefined);
  // Linux would understand /c/Users, and a Windows program would not.
  const portable = [cwd, ...args, ...values.map(([, value]) => value)].find((text) => text.startsWith("/c/"));
  if (portable) throw new Error(`${program} was given ${portable}, which is not a Windows path`);
  const { status, stdout, stderr } = demand("run", program, args.map(toLinux), {
    cwd: toLinux(cwd),
    env: { ...Object.fromEntries(values.map(([name, value]) => [name, toLinux(value)])), PATH: "/usr/bin:/bin" },
    input: Buffer.from(input),
  });
  // Git for Windows prints C:/Users.
  const decode = (text: string) => {
    const bytes = Buffer.from(program === "git" ? text.replace(/(?<=^|[\s\0])\/c\//g, "C:/") : text, "latin1");
    return encoding ? bytes.toString(encoding) : bytes;
  };
  return { status, stdout: decode(stdout), stderr: decode(stderr) };
}

childProcess.spawnSync = (file, ...rest) => {
  const program = linuxProgram(file);
  return program ? runOnLinux(program, ...rest) : real.spawnSync(file, ...rest);
};

childProcess.execFileSync = (file, ...rest) => {
  const program = linuxProgram(file);
  if (!program) return real.execFileSync(file, ...rest);
  const result = runOnLinux(program, ...rest);
  if (result.status !== 0) throw Object.assign(new Error(`${file} failed: ${result.stderr}`), result);
  return result.stdout;
};

syncBuiltinESMExports();
