// Judges a host's file tools, with the same check of actions that a command gets.
import { NO_LINE } from "../decide/line-facts.js";
import { judgeWrite, startActionCheck } from "../decide/path-check.js";
import { createPolicy, type Options, type Segment, type Verdict } from "../index.js";
import type { ReadAction, WriteAction } from "../model/action.js";
import { askFinding, decisionOf, type Finding } from "../model/finding.js";
import { MAX_LENGTH } from "../model/limits.js";
import { oneOf } from "../model/shape.js";
import { CONTROL_CHARACTER } from "../model/text.js";
import { auditedVerdict } from "../report/audit.js";
import { fromHome, homeOf } from "./folders.js";
import { nativePath } from "./platform/index.js";

/** What a file tool does at a path. */
export type Access = Pick<ReadAction, "kind" | "access" | "walk" | "prints"> | Pick<WriteAction, "kind" | "access">;

export const ACCESSES = {
  read: { kind: "read", access: "open" },
  list: { kind: "read", access: "list" },
  write: { kind: "write", access: "output" },
} as const satisfies Record<string, Access>;

/** Whether a file tool may read or write a path, which is relative to the policy's `cwd` and may start with `~/`. */
export function checkPath(path: string, access: "read" | "write", policy: Options): Verdict {
  oneOf(["read", "write"])(access, "access");
  return checkAccess(typeof path === "string" ? path : "", ACCESSES[access], createPolicy(policy));
}

/** The verdict on one access, under options that were checked already. */
export function checkAccess(typed: string, access: Access, options: Options): Verdict {
  const path = fromHome(typed, homeOf(options.env ?? {}));
  const action: ReadAction | WriteAction = { ...access, path, directories: ["."], span: [0, typed.length] };
  const segment: Segment = {
    command: typed,
    argv: [],
    wrappers: [],
    redirects: [],
    hasRedirect: false,
    hasSubstitution: false,
    actions: [action],
    span: action.span,
    decision: "allow",
  };
  const malformed = checkSyntax(typed);
  const findings = malformed ? [malformed] : judgeAction(action, segment, options);
  const segments = malformed ? [] : [{ ...segment, decision: decisionOf(findings) }];
  return auditedVerdict(typed, { findings, resolved: typed, exact: true, segments }, options);
}

function checkSyntax(path: string): Finding | undefined {
  if (path === "") return askFinding("empty", "the path is empty", [0, 0], "Name the file.");
  if (path.length > MAX_LENGTH) return askFinding("too-large", "the path is too long", [0, 0]);
  if (CONTROL_CHARACTER.test(path))
    return askFinding("unsupported", "the path has a control character", [0, path.length]);
  return undefined;
}

function judgeAction(action: ReadAction | WriteAction, segment: Segment, options: Options): Finding[] {
  const writer = { name: "this call", code: "redirect", clearedBy: "nobody", hint: hintFor(options) } as const;
  const outsideFence = action.kind === "write" ? judgeWrite(action, writer, NO_LINE, options) : [];
  return [...outsideFence, ...startActionCheck(options)(() => ({ ...segment, decision: decisionOf(outsideFence) }))];
}

function hintFor(options: Options): string {
  const writablePaths = (options.writablePaths ?? []).map(nativePath);
  return writablePaths.length > 0
    ? `Write inside ${writablePaths.join(" or ")}, and not to a hidden file or a config file.`
    : "No folder is writable. Describe the change instead.";
}
