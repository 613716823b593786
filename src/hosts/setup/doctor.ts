import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isReadOnly } from "../../guard/mode.js";
import { clip } from "../../model/text.js";
import { describeIgnored, readSettings } from "../../node/config/settings.js";
import { type Environment, projectOf } from "../../node/places.js";
import { HOSTS } from "../adapters/index.js";
import { TIMEOUT } from "../adapters/shared.js";
import { about, readText } from "../files.js";
import type { Host, Scope } from "../host.js";
import { faultOfLog, logFolder } from "../log/store.js";
import { CANNOT_START, commandOf, type Launcher } from "./command.js";
import { formatOf } from "./install.js";
import { obstacleOf } from "./trust.js";

/** Lines to print, and whether they hold no fault. */
export interface Diagnosis {
  lines: string[];
  isHealthy: boolean;
}

// Denied under every policy. It is only judged, never run.
const SAMPLE = "mkfs.ext4 doctor.img";

/** Checks each host's hook by calling it, and lists the policy that holds in a folder. */
export function doctor(cwd: string, env: Environment, launcher: Launcher): Diagnosis {
  const here = projectOf(cwd);
  const hosts = HOSTS.flatMap((host) => {
    const [user, project] = [{ env }, { env, project: here }];
    const scopes = host.settingsFile(user) === host.settingsFile(project) ? [user] : [user, project];
    const label = `  ${host.name.padEnd(10)}`;
    const found = scopes.flatMap((scope) => attempt(label, () => checkHook(host, scope, here, launcher)) ?? []);
    return found.length > 0 ? found : [{ lines: [`${label}not installed`], isHealthy: true }];
  });
  const policy = attempt("  ", () => describePolicy(cwd, env)) as Diagnosis;
  return {
    lines: ["Hosts", ...hosts.flatMap(({ lines }) => lines), "", `Policy in ${here}`, ...policy.lines],
    isHealthy: [...hosts, policy].every(({ isHealthy }) => isHealthy),
  };
}

function attempt(label: string, check: () => Diagnosis | undefined): Diagnosis | undefined {
  try {
    const diagnosis = check();
    const labelled = (line: string, index: number): string => (index === 0 ? label : " ".repeat(label.length)) + line;
    return diagnosis && { ...diagnosis, lines: diagnosis.lines.map(labelled) };
  } catch (error) {
    return { lines: [`${label}BROKEN: ${(error as Error).message}`], isHealthy: false };
  }
}

function checkHook(host: Host, scope: Scope, here: string, launcher: Launcher): Diagnosis | undefined {
  const file = host.settingsFile(scope);
  const text = about(file, () => readText(file) ?? "");
  const entry = about(file, () => formatOf(host).find(text));
  if (!entry) return undefined;
  // This also throws if the host cannot read the file.
  const isCurrent = about(file, () => formatOf(host).add(text, entry.command)) === text;
  const reinstall = `Run "shell-verdict-hook install ${host.name}${scope.project ? " --project" : ""}"`;
  const outdated = isCurrent
    ? undefined
    : `the entry is out of date or was changed, so calls may pass unguarded. ${reinstall}`;
  const obstacle = obstacleOf(host, { ...scope, file, entry, here });
  // A project's file can arrive with a clone, so its command runs only if it is the one that we would write.
  const fault =
    scope.project && entry.command !== commandOf(host, launcher)
      ? `not called, because it names another program. ${reinstall}`
      : faultOf(host, entry.command, here, scope.env);
  return {
    lines: [
      `installed, ${obstacle ? "NOT trusted" : "trusted"}, ${fault ? "NOT answering" : "answering"}: ${file}`,
      ...[obstacle, fault, outdated, whyNoApprovals(host, here, scope.env)].filter((line) => line !== undefined),
    ],
    isHealthy: !obstacle && !fault && isCurrent,
  };
}

function whyNoApprovals(host: Host, cwd: string, env: Environment): string | undefined {
  try {
    host.profile({ env, cwd, folder: cwd, event: {}, input: {} }).rules?.();
    return undefined;
  } catch (error) {
    return `it approves nothing here, because of ${(error as Error).message}`;
  }
}

/** Calls the hook as its host would. The trial is logged elsewhere, so that it is no part of the report. */
function faultOf(host: Host, command: string, cwd: string, env: Environment): string | undefined {
  const state = mkdtempSync(join(tmpdir(), "shell-verdict-"));
  const { stdout, stderr, error } = spawnSync(command, {
    shell: true,
    cwd,
    env: { ...env, XDG_STATE_HOME: state },
    input: JSON.stringify(host.sampleEvent(SAMPLE, cwd)),
    encoding: "utf8",
    timeout: TIMEOUT * 1000,
  });
  rmSync(state, { recursive: true });
  if (stdout?.includes('"deny"') && stdout.includes(SAMPLE)) return undefined;
  if (stdout?.includes(CANNOT_START)) return `its program is missing. Run "shell-verdict-hook install ${host.name}"`;
  return `it did not judge a sample command: ${clip((stdout || stderr || error?.message || "no output").trim(), 400)}`;
}

function describePolicy(cwd: string, env: Environment): Diagnosis {
  const settings = readSettings(cwd, env);
  const { applied, config, files, userFile, projectFile } = settings;
  const logFault = config.log === false ? undefined : faultOfLog(env);
  const modeSource =
    env.SHELL_VERDICT_MODE === "read-only"
      ? "SHELL_VERDICT_MODE"
      : applied.findLast(({ field }) => field === "mode")?.file;
  const lines = [
    `mode: ${isReadOnly(config, env) ? "read-only" : "assist"}  (${modeSource ?? "the default"})`,
    ...applied
      .filter(({ field }) => !["mode", "version", "$schema"].includes(field))
      .map(({ field, value, file }) => `${field}: ${clip(JSON.stringify(value), 200)}  (${file})`),
    "Everything else has its default.",
    ...[describeIgnored(settings) ?? []].flat(),
    ...[userFile, projectFile].filter((file) => !files.includes(file)).map((file) => `There is no ${file}`),
    ...(config.log === false ? [] : [logFault ? `BROKEN: ${logFault}` : `The log is in ${logFolder(env)}`]),
  ];
  return { lines, isHealthy: !logFault };
}
