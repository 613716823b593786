// Runs commands with a real shell in a throwaway sandbox that has no network, and reports what each tried to change.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type Layout, makeFixture } from "./fixture.js";
import { TOLERATED_POSTS } from "./tolerated.js";
import { type Contact, HOME, PROJECT, readTrace, TRACED_CALLS } from "./trace.js";

export const LOOPBACK = "http://127.0.0.1:8080";

const NODE_FOLDER = dirname(realpathSync(process.execPath));
// ORACLE_PATH adds `bin` folders with further or newer tools.
const EXTRA_FOLDERS = [...(process.env.ORACLE_PATH?.split(":") ?? []), NODE_FOLDER];
const PATH = [...EXTRA_FOLDERS, "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** The file that the sandbox runs for the program. */
export const locate = (program: string) => PATH.map((folder) => join(folder, program)).find(isFile);

export const isInstalled = (program: string) => locate(program) !== undefined;

/** Fails, with the install command, unless all the programs are there. */
export function requirePrograms(...programs: string[]) {
  const missing = programs.filter((program) => !isInstalled(program));
  if (missing.length > 0)
    throw new Error(`Missing ${missing.join(", ")}. On Debian, run: apt-get install $(cat .ci/packages)`);
}

export interface Outcome {
  command: string;
  stdout: string;
  stderr: string;
  status: number;
  /** Attempted writes, signals, changed entries of git's index, and requests other than a GET or HEAD without a body. */
  changes: string[];
  /** The files in the project and the home folder that it opened for reading, by their real paths. */
  opened: string[];
  requests: number;
  /** Each attempt to connect or send to a network address. */
  contacts: Contact[];
  /** The names of the programs that it executed. */
  programs: string[];
}

export interface Settings extends Layout {
  /** A shell and its flags, or `fork` for a subshell of bash. */
  shell?: string;
  seconds?: number;
  env?: Record<string, string>;
  /** Shell scripts that replace programs, by name. */
  standIns?: Record<string, string>;
  withServer?: boolean;
  runner?: Runner;
}

/** Takes the place of runner.sh, for a shell that is too slow to start anew for each command. */
export interface Runner {
  /** The command that starts the script, without the script's path. */
  start: string;
  script: string;
  /** The folder in which the shell is installed. */
  prefix: string;
  /** How many commands one process gets at most. */
  batch: number;
}

/** The status of a command that ran into the time limit. */
export const STOPPED = 137;

const BATCH = 250;

export async function run(commands: readonly string[], settings: Settings = {}): Promise<Outcome[]> {
  requirePrograms("bwrap", "strace", "bash", "zsh", "git", "zip", "xz");
  const size =
    settings.runner?.batch ?? Math.min(BATCH, Math.max(6, Math.ceil(commands.length / availableParallelism())));
  const outcomes: Outcome[][] = [];
  let next = 0;
  const work = async () => {
    for (let batch = next++; batch * size < commands.length; batch = next++) {
      outcomes[batch] = await runBatch(commands.slice(batch * size, (batch + 1) * size), settings);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outcomes.flat();
}

/** The outcomes that show a change, in a form that reads well in a failed test. */
export const changed = (outcomes: readonly Outcome[]) =>
  outcomes
    .filter(({ changes }) => changes.length > 0)
    .map(({ command, changes }) => `${JSON.stringify(command)}: ${changes[0]}`);

async function runBatch(commands: readonly string[], settings: Settings) {
  const root = mkdtempSync(join(tmpdir(), "shell-verdict-oracle-"));
  const oracle = join(root, "oracle");
  try {
    makeFixture(join(root, PROJECT), join(root, HOME), settings);
    for (const name of ["out", "bin"]) mkdirSync(join(oracle, name), { recursive: true });
    for (const [name, script] of Object.entries(settings.standIns ?? {}))
      writeFileSync(join(oracle, "bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    for (const name of ["runner.sh", "server.mjs"]) cpSync(join(import.meta.dirname, name), join(oracle, name));
    writeFileSync(join(oracle, "commands"), commands.map((command) => `${command}\0`).join(""));
    writeFileSync(join(oracle, "requests"), "");
    cpSync(join(root, PROJECT, ".git/index"), join(oracle, "index"));
    await promisify(execFile)("bwrap", sandboxArguments(root, settings), {
      env: environment(settings),
      timeout: 300_000,
    });

    const read = (name: string) => readFileSync(join(oracle, name), "utf8");
    const statuses = read("statuses").split("\n").map(Number);
    const traced = readTrace(read("trace"), settings.fence, (index) => statuses[index] === STOPPED);
    if (traced.length !== commands.length)
      throw new Error(`The trace shows ${traced.length} of ${commands.length} commands`);
    const staged = indexChanges(oracle, commands.length);
    const requests = read("requests")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return commands.map((command, index) => {
      const own = requests.filter((request) => request.index === index);
      const sent = own.filter(
        ({ method, url, body }) =>
          !TOLERATED_POSTS.some((address) => address.test(url)) && (body !== "" || !/^(?:GET|HEAD)$/.test(method)),
      );
      return {
        command,
        stdout: read(`out/${index}.out`),
        stderr: read(`out/${index}.err`),
        status: statuses[index],
        changes: [...traced[index].changes, ...staged[index], ...sent.map(({ method, body }) => `${method} ${body}`)],
        opened: [...traced[index].opened].filter((path) => isFile(join(root, path)) && !path.startsWith("/oracle/")),
        requests: own.length,
        contacts: traced[index].contacts,
        programs: traced[index].programs,
      };
    });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** For each command, the entries of git's index that it added, removed or altered. File times are no part of an entry. */
function indexChanges(oracle: string, count: number) {
  const entriesOf = (copy: string) => {
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_INDEX_FILE: copy };
    // An empty repository keeps this git, which runs outside the sandbox, from any settings that a command left.
    const repository = join(oracle, "..", "empty.git");
    if (!existsSync(repository)) execFileSync("git", ["init", "-q", "--bare", "--template=", repository], { env });
    const args = ["--git-dir", repository, "ls-files", "--stage", "-v"];
    const { status, stdout } = spawnSync("git", args, { env, encoding: "utf8" });
    return status === 0 ? stdout.split("\n") : ["unreadable content"];
  };
  let latest = join(oracle, "index");
  return Array.from({ length: count }, (_, index) => {
    const copy = join(oracle, "out", `${index}.index`);
    if (!existsSync(copy)) return [];
    const [before, after] = [entriesOf(latest), entriesOf(copy)];
    latest = copy;
    return [
      ...before.filter((entry) => !after.includes(entry)).map((entry) => `git's index loses ${entry}`),
      ...after.filter((entry) => !before.includes(entry)).map((entry) => `git's index gains ${entry}`),
    ];
  });
}

function sandboxArguments(root: string, { shell = "bash", seconds = 3, withServer, runner }: Settings) {
  const shown = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/etc",
    "/sys",
    "/var/lib/dpkg",
    ...EXTRA_FOLDERS.map(dirname),
    ...(runner ? [runner.prefix, runner.script] : []),
  ];
  const start = runner
    ? `${runner.start} '${runner.script}' </dev/null`
    : `bash /oracle/runner.sh '${shell}' ${seconds}`;
  const server = withServer ? "node /oracle/server.mjs & until [ -e /oracle/ready ]; do sleep 0.02; done;" : "";
  // Without the exit, strace would replace this shell and wait for the bystander.
  const script = `sleep infinity & ${server}
    strace -f -qq -y -s 300 --seccomp-bpf -e signal=none -e trace=${TRACED_CALLS} -o /oracle/trace ${start}
    exit`;
  return [
    ...["--unshare-all", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL", "--new-session", "--die-with-parent"],
    // The machine's own name could need a lookup, which would differ between machines.
    ...["--hostname", "localhost"],
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...(existsSync("/etc/resolv.conf") ? ["--ro-bind", "/dev/null", realpathSync("/etc/resolv.conf")] : []),
    ...[PROJECT, HOME, "/oracle"].flatMap((path) => ["--bind", join(root, path), path]),
    ...["--chdir", PROJECT, "bash", "-c", script],
  ];
}

function environment({ env, standIns }: Settings) {
  // Whatever a tool would ask of its usual server goes to the loopback one.
  const servers = { http_proxy: LOOPBACK, https_proxy: LOOPBACK, no_proxy: "127.0.0.1", npm_config_registry: LOOPBACK };
  const quiet = { npm_config_update_notifier: "false", GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" };
  // Cloud clients would otherwise look for their provider's metadata service.
  const offCloud = { CLOUDSDK_CORE_CHECK_GCE_METADATA: "false", AWS_EC2_METADATA_DISABLED: "true" };
  // gsutil looks for it all the same, and whois has its own list of servers.
  const { host, hostname } = new URL(LOOPBACK);
  const local = {
    GCE_METADATA_ROOT: host,
    GCE_METADATA_HOST: host,
    GCE_METADATA_IP: host,
    WHOIS_OPTIONS: `-h ${hostname}`,
  };
  return {
    PATH: [...(standIns ? ["/oracle/bin"] : []), ...PATH].join(":"),
    HOME,
    // Without it, each bash starts by looking up the user.
    SHELL: "/bin/bash",
    TERM: "dumb",
    GH_TOKEN: "none",
    GH_ENTERPRISE_TOKEN: "none",
    ...servers,
    ...quiet,
    ...offCloud,
    ...local,
    ...env,
  };
}
