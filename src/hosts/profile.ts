import type { HostProfile } from "../guard/session.js";
import { HOSTS } from "./adapters/index.js";
import type { Host, HostContext } from "./host.js";
import { logFolder } from "./log/store.js";

/** What the guard must know about a host. No call may change any host's settings, the log, or the `programFiles`. */
export function profileOf(host: Host | undefined, context: HostContext, programFiles: string[] = []): HostProfile {
  const { env } = context;
  const filesOf = (one: Host, project: string): string[] => [
    one.hookFile({ env }),
    one.hookFile({ env, project }),
    ...(one.settingsFiles?.(env, project) ?? []),
  ];
  return {
    ...host?.profile?.(context),
    guardFiles: ({ project }) => [...HOSTS.flatMap((one) => filesOf(one, project)), logFolder(env), ...programFiles],
  };
}
