#!/usr/bin/env node
// Each dynamic import is built as a file of its own, so that a call of the hook loads nothing else.
import { printable } from "../report/printable.js";
import { dispatch, hookCallOf } from "./dispatch.js";

const args = process.argv.slice(2);
const call = hookCallOf(args);

async function main(): Promise<void> {
  if (!call) return (await import("./commands.js")).runCommand(args);
  const reply = await dispatch(call, process.stdin, process.env);
  // Standard input may still be open. Setting up standard output takes time, and most calls print nothing.
  if (reply === "") process.exit(0);
  process.stdout.write(reply, () => process.exit(0));
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error.code?.startsWith("ERR_PARSE_ARGS") === true;
  console.error(`shell-verdict-hook: ${printable(error.message)}${isUsage ? "\nSee shell-verdict-hook --help." : ""}`);
  // Hosts read 2 as a denial, so a mistyped or broken hook lets nothing through.
  process.exitCode = isUsage || call ? 2 : 1;
});
