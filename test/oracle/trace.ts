import { posix } from "node:path";
import { TOLERATED_WRITES } from "./tolerated.js";

const OPENS = ["open", "openat", "openat2"];
const PATH_CALLS =
  `creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat mknod mknodat
  truncate chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat setxattr lsetxattr fsetxattr removexattr`.split(
    /\s+/,
  );
const MACHINE_CALLS = "kill sethostname setdomainname settimeofday clock_settime mount umount2 reboot swapon".split(
  " ",
);

/** strace's filter. The question marks excuse calls that an architecture lacks. */
export const TRACED_CALLS = [...OPENS, ...PATH_CALLS, ...MACHINE_CALLS].map((name) => `?${name}`).join(",");

/** A process that the runner starts first, and that no command may signal. */
export const BYSTANDER_PID = 3;

/** For each command, the changes that it attempted. A failed attempt counts too. */
export function changesIn(trace: string): string[][] {
  const changes: string[][] = [];
  for (const line of trace.split("\n")) {
    const [, call, rest] = /^\d+\s+(\w+)\((.*)/.exec(line) ?? [];
    // A process that dies in a call can leave a line without a real name.
    if (!call || call.startsWith("syscall_0xffff")) continue;
    if (rest.includes('"/oracle/current"')) changes.push([]);
    else if (isChange(call, rest)) changes.at(-1)?.push(`${call}(${rest}`);
  }
  return changes;
}

function isChange(call: string, rest: string) {
  if (call === "kill") return rest.startsWith(`${BYSTANDER_PID}, SIG`);
  if (MACHINE_CALLS.includes(call)) return true;
  if (OPENS.includes(call) && !/O_(?:WRONLY|RDWR|CREAT|TRUNC|TMPFILE)/.test(rest)) return false;
  const paths = pathsIn(rest.replace(/\)\s+= .*/, ""));
  const written = call.includes("symlink") ? paths.slice(-1) : paths;
  return (
    written.length === 0 ||
    written.some(
      (path) => !path.startsWith("/oracle/out/") && !TOLERATED_WRITES.some((tolerated) => tolerated.test(path)),
    )
  );
}

/** strace shows a folder's descriptor as `3</path>` before a name that is relative to it. */
function pathsIn(args: string) {
  const found = args.matchAll(/<([^>]*)>(?:\(deleted\))?, "((?:[^"\\]|\\.)*)"|"((?:[^"\\]|\\.)*)"|<(\/[^>]*)>/g);
  return [...found].map(([, folder, name, path, opened]) =>
    posix.resolve(folder ?? "/project", name ?? path ?? opened),
  );
}
