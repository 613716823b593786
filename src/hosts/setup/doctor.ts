import { randomBytes } from "node:crypto";
import { tmpdir } from "node:os";
import { isReadOnly } from "../../guard/mode.js";
import { placeholderFor } from "../../guard/redaction/placeholder.js";
import { clip } from "../../model/text.js";
import { describeIgnored, readSettings, userFileOf } from "../../node/config/settings.js";
import { type Environment, projectOf } from "../../node/folders.js";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "../../node/platform/fs.js";
import { isWindows, nativePath } from "../../node/platform/index.js";
import { join } from "../../node/platform/path.js";
import { RARE_PROGRAMS } from "../../tools/summary.js";
import { HOSTS } from "../adapters/index.js";
import { CANNOT_START } from "../common/events.js";
import { namingFile, readText } from "../common/settings-files.js";
import type { Host, Phase, Scope } from "../host.js";
import { logFolder, whyLogFails } from "../log/store.js";
import { callEntry } from "./call-entry.js";
import { commandsOf } from "./command.js";
import { isCopyCurrent, type Source } from "./copy.js";
import { currentCopy } from "./copy-folder.js";
import { formatOf } from "./install.js";

/** Lines to print, and whether all is well. */
export interface Diagnosis {
  lines: string[];
  isHealthy: boolean;
}

// Denied under every policy, and never run. The further programs make the hook load each of its files.
const DENIED = "mkfs.ext4";
const SAMPLE = [`${DENIED} doctor.img`, ...RARE_PROGRAMS.map(([program]) => program)].join("; ");

const SAMPLE_VARIABLE = "DOCTOR_TOKEN";

const PHASES: readonly Phase[] = ["tool", "output"];

/** Checks each host's hook by calling it, and lists the policy that applies in a folder. */
export async function doctor(cwd: string, env: Environment, source: Source): Promise<Diagnosis> {
  const here = projectOf(cwd);
  const found = await Promise.all(HOSTS.map((host) => checkHost(host, here, env)));
  const hosts = HOSTS.flatMap((host, index) =>
    found[index]?.length ? found[index] : { lines: [`${labelOf(host)}not installed`], isHealthy: true },
  );
  const copy = await indented("  ", async () => checkCopy(env, source, found.flat().length > 0));
  const policy = await indented("  ", async () => describePolicy(cwd, env));
  return {
    lines: [
      "Hosts",
      ...[...hosts, copy].flatMap(({ lines }) => lines),
      "",
      `Policy in ${nativePath(here)}`,
      ...policy.lines,
    ],
    isHealthy: [...hosts, copy, policy].every(({ isHealthy }) => isHealthy),
  };
}

function checkCopy(env: Environment, source: Source, hasEntries: boolean): Diagnosis {
  const copy = currentCopy(env);
  const problem = (what: string): Diagnosis => ({
    lines: [`${what}. Run "shell-verdict-hook install"`],
    isHealthy: false,
  });
  if (!hasEntries) return problem("Nothing is installed, so no agent is guarded");
  if (!existsSync(copy)) return problem(`There is no copy of the hook in ${nativePath(copy)}`);
  if (!isCopyCurrent(env, source))
    return problem(`The copy in ${nativePath(copy)} is out of date: it differs from this package`);
  return { lines: [`The copy of the hook is in ${nativePath(copy)}`], isHealthy: true };
}

const labelOf = (host: Host): string => `  ${host.name.padEnd(10)}`;

async function checkHost(host: Host, here: string, env: Environment): Promise<Diagnosis[]> {
  const [user, project] = [{ env }, { env, project: here }];
  const scopes = host.hookFile(user) === host.hookFile(project) ? [user] : [user, project];
  const label = labelOf(host);
  const all = await Promise.all(scopes.map((scope) => indented(label, () => checkHook(host, scope, here))));
  return all.filter(({ lines }) => lines.length > 0);
}

/** Puts the lines of a check behind a label. An error becomes such a line too. */
async function indented(label: string, check: () => Promise<Diagnosis>): Promise<Diagnosis> {
  const { lines, isHealthy } = await check().catch((error: Error) => ({
    lines: [`BROKEN: ${error.message}`],
    isHealthy: false,
  }));
  return { lines: lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line), isHealthy };
}

async function checkHook(host: Host, scope: Scope, here: string): Promise<Diagnosis> {
  const file = host.hookFile(scope);
  const text = namingFile(file, () => readText(file) ?? "");
  const hooks = PHASES.flatMap((phase) => {
    const entry = namingFile(file, () => formatOf(host).find(text, phase));
    return entry ? [{ phase, entry }] : [];
  });
  if (hooks.length === 0) return { lines: [], isHealthy: true };
  const expected = commandsOf(host, scope, hooks[0]?.entry);
  const commands = { ...expected, ...Object.fromEntries(hooks.map(({ phase, entry }) => [phase, entry.command])) };
  // This also throws if the host cannot read the file.
  const isCurrent = namingFile(file, () => formatOf(host).add(text, commands)) === text;
  const reinstall = `Run "shell-verdict-hook install ${host.name}${scope.project ? " --project" : ""}"`;
  const outdated = isCurrent
    ? undefined
    : `the entry is out of date or was changed, so calls may pass unguarded, or output unredacted. ${reinstall}`;
  let obstacle: string | undefined;
  let fault: string | undefined;
  for (const { phase, entry } of hooks) {
    obstacle ??= await host.whyNotCalled?.({ ...scope, file, entry, currentProject: here });
    const command = isWindows ? entry.windowsCommand : entry.command;
    if (command === undefined) fault ??= `not called, because it was written for Linux and macOS only. ${reinstall}`;
    // A project's file can arrive with a clone, so its command runs only if it is the one that we would write.
    else if (scope.project && command !== expected[phase] && command !== expected.windows?.[phase])
      fault ??= `not called, because it names another program. ${reinstall}`;
    else fault ??= whyNotAnswering(host, phase, command, here, scope.env);
  }
  const notes = [whyNoApprovals(host, here, scope.env), host.missingSetting?.(scope.env, here)];
  return {
    lines: [
      `installed, ${obstacle ? "NOT trusted" : "trusted"}, ${fault ? "NOT answering" : "answering"}: ${nativePath(file)}`,
      ...[obstacle, fault, outdated, ...notes].filter((line) => line !== undefined),
    ],
    isHealthy: !obstacle && !fault && isCurrent,
  };
}

function whyNoApprovals(host: Host, cwd: string, env: Environment): string | undefined {
  try {
    host.profile?.({ env, cwd, folder: cwd, event: {}, input: {} }).rules?.();
    return undefined;
  } catch (error) {
    return `it approves nothing here, because of ${(error as Error).message}`;
  }
}

/** Calls the hook as its host would. The trial is logged elsewhere, so that it is no part of the report. */
function whyNotAnswering(host: Host, phase: Phase, command: string, cwd: string, env: Environment): string | undefined {
  const state = nativePath(mkdtempSync(join(tmpdir(), "shell-verdict-")));
  const secret = randomBytes(16).toString("hex");
  // The second trial has a policy file of its own, because the user's or the system's may switch redaction off.
  mkdirSync(join(state, "shell-verdict"));
  writeFileSync(userFileOf({ XDG_CONFIG_HOME: state }), '{ "redactOutput": true }');
  const [event, variables] =
    phase === "tool"
      ? [host.sampleEvent(SAMPLE, nativePath(cwd)), {}]
      : [host.output.sampleEvent(secret, nativePath(cwd)), { [SAMPLE_VARIABLE]: secret, XDG_CONFIG_HOME: state }];
  const call = { command, event, cwd, env, variables: { ...variables, XDG_STATE_HOME: state } };
  const { stdout, stderr, error } = callEntry(host, call);
  rmSync(state, { recursive: true });
  if (stdout?.includes(CANNOT_START) || stdout?.includes("the classifier failed"))
    return `its program is missing or damaged, or it finds no Node. Run "shell-verdict-hook install ${host.name}"`;
  const signs = phase === "tool" ? ['"deny"', DENIED] : [placeholderFor(SAMPLE_VARIABLE)];
  if (signs.every((sign) => stdout?.includes(sign))) return undefined;
  const task = phase === "tool" ? "block a sample command" : "redact a sample output";
  return `it did not ${task}: ${clip((stdout || stderr || error?.message || "no output").trim(), 400)}`;
}

function describePolicy(cwd: string, env: Environment): Diagnosis {
  const settings = readSettings(cwd, env);
  const { applied, config, files, systemFile, userFile, projectFile, overruled } = settings;
  const logFault = config.log === false ? undefined : whyLogFails(env);
  const modeSource =
    env.SHELL_VERDICT_MODE === "read-only"
      ? "SHELL_VERDICT_MODE"
      : applied.findLast(({ field }) => field === "mode")?.file;
  const lines = [
    `mode: ${isReadOnly(config, env) ? "read-only" : "assist"}  (${nativePath(modeSource ?? "the default")})`,
    ...applied
      .filter(({ field }) => !["mode", "version", "$schema"].includes(field))
      .map(({ field, value, file }) => `${field}: ${clip(JSON.stringify(value), 200)}  (${nativePath(file)})`),
    "Everything else has its default.",
    ...[describeIgnored(settings) ?? []].flat(),
    ...overruled.map(({ field, file }) => `${nativePath(file)}: ignored ${field}: ${nativePath(systemFile)} sets it`),
    ...(files.includes(systemFile) ? [`The system's policy in ${nativePath(systemFile)} cannot be loosened.`] : []),
    ...[userFile, projectFile].filter((file) => !files.includes(file)).map((file) => `There is no ${nativePath(file)}`),
    ...(config.log === false ? [] : [logFault ? `BROKEN: ${logFault}` : `The log is in ${nativePath(logFolder(env))}`]),
  ];
  return { lines, isHealthy: !logFault };
}
