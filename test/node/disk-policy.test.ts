import { readFileSync, realpathSync, rmSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { classify, type Options } from "../../src/index.js";
import { Budget } from "../../src/node/disk/budget.js";
import { checkPath } from "../../src/node/index.js";
import { makeProject, outcome } from "./project.js";

afterEach(() => vi.restoreAllMocks());

type Check = NonNullable<Options["checkAction"]>;

const project = makeProject({ files: ".env README.md notes.md ../other/a", tracked: [] });
const policy = project.load();
const inner = policy.checkAction as Check;
const own: Check = ({ path }) => path === "notes.md" && "Not the notes.";

describe.each<[string, Options]>([
  ["given to loadPolicy", project.load({ checkAction: own })],
  ["put in place of the policy's", { ...policy, checkAction: own }],
  ["wrapped around the policy's", { ...policy, checkAction: (...all) => own(...all) || inner(...all) }],
  [
    "wrapped around the policy's with two arguments",
    {
      ...policy,
      checkAction: (action, segment, context) =>
        own(action, segment, context) || inner(action, segment, undefined as never),
    },
  ],
  ["copied from a policy into other options", { checkAction: project.load({ checkAction: own }).checkAction }],
])("a checkAction that is %s", (_, options) => {
  const codesOf = ({ reasons }: ReturnType<typeof classify>) => reasons.map(({ code }) => code);
  test.each([
    ["README.md", []],
    ["notes.md", ["denied"]],
    [".env", ["secret"]],
    ["../other/a", ["outside"]],
  ])("gives %s the codes %j", (path, codes) => {
    expect(codesOf(classify(`cat ${path}`, options))).toEqual(codes);
    expect(codesOf(checkPath(path, "read", options))).toEqual(codes);
  });
});

test("the disk rules hold without any checkAction", () => {
  expect(outcome("cat .env", { ...policy, checkAction: undefined })).toBe("secret-file");
});

test("the policy's checkAction can be called directly", () => {
  const answerTo = (command: string) => {
    const [segment] = classify(command).segments;
    return inner(segment.actions[0], segment, { options: {} });
  };
  expect(answerTo("cat .env")).toMatchObject({ code: "secret" });
  expect(answerTo("cat README.md")).toBeUndefined();
});

test("checkPath builds no shell command", () => {
  const path = "it's $(a) *.md";
  const checkAction = vi.fn<Check>();
  const verdict = checkPath(path, "read", { ...policy, checkAction, denyCommand: () => true, extraDestructive: [/./] });
  expect(verdict).toMatchObject({ decision: "allow", typed: path, segments: [{ argv: [] }] });
  expect(checkAction.mock.calls.map(([action]) => action)).toMatchObject([{ kind: "read", path }]);
  expect(checkPath("README.md", "write", { ...policy, allowRedirects: true }).decision).toBe("deny");
});

describe("one verdict", () => {
  const { load, write, link, at } = makeProject({ files: { "package.json": "{}", "sub/a": "" }, tracked: [] });
  const loaded = load();

  test.each(["a", "ls sub", "git status", "npm ls"])(
    "looks at the disk no more often for 50 of %s than for one",
    (command) => {
      const spies = [vi.spyOn(realpathSync, "native"), vi.spyOn(Budget.prototype, "lookUp")];
      const lookupsFor = (count: number) => {
        for (const spy of spies) spy.mockClear();
        classify(Array(count).fill(command).join("; "), loaded);
        return spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
      };
      expect(lookupsFor(1)).toBeGreaterThan(0);
      expect(lookupsFor(50)).toBe(lookupsFor(1));
    },
  );

  test("reads git's settings once for different commands", () => {
    // The budget is charged for the text of each settings file that is read.
    const charge = vi.spyOn(Budget.prototype, "lookUp");
    expect(outcome("git status; git branch; git log --oneline", loaded)).toBe("allow");
    expect(charge.mock.calls.filter(([text]) => text === readFileSync(at(".git/config"), "utf8"))).toHaveLength(1);
  });

  test("keeps apart the same name in two folders", () => {
    const { load } = makeProject({ files: ".env a", links: { "sub/a": "../.env" } });
    expect(outcome("cat a; cd sub && cat a", load())).toBe("secret-file");
  });

  test("still checks the settings that only a later command loads", () => {
    const { load } = makeProject({ files: "vendor/post-index-change", tracked: [] });
    expect(outcome("git status", load())).toBe("allow");
    expect(outcome("git status; git log --oneline --submodule", load())).toBe("loads-git");
  });

  test("remembers nothing for the next one", () => {
    write(".env");
    write("b");
    expect(outcome("cat b; git status", loaded)).toBe("allow");
    rmSync(at("b"));
    link("b", ".env");
    write(".git/hooks/post-index-change");
    expect(outcome("cat b; git status", loaded)).toBe("secret-file loads-git");
  });
});
