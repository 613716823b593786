// Runs a real host against the scripted model, with an empty environment, in bubblewrap with only loopback.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { collect } from "./collect.mjs";
import { CACHE, executableOf } from "./install.mjs";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ssl/certs"];
const ETC = {
  passwd: "dev:x:1000:1000::/home/dev:/bin/bash\n",
  group: "dev:x:1000:\n",
  hosts: "127.0.0.1 localhost\n",
};

/**
 * Runs a program where `home` is /home/dev and `project` is /srv/app. Nothing else is writable but a fresh /tmp.
 * `system` maps further folders in the sandbox to their content outside it.
 */
export function sandboxed({ home, project, mounts, system = {} }, argv, input = "") {
  const flags = [
    "--unshare-all --uid 1000 --gid 1000 --die-with-parent --new-session --dev /dev --proc /proc --tmpfs /tmp".split(
      " ",
    ),
    [...SYSTEM, HERE, CACHE, ...mounts].flatMap((path) => ["--ro-bind-try", path, path]),
    Object.entries(system).flatMap(([inside, path]) => ["--ro-bind", path, inside]),
    Object.keys(ETC).flatMap((name, index) => ["--ro-bind-data", `${3 + index}`, `/etc/${name}`]),
    ["--bind", home, "/home/dev", "--bind", project, "/srv/app", "--chdir", "/srv/app"],
  ];
  const child = spawn("bwrap", [...flags.flat(), "/usr/bin/env", "-i", "HOME=/home/dev", ...argv], {
    stdio: Array(6).fill("pipe"),
  });
  // If bubblewrap stops early, its own message says more than a broken pipe.
  for (const [index, text] of Object.values(ETC).entries()) child.stdio[3 + index].on("error", () => {}).end(text);
  child.stdin.on("error", () => {}).end(input);
  return collect(child);
}

/**
 * Has the model make one call a turn, and returns `{ output, prompted }` for each.
 * commands     shell lines, or `{ tool, input }`
 * mode         "default", "plan", or a host's own name for one
 * interactive  the terminal UI, or Codex's app server. Every dialog is approved, and reported as `prompted`
 * trustHooks   false leaves Codex's hooks as the installer left them
 */
export async function runHost(place, host, options) {
  const defaults = { mode: "default", args: [], env: {}, trustHooks: true, timeoutMs: 240_000 };
  const job = JSON.stringify({ ...defaults, ...options, host, bin: executableOf(host) });
  const { code, stdout, stderr } = await sandboxed(place, [executableOf("node"), `${HERE}inside.mjs`], job);
  if (code !== 0) throw new Error(`the sandbox failed (${code}): ${stderr}`);
  return JSON.parse(stdout);
}
