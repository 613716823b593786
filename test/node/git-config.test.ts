import { expect, test } from "vitest";
import { parseGitConfig } from "../../src/node/disk/git-config.js";
import { remotesOf } from "../../src/node/disk/git-settings.js";
import { makeProject } from "./project.js";

test.each([
  "[core]\n\tbare = false\n",
  "\uFEFF[Core]\r\n\r\nFileMode\r\n",
  '[remote "A.b \\"c\\\\"] url = one two # note\n; more\nurl = " x;y" z',
  "[core] pager = a\\\n  b\\t\\n\n[a.B]\nc=",
  "[a]\nb = c # d \\\ne = f\n[g][h]i=j",
])("reads %j as git does", (text) => {
  const { write, git } = makeProject();
  write("config", text);
  const listed = git("config", "--file", "config", "--list", "-z").toString().split("\0").slice(0, -1);
  const expected = listed.map((entry) => (entry.includes("\n") ? entry : `${entry}\ntrue`));
  expect(parseGitConfig(text)?.map((variable) => variable.join("\n"))).toEqual(expected);
});

test.each(["a = b", "[a]\nb = \\q", '[a]\nb = "c', "[a b]", "[a]\nb c", "[a]\rb = c", "[a]\nb = c\0"])(
  "does not understand %j",
  (text) => expect(parseGitConfig(text)).toBeNull(),
);

test("finds the remotes from a subfolder and from a linked worktree", () => {
  const { at, git, root } = makeProject({ files: "src/a", tracked: ["."] });
  git("remote", "add", "origin", "https://example.com/a.git");
  git("remote", "set-url", "--add", "origin", "git@example.org:a.git");
  git("commit", "-qm", "Start");
  git("worktree", "add", "-q", "../linked");
  const expected = new Map([["origin", ["https://example.com/a.git", "git@example.org:a.git"]]]);
  expect(remotesOf(at("src"))).toEqual(expected);
  expect(remotesOf(`${root}/linked`)).toEqual(expected);
  expect(remotesOf(at("~/"))).toEqual(new Map());
});
