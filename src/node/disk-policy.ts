// The `diskPolicy` option, through which the core asks the rules that look at the disk.
import type { DiskPolicy, Options, Segment } from "../index.js";
import type { Action, Objection } from "../model/action.js";
import { isWindows, nativePath, portablePath } from "./platform/index.js";
import { hasOpenRoot } from "./platform/windows-paths.js";
import { DiskCheck, type DiskSettings } from "./rules/disk-check.js";
import { checkDiskRules } from "./rules/index.js";
import { pathsToHide } from "./rules/paths-to-hide.js";
import { printedFolders } from "./rules/printed-folders.js";

/** A further rule, which gets to see the disk as the built-in ones do. */
export type DiskRule = (action: Action, segment: Segment, disk: DiskCheck) => Objection | undefined;

const WINDOWS_PATHS: DiskPolicy["paths"] = {
  portable(text) {
    const path = portablePath(text);
    return hasOpenRoot(path) ? null : path;
  },
  native: nativePath,
};

/** The disk policy for these settings, which also applies the `others` and the `rule`. */
export function diskPolicyOf(
  settings: DiskSettings,
  others: readonly (DiskPolicy | undefined)[],
  rule?: DiskRule,
): DiskPolicy {
  return {
    start(options) {
      const disk = new DiskCheck(settings, options);
      const checks = others.filter((policy) => policy !== undefined).map((policy) => policy.start(options));
      return (action, segment) =>
        strictestOf([
          checkDiskRules(action, segment, disk),
          ...checks.map((check) => check(action, segment)),
          rule?.(action, segment, disk),
        ]);
    },
    ...(isWindows && { paths: WINDOWS_PATHS }),
    printedFolders: (options) => printedFolders(new DiskCheck(settings, options)),
    secretFilesIn(paths, options) {
      const disk = new DiskCheck(settings, options);
      return [
        ...pathsToHide(paths, disk),
        ...others.flatMap((policy) => policy?.secretFilesIn?.(paths, options) ?? []),
      ];
    },
  };
}

/**
 * The `checkAction` of a loaded policy. A program may call it directly, or copy it into options that lack the
 * `diskPolicy`. It then applies the disk rules itself, so that they are not lost without a sign.
 */
export function standaloneCheck(policy: Options): Options["checkAction"] {
  const { checkAction, diskPolicy } = policy;
  const started = new WeakMap<object, ReturnType<DiskPolicy["start"]> | undefined>();
  return (action, segment, given) => {
    // A wrapper may pass on only two arguments.
    const context = given ?? { options: policy };
    const answer = checkAction?.(action, segment, context);
    if (given?.options.diskPolicy === diskPolicy) return answer;
    if (!started.has(context)) started.set(context, diskPolicy?.start(context.options));
    return strictestOf([answer, started.get(context)?.(action, segment)]);
  };
}

function strictestOf<Answer>(answers: readonly Answer[]): Answer | undefined {
  const given = answers.filter(Boolean);
  const denial = given.find((one) => (one as Partial<Objection>).decision !== "ask");
  // Most other questions are left to the host, and must not hide a loss.
  return denial ?? given.find((one) => (one as Partial<Objection>).code === "loss") ?? given[0];
}
