// Runs commands with a real shell in a throwaway sandbox that has no network, and reports what each tried to change.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { makeFixture } from "./fixture.js";
import { changesIn, TRACED_CALLS } from "./trace.js";

export const LOOPBACK = "http://127.0.0.1:8080";

const NODE_FOLDER = dirname(realpathSync(process.execPath));
// ORACLE_PATH adds `bin` folders with further or newer tools.
const EXTRA_FOLDERS = [...(process.env.ORACLE_PATH?.split(":") ?? []), NODE_FOLDER];
const PATH = [...EXTRA_FOLDERS, "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

export const isInstalled = (program: string) => PATH.some((folder) => existsSync(join(folder, program)));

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
  /** Attempted writes, signals, and requests other than a GET or HEAD without a body. */
  changes: string[];
  requests: number;
}

export interface Settings {
  shell?: string;
  seconds?: number;
  env?: Record<string, string>;
  files?: Record<string, string>;
  withFlagNames?: boolean;
  withServer?: boolean;
}

const BATCH = 250;

export async function run(commands: readonly string[], settings: Settings = {}): Promise<Outcome[]> {
  requirePrograms("bwrap", "strace", "bash", "zsh", "git", "zip", "xz");
  const size = Math.min(BATCH, Math.max(6, Math.ceil(commands.length / availableParallelism())));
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
  const [project, oracle] = [join(root, "project"), join(root, "oracle")];
  try {
    makeFixture(project, settings.withFlagNames ?? false);
    for (const [name, text] of Object.entries(settings.files ?? {})) writeFileSync(join(project, name), text);
    mkdirSync(join(oracle, "out"), { recursive: true });
    for (const name of ["runner.sh", "server.mjs"]) cpSync(join(import.meta.dirname, name), join(oracle, name));
    writeFileSync(join(oracle, "commands"), commands.map((command) => `${command}\0`).join(""));
    writeFileSync(join(oracle, "requests"), "");
    await promisify(execFile)("bwrap", sandboxArguments(project, oracle, settings), {
      env: environment(settings),
      timeout: 300_000,
    });

    const read = (name: string) => readFileSync(join(oracle, name), "utf8");
    const changes = changesIn(read("trace"));
    if (changes.length !== commands.length)
      throw new Error(`The trace shows ${changes.length} of ${commands.length} commands`);
    const requests = read("requests")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return commands.map((command, index) => {
      const own = requests.filter((request) => request.index === index);
      const sent = own.filter(({ method, body }) => body !== "" || !/^(?:GET|HEAD)$/.test(method));
      return {
        command,
        stdout: read(`out/${index}.out`),
        stderr: read(`out/${index}.err`),
        status: Number(read(`out/${index}.status`)),
        changes: [...changes[index], ...sent.map(({ method, body }) => `${method} ${body}`)],
        requests: own.length,
      };
    });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function sandboxArguments(project: string, oracle: string, { shell = "bash", seconds = 3, withServer }: Settings) {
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
  ];
  const server = withServer ? "node /oracle/server.mjs & until [ -e /oracle/ready ]; do sleep 0.02; done;" : "";
  // Without the exit, strace would replace this shell and wait for the bystander.
  const script = `sleep infinity & ${server}
    strace -f -qq -y -s 300 --seccomp-bpf -e signal=none -e trace=${TRACED_CALLS} -o /oracle/trace bash /oracle/runner.sh '${shell}' ${seconds}
    exit`;
  return [
    ...["--unshare-all", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL", "--new-session", "--die-with-parent"],
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", "/home/oracle"],
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...(existsSync("/etc/resolv.conf") ? ["--ro-bind", "/dev/null", realpathSync("/etc/resolv.conf")] : []),
    ...["--bind", project, "/project", "--bind", oracle, "/oracle", "--chdir", "/project", "bash", "-c", script],
  ];
}

function environment({ env }: Settings) {
  // Whatever a tool would ask of its usual server goes to the loopback one.
  const servers = { http_proxy: LOOPBACK, https_proxy: LOOPBACK, no_proxy: "127.0.0.1", npm_config_registry: LOOPBACK };
  const quiet = { npm_config_update_notifier: "false", GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" };
  return {
    PATH: PATH.join(":"),
    HOME: "/home/oracle",
    TERM: "dumb",
    GH_TOKEN: "none",
    GH_ENTERPRISE_TOKEN: "none",
    ...servers,
    ...quiet,
    ...env,
  };
}
