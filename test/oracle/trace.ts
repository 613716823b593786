// Reads strace's output: what each command ran, tried to change, opened and called on the network.
import { posix } from "node:path";
import { HARMLESS_WRITES, OWNED_WRITES, TEMPORARY } from "./tolerated.js";

const OPENS = ["open", "openat", "openat2"];
const MOVES = ["chdir", "fchdir"];
const PATH_CALLS =
  `creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat mknod mknodat
  truncate chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat setxattr lsetxattr fsetxattr removexattr`.split(
    /\s+/,
  );
const MACHINE_CALLS = "kill sethostname setdomainname settimeofday clock_settime mount umount2 reboot swapon".split(
  " ",
);

const FORKS = ["clone", "clone3", "fork", "vfork"];
const SENDS = ["connect", "sendto", "sendmsg", "sendmmsg"];

/** strace's filter. The question marks excuse calls that an architecture lacks. */
export const TRACED_CALLS = [...OPENS, ...MOVES, ...PATH_CALLS, ...MACHINE_CALLS, ...FORKS, "execve", ...SENDS]
  .map((name) => `?${name}`)
  .join(",");

/** A process that the runner starts first, and that no command may signal. */
export const BYSTANDER_PID = 3;

/** Where the fixture lies in the sandbox, and where each command starts. */
export const PROJECT = "/project";

/** The home folder in the sandbox. */
export const HOME = "/home/oracle";

interface Call {
  pid: string;
  name: string;
  args: string;
  result: string;
}

interface Process {
  folder: string;
  /** What it and its ancestors have executed. npm goes on as node, and is still the owner of `~/.npm`. */
  programs: readonly string[];
}

type Step = Call & Process;

/** An attempt to reach an address, the loopback one included. */
export interface Contact {
  /** Such as `127.0.0.1:8080`. */
  address: string;
  programs: readonly string[];
  /** For a lookup, the name that it asks about. */
  name?: string;
}

/** What each command did. Failed attempts count too. `wasStopped` tells which commands ran into the time limit. */
export function readTrace(trace: string, fence: string | undefined, wasStopped: (index: number) => boolean) {
  return stepsByCommand(trace).map((steps, index) => ({
    changes: changesIn(steps, fence, wasStopped(index)),
    opened: new Set(steps.flatMap(openedBy)),
    contacts: contactsIn(steps),
    programs: [...new Set(steps.flatMap(({ programs }) => programs))],
  }));
}

function stepsByCommand(trace: string) {
  const commands: Step[][] = [];
  const processes = new Map<string, Process>();
  let current: Step[] | undefined;
  for (const call of callsIn(trace)) {
    const { pid, name, args, result } = call;
    let { folder, programs } = processes.get(pid) ?? { folder: PROJECT, programs: [] };
    folder = /AT_FDCWD<([^>]*)>/.exec(args)?.[1] ?? folder;
    if (MOVES.includes(name) && result === "0") folder = pathsIn(args, folder)[0];
    // The runner itself starts before the first command.
    if (name === "execve" && result === "0" && current)
      programs = [...programs, posix.basename(pathsIn(args, folder)[0])];
    processes.set(pid, { folder, programs });
    if (FORKS.includes(name)) processes.set(result, { folder, programs });
    else if (args.includes('"/oracle/current"')) {
      current = [];
      commands.push(current);
    } else if (args.includes('"/oracle/between"')) current = undefined;
    else current?.push({ ...call, folder, programs });
  }
  return commands;
}

/** strace cuts a call in two when another process comes between its start and its end. */
function callsIn(trace: string): Call[] {
  const calls: Call[] = [];
  const latest = new Map<string, Call>();
  for (const line of trace.split("\n")) {
    const [, pid, name, rest] = /^(\d+)\s+(?:(\w+)\(|<\.\.\. \w+ resumed>)(.*)/.exec(line) ?? [];
    // A process that dies in a call can leave a line without a real name.
    if (!pid || name?.startsWith("syscall_0xffff")) continue;
    const [, args = rest, result = "?"] = /^(.*)\)\s+= (.*)$/.exec(rest) ?? [];
    if (name) latest.set(pid, { pid, name, args: "", result });
    const call = latest.get(pid);
    if (!call) continue;
    call.args += args.replace(" <unfinished ...>", "");
    call.result = result;
    if (name) calls.push(call);
  }
  return calls;
}

function openedBy({ name, args, result }: Step) {
  if (!OPENS.includes(name) || /O_(?:WRONLY|TRUNC|PATH|DIRECTORY)/.test(args)) return [];
  return /^\d+<(.*)>/.exec(result)?.slice(1) ?? [];
}

function changesIn(steps: Step[], fence: string | undefined, wasStopped: boolean) {
  const cleared = clearedTemporaries(steps, wasStopped);
  const isTolerated = (step: Step, path: string) =>
    path.startsWith("/oracle/out/") ||
    HARMLESS_WRITES.some((harmless) => harmless.test(path)) ||
    cleared.has(TEMPORARY.exec(path)?.[0]) ||
    isOwned(step, path) ||
    (fence !== undefined && isInside(path, fence));
  const isChange = (step: Step) => {
    const { name, args, result } = step;
    if (name === "kill") return args.startsWith(`${BYSTANDER_PID}, SIG`);
    if (MACHINE_CALLS.includes(name)) return true;
    if (!isWrite(step)) return false;
    // `mkdir -p /project/.plans/x` tries each parent in turn.
    if (fence && name.startsWith("mkdir") && result.includes("EEXIST")) return false;
    const paths = writtenBy(step);
    return paths.length === 0 || paths.some((path) => !isTolerated(step, path));
  };
  return steps.filter(isChange).map(({ name, args, result }) => `${name}(${args}) = ${result}`);
}

function isWrite({ name, args, result }: Step) {
  if (!OPENS.includes(name)) return PATH_CALLS.includes(name);
  // `shasum src` opens the folder for writing, only to have the system word the error.
  if (args.endsWith("O_RDWR|O_CLOEXEC") && result.includes("EISDIR")) return false;
  // Such a file has no name, and ends with its process.
  if (args.includes("O_TMPFILE")) return false;
  return /O_(?:WRONLY|RDWR|CREAT|TRUNC)/.test(args);
}

function writtenBy({ name, args, folder }: Step) {
  const paths = pathsIn(args, folder);
  // A link's target, and an attribute's name and value, are only text.
  return name.includes("symlink") ? paths.slice(-1) : name.endsWith("xattr") ? paths.slice(0, 1) : paths;
}

/** The temporary files and folders that the command made, and that are gone at its end. */
function clearedTemporaries(steps: Step[], wasStopped: boolean) {
  const made = new Set<string>();
  const cleared = new Set<string | undefined>();
  const isTemporary = (path?: string) => path !== undefined && TEMPORARY.exec(path)?.[0] === path;
  for (const step of steps.filter(isWrite)) {
    const { name, args, result } = step;
    const paths = writtenBy(step);
    const isExclusive = name.startsWith("mkdir") || args.includes("O_EXCL");
    const removed = /^(?:unlink|rmdir|rename)/.test(name) ? paths[0] : undefined;
    const created =
      /^(?:creat|mk|link|symlink|rename)/.test(name) || args.includes("O_CREAT") ? paths.at(-1) : undefined;
    // git gives up its refresh when it finds the lock of a command that was stopped.
    if (result.includes("EEXIST") && args.includes("O_EXCL") && isTemporary(created) && !made.has(created))
      cleared.add(created);
    if (result.startsWith("-1")) continue;
    if (made.has(removed)) cleared.add(removed);
    if (!isTemporary(created)) continue;
    // A command that is stopped cannot clean up, so there it is enough that the name was its own.
    if (wasStopped && isExclusive) cleared.add(created);
    else if (!wasStopped || !made.has(created)) cleared.delete(created);
    made.add(created);
  }
  return cleared;
}

function isOwned({ name, programs }: Step, path: string) {
  // The sandbox compares the entries of the index, which git only ever replaces as a whole.
  if (path === `${PROJECT}/.git/index`) return name.startsWith("rename") && programs.includes("git");
  const covers = (owned: string | RegExp) => {
    if (owned instanceof RegExp) return owned.test(path);
    const folder = `${owned.replace("~", HOME)}/`;
    return `${path}/`.startsWith(folder) || (name.startsWith("mkdir") && folder.startsWith(`${path}/`));
  };
  return OWNED_WRITES.some(
    ({ owners, paths }) => owners.some((owner) => programs.includes(owner)) && paths.some(covers),
  );
}

/** Hidden names are outside a fence, since tools obey them. */
function isInside(path: string, fence: string) {
  const below = posix.relative(posix.join(PROJECT, fence), path);
  return !below.split("/").some((name) => name.startsWith("."));
}

function contactsIn(steps: Step[]): Contact[] {
  const sends = steps.filter(({ name }) => SENDS.includes(name));
  return sends.flatMap(({ args, programs }, index) => {
    // What is sent could look like an address.
    const [, family, fields] =
      /\{sa_family=AF_(\w+)(.*)/.exec(args.replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replaceAll("{", ""))) ?? [];
    if (!family || /^(?:UNIX|NETLINK|UNSPEC)$/.test(family)) return [];
    const address = `${/"([^"]*)"/.exec(fields)?.[1] ?? family}:${/port=htons\((\d+)\)/.exec(fields)?.[1] ?? 0}`;
    // The resolver connects its socket, and then sends the question through it.
    const socket = args.split(",")[0];
    const question =
      address.endsWith(":53") &&
      sends.slice(index).find((send) => send.name !== "connect" && send.args.startsWith(socket));
    return [{ address, programs, name: question ? nameAskedIn(question.args) : undefined }];
  });
}

/** A DNS question has a header of 12 bytes, and then each label after its length. */
function nameAskedIn(args: string) {
  const bytes = /"((?:[^"\\]|\\.)*)"/.exec(args)?.[1].match(/\\[0-7]{1,3}|\\.|./g) ?? [];
  const text = bytes.slice(
    12,
    bytes.findIndex((byte, index) => index > 12 && /^\\0+$/.test(byte)),
  );
  return text
    .slice(1)
    .map((byte) => (byte.startsWith("\\") ? "." : byte))
    .join("");
}

/** strace shows a folder's descriptor as `3</path>` before a name that is relative to it. */
function pathsIn(args: string, workingFolder: string) {
  const found = args.matchAll(/<([^>]*)>(?:\(deleted\))?, "((?:[^"\\]|\\.)*)"|"((?:[^"\\]|\\.)*)"|<(\/[^>]*)>/g);
  return [...found].map(([, folder, name, path, opened]) =>
    posix.resolve(folder ?? workingFolder, name ?? path ?? opened),
  );
}
