import ignore from "ignore";
import { expect, test } from "vitest";
import { SECRET_PATHS } from "./secret-paths.js";
import { Secrets } from "./secrets.js";

test("the patterns that are picked for a path give the same answer as the whole list", () => {
  const whole = ignore({ allowRelativePaths: true }).add(SECRET_PATHS);
  const secrets = new Secrets([], "/project", "/home/me");
  const names = SECRET_PATHS.flatMap((pattern) =>
    ["", "a"].map((text) =>
      pattern
        .replace(/^!?(?:\*\*)?\/?|\/$/g, "")
        .replace(/\[(.).*\]/, "$1")
        .replace(/\*+/g, text),
    ),
  );
  const paths = names
    .flatMap((name) => [name, name.toUpperCase(), `project/${name}`, `${name}/a`, `${name}.example`, `.ssh/${name}`])
    .filter((path) => !/(?:^|\/)\.{0,2}(?:\/|$)/.test(path));
  expect(paths.filter((path) => whole.ignores(path)).length).toBeGreaterThan(SECRET_PATHS.length);
  // Without a text to judge, only the name counts.
  expect(paths.filter((path) => secrets.has(`/${path}`, () => null) !== whole.ignores(path))).toEqual([]);
});
