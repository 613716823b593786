#!/usr/bin/env node
// The launcher. It is the only code that is compiled on every call, so it does no more than load the rest.
import { printable } from "../report/printable.js";
import { loaderFor } from "./loader.js";

const args = process.argv.slice(2);

async function launch(): Promise<void> {
  const { start } = loaderFor(__dirname).load("./hook-start.cjs") as typeof import("./start.js");
  await start(args);
}

launch().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error.code?.startsWith("ERR_PARSE_ARGS") === true;
  console.error(`shell-verdict-hook: ${printable(error.message)}${isUsage ? "\nSee shell-verdict-hook --help." : ""}`);
  // Hosts read 2 as a denial, so a mistyped or broken hook lets nothing through.
  process.exitCode = isUsage || args[0] === "run" ? 2 : 1;
});
