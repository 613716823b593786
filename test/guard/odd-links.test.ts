import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { scratchFolder } from "../support/scratch.js";

const home = scratchFolder();
const env = { HOME: home, PATH: process.env.PATH };
const SETUP = `git config --global user.name dev; git config --global user.email dev@example.com
  for name in app lib; do git init -q $name; git -C $name commit -qm first --allow-empty; done
  git -C app worktree add -q ../linked
  git -C app -c protocol.file.allow=always submodule add -q ../lib lib
  git init -q --separate-git-dir store apart; git -C apart commit -qm first --allow-empty
  mkdir file symlink claim; git init -q common
  echo "gitdir: ../app/.git" > file/.git
  echo "gitdir: ../app/.git/worktrees/linked" > claim/.git
  echo ../../app/.git > common/.git/commondir`;
execFileSync("sh", ["-ec", SETUP], { cwd: home, env, stdio: "pipe" });
symlinkSync("../app/.git", join(home, "symlink/.git"));
const guardIn = (name, options = {}) => createGuard({ cwd: join(home, name), env, host: "claude", ...options });
const SHOW = { kind: "command", command: "git show HEAD" };

test.each(["file", "symlink", "claim", "common"])("a forged .git (%s) does not open another repository", (name) => {
  expect(guardIn(name).check(SHOW).decision).toBe("none");
});

test.each(["app", "linked", "app/lib"])("git is approved in %s, which its repository names", (name) => {
  expect(guardIn(name).check(SHOW).decision).toBe("allow");
});

test("a separate git directory must be readable", () => {
  expect(guardIn("apart").check(SHOW).decision).toBe("none");
  expect(guardIn("apart", { readablePaths: [join(home, "store")] }).check(SHOW).decision).toBe("allow");
});

test.each([
  { kind: "command", command: "rm /proc/1/cwd/x" },
  { kind: "command", command: "echo > /dev/fd/3/x" },
  { kind: "write", path: "/proc/1/cwd/x.md" },
])("a write that cannot be followed is stopped by its own rule: %j", (call) => {
  const { decision, verdict } = guardIn("app").check(call);
  expect(decision).toBe("ask");
  expect(verdict.reasons.map(({ rule }) => rule)).toContain("unresolvable-path");
});

test("a path with a NUL is refused by name, and an ordinary write is left to the host", () => {
  const write = (path) => guardIn("app").check({ kind: "write", path });
  expect(write("a\0.md").verdict.reasons[0].message).toContain("control character");
  expect(write("a.md").decision).toBe("none");
});
