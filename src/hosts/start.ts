// Each dynamic import is built as a file of its own, so that a call of the hook loads nothing else.
import { dispatch, hookCallOf } from "./dispatch.js";

export async function start(args: string[]): Promise<void> {
  const call = hookCallOf(args);
  if (!call) return (await import("./commands.js")).runCommand(args);
  const reply = await dispatch(call, process.stdin, process.env);
  // Standard input may still be open. Setting up standard output takes time, and most calls print nothing.
  if (reply === "") process.exit(0);
  process.stdout.write(reply, () => process.exit(0));
}

// The warm-up calls this copy, so that its code is in the cache.
export { dispatch };
