import { afterEach, expect, test, vi } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { readSettings } from "../../src/node/config/settings.js";
import * as systemFile from "../../src/node/config/system-file.js";
import { scratchFolder } from "../support/scratch.js";
import { makeWorld, USER_CONFIG } from "./world.js";

const root = scratchFolder();
const SYSTEM = "../etc/config.json";
afterEach(() => vi.restoreAllMocks());

/** The user, the trusted project and the caller all try the `loose` settings. */
function setUp(system, loose = {}, options = {}) {
  const world = makeWorld(root, { [SYSTEM]: system, ".shell-verdict.json": loose });
  world.write(USER_CONFIG, { ...loose, trustedProjects: [world.project] });
  vi.spyOn(systemFile, "systemFileOf").mockReturnValue(world.pathOf(SYSTEM));
  const guard = createGuard({ cwd: world.project, env: world.env, ...loose, ...options });
  return { ...world, guard, decide: (command) => guard.check({ kind: "command", command }).decision };
}

test("the system's denials and ask rules stand", () => {
  const { decide } = setUp({ deny: ["pwd"], ask: ["id"] }, { allow: ["pwd", "id"] }, { allowCommand: () => true });
  expect(["pwd", "id", "ls"].map(decide)).toEqual(["deny", "ask", "allow"]);
});

test("its mode and switches stand, and what they overrule is listed", () => {
  const system = { mode: "read-only", allowRedirects: false, preventLoss: true };
  const { decide, project, env } = setUp(system, { mode: "assist", allowRedirects: true, preventLoss: false });
  expect(["touch b", "echo a > b"].map(decide)).toEqual(["deny", "deny"]);
  const { config, overruled } = readSettings(project, env);
  expect([config, overruled.length]).toMatchObject([system, 6]);
});

test("what it allows applies, and can be tightened", () => {
  const { decide } = setUp(
    { allow: ["mine", "other"], allowRedirects: true },
    { deny: ["other"], allowRedirects: false },
  );
  expect(["mine", "other", "echo a > b"].map(decide)).toEqual(["allow", "deny", "none"]);
});

test("no later line undoes its secret paths, in a check or in redaction", () => {
  const { decide, guard, write } = setUp(
    { secretPaths: ["*.cfg", "!open.cfg"], redactOutput: true },
    { secretPaths: ["!*.cfg", "!.env"], redactOutput: false },
  );
  write("prod.cfg", "DB_PASSWORD=h4Kq9zLm2Xw7\n");
  expect(["cat prod.cfg", "cat open.cfg", "cat .env"].map(decide)).toEqual(["ask", "allow", "allow"]);
  expect(guard.redact("is h4Kq9zLm2Xw7")).toContain("[redacted");
});

test("if it is broken, calls are denied and output is redacted", () => {
  const { decide, guard, write } = setUp("{", { redactOutput: false });
  write(".env", "DB_PASSWORD=h4Kq9zLm2Xw7\n");
  expect([decide("ls"), guard.redact("is h4Kq9zLm2Xw7")]).toEqual(["deny", expect.stringContaining("[redacted")]);
});

test("a broken file of the user does not turn its denial into a question", () => {
  const { decide, write } = setUp({ deny: ["pwd"] });
  write(USER_CONFIG, "{");
  expect(decide("pwd")).toBe("deny");
});

test("the agent may not change it", () => {
  const { decide, guard, pathOf } = setUp({}, { allowRedirects: true });
  expect([`echo > ${SYSTEM}`, "rm -r ../etc", "echo > ../other"].map(decide)).toEqual(["deny", "deny", "allow"]);
  expect(guard.check({ kind: "write", path: pathOf(SYSTEM) }).decision).toBe("deny");
});
