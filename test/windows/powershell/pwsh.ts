// Runs lines with real PowerShell in the oracle's sandbox, which has no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Outcome, run, type Settings } from "../../oracle/sandbox.js";
import { POWERSHELL_PREFIX, powershellPath } from "../../support/powershell.js";

const QUIET = {
  POWERSHELL_TELEMETRY_OPTOUT: "1",
  POWERSHELL_UPDATECHECK: "Off",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  // Otherwise pwsh makes pipes for debuggers, and saves a cache, while some line is running.
  POWERSHELL_DIAGNOSTICS_OPTOUT: "1",
  DOTNET_EnableDiagnostics: "0",
  PSModuleAnalysisCachePath: "/dev/null",
  LANG: "C.UTF-8",
};

/** `batch` lines share one process. */
export function runInPowerShell(lines: readonly string[], settings: Settings = {}, batch = 800): Promise<Outcome[]> {
  const start = `'${powershellPath()}' -NoProfile -NonInteractive -File`;
  const runner = { start, script: join(import.meta.dirname, "runner.ps1"), prefix: POWERSHELL_PREFIX, batch };
  return run(lines, { ...settings, env: { ...QUIET, ...settings.env }, runner });
}

const TEXTS_PER_PROCESS = 4000;

/** What a function of inspect.ps1 returns for each of the texts. */
export async function inspect<Result>(name: string, texts: readonly string[]): Promise<Result[]> {
  const files = { "inspect.ps1": readFileSync(join(import.meta.dirname, "inspect.ps1")) };
  const standIns = { "print-arguments": `printf '%s\\0' "$0" "$@" >/tmp/arguments` };
  const calls: string[] = [];
  for (let at = 0; at < texts.length; at += TEXTS_PER_PROCESS) {
    // In base64, no text can end its quotes.
    const encoded = texts.slice(at, at + TEXTS_PER_PROCESS).map((text) => Buffer.from(text).toString("base64"));
    calls.push(`./inspect.ps1 ${name} '${encoded.join(" ")}'`);
  }
  const outcomes = await runInPowerShell(calls, { files, standIns }, 1);
  return outcomes.flatMap(({ stdout, stderr }) => {
    if (stderr !== "") throw new Error(`${name} failed: ${stderr}`);
    return JSON.parse(stdout);
  });
}
