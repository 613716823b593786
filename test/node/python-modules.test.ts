import { expect, test } from "vitest";
import { makeProject, outcome } from "./project.js";

test.each([
  ["__future__.py", "loads-python"],
  ["urlparse.py", "loads-python"],
  ["__init__.py", "allow"],
  ["__main__.py", "allow"],
])("inline Python beside %s is %s", (file, expected) => {
  const { load, write } = makeProject({ user: { allowInlinePython: true } });
  write(file, "");
  expect(outcome("python3 -c 'import tomllib'", load())).toBe(expected);
});

test("Python does not run beside a file that its error messages would quote", () => {
  const { load } = makeProject({ files: ".env", links: { "<string>": ".env" } });
  expect(outcome("python3 -c 'print(1/0)'", load({ allowInlinePython: true }))).toBe("loads-python");
});
