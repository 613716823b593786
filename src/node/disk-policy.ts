// The `diskPolicy` option, through which the core asks the rules that look at the disk.
import type { DiskPolicy } from "../index.js";
import { DiskCheck, type DiskSettings } from "./rules/disk-check.js";
import { objectionTo } from "./rules/index.js";
import { secretFilesBelow } from "./rules/reads.js";

/** The policy for these settings. It keeps the rules of the `further` ones in force too. */
export function diskPolicyOf(ground: DiskSettings, further: readonly (DiskPolicy | undefined)[]): DiskPolicy {
  return {
    start(options) {
      const disk = new DiskCheck(ground, options);
      const checks = further.map((policy) => policy?.start(options));
      return (action, segment) => {
        const objections = [objectionTo(action, segment, disk), ...checks.map((check) => check?.(action, segment))];
        return objections.find((one) => one && one.decision !== "ask") ?? objections.find(Boolean);
      };
    },
    secretFilesIn(paths, options) {
      const disk = new DiskCheck(ground, options);
      return [
        ...paths.flatMap((path) => secretFilesBelow(path, disk)),
        ...further.flatMap((policy) => policy?.secretFilesIn?.(paths, options) ?? []),
      ];
    },
  };
}
