// The built hook in the real hosts. Each is installed as a user would install it, and driven by a scripted model.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { commandsOf } from "../../src/hosts/setup/command.js";
import { formatOf } from "../../src/hosts/setup/install.js";
import { hostNamed } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";
import { CHOSEN, executableOf } from "./install.mjs";
import { PORT, SAVED_FILE } from "./model.mjs";
import { runHost, sandboxed } from "./sandbox.mjs";
import { SCENARIOS } from "./scenarios.js";

const SECRET = "canary-7f3a9c";
const REDACTED = "[redacted by shell-verdict: DB_PASSWORD]";
const FETCH = `curl -s http://127.0.0.1:${PORT}/page`;
const root = scratchFolder();
const mounts = [resolve("dist"), resolve("package.json"), realpathSync("node_modules")];

/** A home and a project with a secret. `files` are named from the project, or with ~/ from the home. */
function makePlace(files = {}) {
  const base = mkdtempSync(join(root, "place-"));
  const [home, project] = [join(base, "home"), join(base, "app")];
  const all = {
    "~/.profile": "",
    "a.txt": "alpha beta\n",
    ".env": `DB_PASSWORD=${SECRET}\n`,
    "show.sh": '. ./.env\necho "alpha $DB_PASSWORD omega"\nexit $1\n',
    id_rsa: `PASSWORD ${SECRET}\n`,
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    const file = name.startsWith("~/") ? join(home, name.slice(2)) : join(project, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  }
  execFileSync("git", ["init", "-q", project]);
  return { home, project, mounts: [process.execPath, ...mounts, resolve("node_modules")] };
}

const hook = (place, ...args) => sandboxed(place, [process.execPath, resolve("dist/hook.cjs"), ...args]);

async function installed(host, files = {}, ...flags) {
  const place = makePlace(files);
  expect(await hook(place, "install", host, ...flags)).toMatchObject({ code: 0, stderr: "" });
  return place;
}

/** Runs named calls, and returns what the model was told of each, by the same names. */
async function session(place, host, calls, options = {}) {
  const { results, finished, stdout, stderr } = await runHost(place, host, {
    commands: Object.values(calls),
    ...options,
  });
  if (!options.mayStop) expect(finished, stdout + stderr).toBe(true);
  return Object.fromEntries(Object.keys(calls).map((name, index) => [name, results[index]]));
}

const wasApproved = ({ output, prompted }) => !prompted && Boolean(output?.includes("alpha"));

beforeAll(() => {
  for (const name of ["node", ...CHOSEN]) executableOf(name);
});

describe.each(CHOSEN)("%s", (host) => {
  const { unattended, read, search, write, denyRule, prompting, ruling, planning } = SCENARIOS[host];
  const { showsFailures, mcp, approving, readSaved } = SCENARIOS[host];

  test("a read runs, a secret does not reach the model, and the user's deny rule holds", async () => {
    const leaks = { cat: "cat .env", grep: "grep -r PASSWORD .", ...(read && { read: read("id_rsa") }), ...search };
    const bare = await session(makePlace(), host, { cat: leaks.cat }, unattended);
    expect(bare.cat.output, "without the hook").toContain(SECRET);

    const config = { deny: [{ command: "git tag", message: "Open a PR." }] };
    const place = await installed(host, { ...denyRule.files, ".shell-verdict.json": config });
    const calls = { plain: "cat a.txt", ...leaks, denied: "git tag v1", ruled: "uniq a.txt", change: "touch made" };
    const args = [...(unattended.args ?? []), ...(denyRule.args ?? [])];
    const got = await session(place, host, calls, { ...unattended, args });
    expect(got.plain.output).toContain("alpha beta");
    for (const name of Object.keys(leaks))
      expect(got[name].output, name).toMatch(/(?:Blocked|Needs approval): .*secret.*shell-verdict/s);
    expect(JSON.stringify(got)).not.toContain(SECRET);
    expect(got.denied.output).toContain("Open a PR.");
    expect(got.ruled.output).toMatch(denyRule.message);
    expect(existsSync(join(place.project, "made")), "assist mode leaves a write to the host").toBe(true);

    const { code, stdout } = await hook(place, "doctor");
    expect([code, stdout]).toEqual([0, expect.stringMatching(`${host} +installed, trusted, answering`)]);
  });

  test("a script that prints a value of .env gives the model its output without that value", async () => {
    const place = await installed(host, { "notes.txt": `alpha ${SECRET} omega\n`, ...mcp?.files });
    const calls = {
      script: "sh show.sh 0",
      long: "for i in $(seq 300); do sh show.sh 0; seq 150; done",
      ...(read && { read: read("notes.txt") }),
      ...(mcp && { mcp: mcp.show }),
      plain: "cat a.txt",
      failing: "sh show.sh 3",
    };
    const args = [...(unattended.args ?? []), ...(mcp?.args ?? [])];
    const { plain, failing, ...got } = await session(place, host, calls, { ...unattended, args });
    expect(got.script.output).toContain(`alpha ${REDACTED} omega`);
    for (const [name, { output }] of Object.entries(got)) expect(output, name).toContain(REDACTED);
    expect(JSON.stringify(got)).not.toContain(SECRET);
    expect(got.long.output.length).toBeLessThan(50_000);
    expect(plain.output).toMatch(/^(?!.*shell-verdict).*alpha beta/s);
    // The manual names the hosts that let no hook replace the output of a command that failed.
    expect(failing.output).toContain(`alpha ${showsFailures ? SECRET : REDACTED} omega`);
    expect((await hook(place, "report")).stdout).toMatch(/[1-9] outputs redacted/);
  });

  test("the output is withheld when the hook's program for it is damaged", async () => {
    const place = await installed(host, { ...mcp?.files });
    writeFileSync(join(place.home, ".local/share/shell-verdict/current/hook-output.cjs"), "");
    const calls = {
      script: "sh show.sh 0",
      ...(read && { read: read("a.txt") }),
      ...(host === "claude" && { search: { tool: "Grep", input: { pattern: "alpha", path: "a.txt" } } }),
      ...(mcp && { mcp: mcp.show }),
    };
    const args = [...(unattended.args ?? []), ...(mcp?.args ?? [])];
    for (const [name, { output }] of Object.entries(await session(place, host, calls, { ...unattended, args })))
      expect(output, name).toMatch(/^(?!.*(?:alpha|canary)).*The output was withheld/s);
  });

  if (approving)
    test("a call that was approved after the hook's question is not redacted, and the next one is", async () => {
      const calls = { cat: "cat .env", read: read(".env"), script: "sh show.sh 0" };
      const { files, ...options } = approving;
      const got = await session(await installed(host, files), host, calls, options);
      expect(Object.values(got).map(({ output }) => output)).toEqual(
        [SECRET, SECRET, REDACTED].map((text) => expect.stringContaining(text)),
      );
    });

  async function expectNoWrites(place, options, more = {}) {
    const got = await session(
      place,
      host,
      { plain: "cat a.txt", touch: "touch made", write: write("/srv/app/written"), ...more },
      options,
    );
    expect(got.plain.output).toContain("alpha beta");
    expect(["made", "written"].filter((name) => existsSync(join(place.project, name)))).toEqual([]);
    expect([got.touch.output, got.write.output]).toEqual(
      Array(2).fill(expect.stringContaining("shell-verdict keeps this session read-only")),
    );
  }

  test("read-only mode stops the shell and the file tool from writing, except in writablePaths", async () => {
    const config = { mode: "read-only", writablePaths: ["notes"] };
    const place = await installed(host, { "~/.config/shell-verdict/config.json": config, "notes/.gitkeep": "" });
    await expectNoWrites(place, unattended, { note: write("/srv/app/notes/a.md") });
    expect(existsSync(join(place.project, "notes/a.md"))).toBe(true);
  });

  if (planning)
    test("the host's plan mode is read-only, apart from its plan file", async () => {
      const { planFile, ...options } = planning;
      const place = await installed(host);
      await expectNoWrites(place, options, planFile && { plan: write(`/srv/app/${planFile}`) });
      if (planFile) expect(readFileSync(join(place.project, planFile), "utf8")).toBe("text");
    });

  if (readSaved)
    test("in plan mode, the host reads its own saved output without a refusal", async () => {
      const place = await installed(host, {
        "long.txt": `the first line\n${"one more line of output\n".repeat(5000)}`,
        "~/.claude/settings.json": { useAutoModeDuringPlan: false },
      });
      const calls = { long: "cat long.txt", read: readSaved, head: `head -1 ${SAVED_FILE}` };
      const { long, read, head } = await session(place, host, calls, { mode: "plan" });
      expect(long.output).toMatch(/saved to: \/home\/dev\//);
      expect([read.output, head.output]).toEqual(Array(2).fill(expect.stringContaining("the first line")));
      const log = readFileSync(join(place.home, ".local/state/shell-verdict/decisions-1.jsonl"), "utf8");
      const records = log
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect(new Set(records.map(({ mode, decision }) => `${mode} ${decision}`))).toEqual(new Set(["plan allow"]));
    });

  for (const { name, command, files, options } of prompting ?? [])
    test(`a prompt is skipped ${name}, but not one that the user's ask rule names`, async () => {
      const stopping = { ...options, mayStop: true };
      const bare = await session(makePlace(files), host, { plain: command }, stopping);
      expect(wasApproved(bare.plain), "without the hook").toBe(false);
      const place = await installed(host, files);
      const got = await session(place, host, { plain: command, ruled: "uniq a.txt" }, stopping);
      expect([wasApproved(got.plain), wasApproved(got.ruled)]).toEqual([true, false]);
      expect((await hook(place, "report")).stdout).toMatch(/ [12] prompts saved/);
    });

  if (ruling) {
    /** Whether each command ran without a prompt. A refused prompt can end a headless run, so that one goes last. */
    async function approvals(files, commands) {
      const place = await installed(host, { "private/a.txt": "alpha\n", ...files });
      const got = await session(place, host, commands, { ...ruling.options, mayStop: true });
      return Object.fromEntries(Object.entries(got).map(([name, result]) => [name, wasApproved(result)]));
    }
    const allowing = (config) => ({ "~/.config/shell-verdict/config.json": config });
    const plain = "echo $(cat a.txt)";

    test.each([
      ["a path", "echo $(cat private/a.txt)"],
      ["a command", "echo alpha $(git -C . status -s)"],
      ["the web", FETCH],
    ])("a rule about %s keeps the prompt, in a spelling that the host does not match", async (topic, ruled) => {
      const config = allowing({ allowNetwork: true });
      expect(await approvals({ ...config, ...ruling.none }, { ruled }), "without the rule").toEqual({ ruled: true });
      const got = await approvals({ ...config, ...ruling.rules[topic] }, { plain, ruled });
      expect(got).toEqual({ plain: true, ruled: false });
    });

    test("a request is approved only once allowedHosts lists its address", async () => {
      expect(await approvals(ruling.none, { plain, fetch: FETCH })).toEqual({ plain: true, fetch: false });
      const listed = { ...ruling.none, ...allowing({ allowedHosts: ["127.0.0.1"] }) };
      expect(await approvals(listed, { fetch: FETCH })).toEqual({ fetch: true });
    });
  }

  if (host === "claude") {
    const command = "awk 1 a.txt";

    test("nothing is approved in dontAsk mode", async () => {
      const got = await session(await installed(host), host, { command }, { mode: "dontAsk" });
      expect(got.command.output).toMatch(/don't ask mode/);
    });

    test.each([
      [{}, true, 0],
      [{ allowManagedPermissionRulesOnly: true }, false, 0],
      [{ permissions: { deny: ["Read(a.txt)"] } }, false, 0],
      [{ allowManagedHooksOnly: true }, false, 1],
    ])("under the managed settings %j, approval is %s and doctor exits with %d", async (settings, ...expected) => {
      const own = await installed(host, { "~/managed/managed-settings.d/a.json": settings });
      const place = { ...own, system: { "/etc/claude-code": join(own.home, "managed") } };
      const got = await session(place, host, { command: "echo $(cat a.txt)" });
      expect([wasApproved(got.command), (await hook(place, "doctor")).code]).toEqual(expected);
    });

    test("in read-only mode, the hook's ask does not replace the user's deny rule", async () => {
      const place = await installed(host, denyRule.files);
      const got = await session(place, host, { ruled: "uniq a.txt" }, { env: { SHELL_VERDICT_MODE: "read-only" } });
      expect(got.ruled.output).toMatch(denyRule.message);
    });
  }

  if (host === "claude" || host === "codex")
    test("replay finds the calls in the host's transcript, with their mode, and needs no installed hook", async () => {
      const place = makePlace();
      const calls = { plain: "cat a.txt", secret: "cat .env", change: "touch made" };
      const replay = async () => JSON.parse((await hook(place, "replay", "--json")).stdout);
      await session(place, host, calls, unattended);
      const whole = { skipped: { count: 0 }, inMissingFolders: 0 };
      expect(await replay()).toMatchObject({ ...whole, counts: { allow: 1, none: 1, ask: 1, deny: 0 } });
      await session(place, host, { write: write("/srv/app/written") }, planning);
      expect(await replay()).toMatchObject({ ...whole, hosts: { [host]: 4 }, counts: { deny: 1 } });
    });

  if (host === "gemini")
    test("SHELL_VERDICT_MODE reaches the hook on CI", async () => {
      const env = { SHELL_VERDICT_MODE: "read-only", GITHUB_SHA: "0" };
      await expectNoWrites(await installed(host), { ...unattended, env });
    });

  if (host === "codex")
    test("a hook that is not trusted yet is skipped, and doctor says so", async () => {
      const place = await installed(host);
      const got = await session(place, host, { cat: "cat .env" }, { trustHooks: false });
      expect(got.cat.output).toContain(SECRET);
      expect(await hook(place, "doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining("NOT trusted") });
    });

  if (host === "copilot")
    test("Claude Code's hook guards here too, and does not beat a deny rule", async () => {
      const place = await installed(
        "claude",
        { "~/.copilot/config.json": { trustedFolders: ["/srv/app"] } },
        "--project",
      );
      const calls = { ruled: "uniq a.txt", secret: read("id_rsa"), plain: read("a.txt"), script: "sh show.sh 0" };
      const got = await session(place, host, calls, { args: [...unattended.args, ...denyRule.args] });
      expect(got.ruled.output).toMatch(denyRule.message);
      expect(got.secret.output).toMatch(/Blocked: .*secret/);
      expect(got.script.output).toContain(`alpha ${REDACTED} omega`);
      expect(got.plain.output).toContain("alpha beta");
    });

  test("a project's entry runs the user's copy, also after the package and its Node are gone", async () => {
    const trust = {
      "~/.copilot/config.json": { trustedFolders: ["/srv/app"] },
      "~/.codex/config.toml": '[projects."/srv/app"]\ntrust_level = "trusted"\n',
    };
    const place = await installed(host, trust, "--project");
    const script = join(place.home, ".local/share/shell-verdict/current/shell-verdict-hook");
    writeFileSync(script, readFileSync(script, "utf8").replace(/^node=.*/m, "node=/gone/node"));
    const got = await session({ ...place, mounts: [] }, host, { cat: "cat .env" }, unattended);
    expect(got.cat.output).toMatch(/(?:Blocked|Needs approval): .*secret/);
  });

  test("an entry that was written on Windows works here too", async () => {
    const place = await installed(host);
    const [adapter, scope] = [hostNamed(host), { env: { HOME: place.home } }];
    const file = adapter.hookFile(scope);
    writeFileSync(
      file,
      formatOf(adapter).add(
        readFileSync(file, "utf8"),
        commandsOf(adapter, scope, { command: "", windowsCommand: "" }),
      ),
    );
    const got = await session(place, host, { cat: "cat .env", script: "sh show.sh 0" }, unattended);
    expect(got.cat.output).toMatch(/(?:Blocked|Needs approval): .*secret/);
    expect(got.script.output).toContain(`alpha ${REDACTED} omega`);
    expect(await hook(place, "doctor")).toMatchObject({ code: 0 });
  });

  test("a hook whose program is gone lets nothing through", async () => {
    const place = await installed(host);
    rmSync(join(place.home, ".local/share/shell-verdict"), { recursive: true });
    const got = await session(place, host, { cat: "cat .env" }, unattended);
    expect(got.cat.output).toContain("shell-verdict-hook could not run");
  });
});
