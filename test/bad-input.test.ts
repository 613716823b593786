import { afterEach, expect, test, vi } from "vitest";
import * as library from "../src/index.js";

const { classify, isSafeCommand } = library;
const LIMIT = 131_072;
const nest = (open: string, close: string, depth: number) => `${open.repeat(depth)}ls${close.repeat(depth)}`;

afterEach(() => vi.resetModules());

test.each([
  [undefined, "syntax", /string, not undefined/],
  [null, "syntax", /string, not null/],
  [{ toString: () => "ls" }, "syntax", /string, not object/],
  ["", "empty", /empty/],
  [" \n# note\n", "empty", /empty/],
  ["ls\0", "unsupported", /NUL/],
  ["ls\r\n", "unsupported", /carriage return/],
  ["\ufeffls", "unsupported", /U\+FEFF/],
])("%j is refused with its cause", (command, code, message) => {
  expect(classify(command)).toMatchObject({
    decision: "ask",
    resolved: null,
    exact: false,
    reasons: [{ code, message: expect.stringMatching(message) }],
  });
  expect([isSafeCommand(command), library.peelCommand(command), library.toolInvocationOf(command)]).toEqual([
    false,
    null,
    null,
  ]);
});

test.each([["ls"], [true], [undefined], [{ decision: "allow" }]])("%j is not taken for a verdict", (value) => {
  for (const use of [library.explain, library.auditRecord])
    expect(() => use(value)).toThrow(new TypeError("verdict must be the result of classify"));
});

test("the length limit", () => {
  expect(isSafeCommand("ls ".padEnd(LIMIT, "a"))).toBe(true);
  for (const length of [LIMIT + 1, 50_000_000]) {
    expect(classify("ls '".padEnd(length, "a")).reasons).toMatchObject([{ code: "too-large" }]);
  }
  expect(classify(`ls ${"$A ".repeat(200)}`, { env: { A: "a".repeat(1000) } }).reasons).toMatchObject([
    { code: "too-large" },
  ]);
});

test.each([
  ["( ", " )"],
  ["{ ", "; }"],
  ["echo $(", ")"],
  ['echo "$(', ')"'],
  ["if true; then ", "; fi"],
  ["nice ", ""],
  ["echo ${a:-", "}"],
])("the nesting limit for %j", (open, close) => {
  const options = { allowCommandSubstitution: true, allowUnresolved: true };
  expect(isSafeCommand(nest(open, close, 32), options)).toBe(true);
  for (const depth of [33, 5000])
    expect(classify(nest(open, close, depth), options).reasons).toMatchObject([{ code: "too-large" }]);
});

test("each of many quoted words keeps its own value", () => {
  const values = Array.from({ length: 1000 }, (_, index) => `a ${index}`);
  const words = values.map((value) => `'${value}'`).join(" ");
  expect(classify(`ls ${words}`).segments[0].argv).toEqual(["ls", ...values]);
  expect(classify(`sort ${words} '-o' f`).decision).toBe("deny");
});

test.each([
  ["takes a quote for text", "quotes", "scanSingleQuotes", (cursor) => cursor.source[cursor.at++], "sort '-o' f"],
  ["runs two commands together", "operators", "skipComment", (cursor) => (cursor.at = cursor.end), "ls #\nrm f"],
])("a scanner that %s is caught by shell-quote", async (_, file, name, fault, command) => {
  const path = `../src/shell/syntax/${file}.js`;
  vi.resetModules();
  vi.doMock(path, async (original) => ({ ...(await original<object>()), [name]: fault }));
  const broken = await import("../src/index.js");
  vi.doUnmock(path);
  expect(broken.isSafeCommand("ls -l")).toBe(true);
  expect(broken.classify(command).reasons).toContainEqual(
    expect.objectContaining({ code: "internal", message: expect.stringContaining("disagree") }),
  );
});

test("an internal error refuses", async () => {
  vi.resetModules();
  vi.doMock("shell-quote/parse.js", () => ({ default: () => [] }));
  const broken = await import("../src/index.js");
  vi.doUnmock("shell-quote/parse.js");
  expect(broken.classify("ls")).toMatchObject({
    decision: "ask",
    reasons: [{ code: "internal", message: expect.stringContaining("tokenizer") }],
  });
});
