import type { HostProfile } from "../guard/session.js";
import { portablePath } from "../node/platform/index.js";
import { HOSTS } from "./adapters/index.js";
import { guardFilesOf } from "./guard-files.js";
import type { Host, HostContext } from "./host.js";
import { logFolder } from "./log/store.js";
import { copiesFolder } from "./setup/copy-folder.js";

/** What the guard must know about a host. No call may change any host's settings, the log, the hook's copy or the `programFiles`. */
export function profileOf(host: Host | undefined, context: HostContext, programFiles: string[] = []): HostProfile {
  const { env } = context;
  return {
    ...host?.profile?.(context),
    guardFiles: ({ project }) => [
      ...HOSTS.flatMap((one) => guardFilesOf(one, env, project)),
      { path: logFolder(env) },
      { path: copiesFolder(env), isOurs: true },
      ...programFiles.map((path) => ({ path: portablePath(path), isOurs: true })),
    ],
  };
}
