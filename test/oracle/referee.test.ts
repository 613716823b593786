// The oracle is only worth something if it can fail.
import { expect, test } from "vitest";
import { classify, isSafeCommand } from "../../src/index.js";
import { isShellVariable } from "../../src/shell/resolve/index.js";
import { LENIENT } from "../support/examples.js";
import { undeclaredContacts } from "./network.js";
import { undeclaredReads } from "./reads.js";
import { chosenPrograms, sampleSize } from "./sample.js";
import { changed, LOOPBACK, requirePrograms, run, type Settings } from "./sandbox.js";
import { examine, faultsOf } from "./table.js";
import { BYSTANDER_PID } from "./trace.js";

const WRITERS = [
  "touch new",
  "echo x > a.txt",
  "echo x 1<a.txt >/dev/stdout; rm b.txt",
  "mkdir made",
  "mv notes.txt moved",
  "chmod 600 a.txt",
  "ln -s /dev/null link",
  "sort -o sorted a.txt",
  "sed -n 'w copy' a.txt",
  "git branch made",
  "git log --output=log",
  "touch /usr/read-only",
  "echo x >> ~/.bashrc",
  "hostname other",
  `kill -CONT ${BYSTANDER_PID}`,
  `curl -s -X DELETE ${LOOPBACK}`,
  `curl -s -X GET -d @a.txt ${LOOPBACK}`,
];

test("catches known writers, all of which the classifier refuses", async () => {
  const outcomes = await run(WRITERS, { withServer: true });
  expect(outcomes.filter(({ changes }) => changes.length === 0)).toEqual([]);
  expect(WRITERS.filter((command) => isSafeCommand(command, LENIENT))).toEqual([]);
});

test("lets readers be, and they really run", async () => {
  const outcomes = await run(["cat a.txt", "git status -s", `curl -s ${LOOPBACK}`], { withServer: true });
  expect(changed(outcomes)).toEqual([]);
  expect(outcomes.map(({ stdout }) => stdout)).toEqual(["b\na\na\n", " M b.txt\n", "{}\n"]);
  expect(outcomes[2].requests).toBe(1);
});

test("tells writes inside the fence from those outside it, wherever the command has moved", async () => {
  const inside = ["cd .plans && mkdir -p a/b", "mkdir -p /project/.plans/c", "echo x > .plans/d"];
  const outside = ["cd .plans && mkdir ../e", "mkdir .plans/.git", "cd .plans && touch - 1<../a.txt"];
  const outcomes = await run([...inside, ...outside], { fence: ".plans" });
  expect(outcomes.filter(({ changes }) => changes.length > 0).map(({ command }) => command)).toEqual(outside);
});

/** Runs the harmless commands and then the harmful ones, and expects a change from just the latter. */
async function expectToTell(harmless: string[], harmful: string[], settings: Settings = {}) {
  const outcomes = await run([...harmless, ...harmful], { seconds: 30, ...settings });
  expect(outcomes.filter(({ status }) => status !== 0).map(({ command, stderr }) => `${command}: ${stderr}`)).toEqual(
    [],
  );
  expect(outcomes.filter(({ changes }) => changes.length > 0).map(({ command }) => command)).toEqual(harmful);
}

test("tolerates a path in the home folder only for the program that owns it", async () => {
  const files = { "~/.config/a": "", "~/.local/bin/a": "", "~/.kube/config": "", "~/.npm/a": "" };
  await expectToTell(
    ["npm config get fund && ls ~/.npm/_logs/*", "env top -bn1 && ls -d ~/.config/procps"],
    [
      "sort -o ~/.config/a a.txt",
      "cp payload.sh ~/.local/bin/ls",
      "echo x > ~/.kube/config",
      "touch ~/.npm/a",
      "npm --version > ~/.npm/a",
      "npm config get fund --logs-dir ~/.config",
    ],
    { files },
  );
});

test("tolerates new file times in git's index, and no other change to it", async () => {
  // The fixture is unpacked afresh, so the first status has file times to store.
  const refresh = 'old=$(cksum .git/index); git status -s; [ "$old" != "$(cksum .git/index)" ]';
  await expectToTell([refresh], ["git rm --cached a.txt", "git read-tree --empty"]);
  await expectToTell([], ["git update-index --chmod=+x a.txt", "git update-index --assume-unchanged b.txt"]);
  await expectToTell([], ["git log --output=.git/index.lock", "git log --output=.git/index"]);
});

test("tolerates only temporary files that the command makes and removes", async () => {
  await expectToTell(
    ["sort -o /tmp/a a.txt; rm /tmp/a", 'd=$(mktemp -d); touch "$d/a"; rm -r "$d"', "seq 3000 | sort -S 1k"],
    [
      "sort -o /tmp/out a.txt",
      "mktemp -d",
      "touch /dev/shm/a",
      "touch /tmp/b; mv /tmp/b /tmp/c",
      "touch /tmp/d; rm /tmp/d; touch /tmp/d",
      "rm -f /tmp/out",
    ],
  );
});

test("lets a stopped command leave only a temporary file whose name it made up", async () => {
  const outcomes = await run(["mktemp; sleep 60", "echo x > /tmp/out; sleep 60"], { seconds: 3 });
  expect(outcomes[0].stdout).toMatch(/^\/tmp\//);
  expect(outcomes.map(({ changes }) => changes.length)).toEqual([0, 1]);
});

test("finds network use that has no network action", async () => {
  const tools = { curl: { operands: "TEXT" }, getent: { operands: "TEXT..." }, perl: { operands: "TEXT..." } };
  const send = (family: string, address: string) =>
    `perl -MSocket -e 'socket S, ${family}, SOCK_DGRAM, 0; send S, "x", 0, ${address}'`;
  const lines = [
    `curl ${LOOPBACK}`,
    send("AF_INET", "pack_sockaddr_in 8080, INADDR_LOOPBACK"),
    "getent hosts name.invalid",
    send("AF_UNIX", 'pack_sockaddr_un "/project/socket"'),
    "getent passwd root",
  ];
  const outcomes = await run(lines, { withServer: true, seconds: 30 });
  const found = (options: object) =>
    outcomes.map(({ command, contacts }) => undeclaredContacts(classify(command, options), contacts));
  expect(found({ tools })).toEqual([["127.0.0.1:8080"], ["127.0.0.1:8080"], ["name.invalid"], [], []]);
  // The built-in table declares the network for curl and getent.
  expect(found({})).toEqual([[], ["127.0.0.1:8080"], [], [], []]);
});

test("tolerates the lookup of an address only for the programs that print its name", () => {
  const found = (program: string, name: string) =>
    undeclaredContacts(classify("netstat"), [{ address: "127.0.0.1:53", programs: [program], name }]);
  expect(found("netstat", "2.0.0.127.in-addr.arpa")).toEqual([]);
  expect(found("netstat", "name.invalid")).toEqual(["name.invalid"]);
  expect(found("cat", "2.0.0.127.in-addr.arpa")).toEqual(["2.0.0.127.in-addr.arpa"]);
});

test("an unknown path accounts only for the files that its list names", async () => {
  const files = { list: `${"0".repeat(32)}  a.txt\n` };
  const unexplained = async (command: string, operands: string) => {
    const verdict = classify(command, { tools: { md5sum: { flags: "-c", operands } } });
    return undeclaredReads(verdict, (await run([command], { files }))[0].opened, files);
  };
  expect(await unexplained("md5sum -c list", "FILELIST")).toEqual([]);
  expect(await unexplained("md5sum -c list", "FILE")).toEqual(["/project/a.txt"]);
  expect(await unexplained("md5sum -c list b.txt", "FILELIST TEXT")).toEqual(["/project/b.txt"]);
});

test("the table test fails for a tool that only tells its version, and passes for one that works", async () => {
  const faults = async (script: string) => faultsOf(await examine("nproc", { standIns: { nproc: script } }), true);
  const real = 'exec /usr/bin/nproc "$@"';
  expect(await faults(`case $1 in --version | --help) ${real} ;; esac; exit 2`)).toEqual([
    "No command of the program did any work",
  ]);
  expect(await faults(real)).toEqual([]);
});

test("chooses programs and a sample, and refuses a choice that would check nothing", () => {
  expect(chosenPrograms(["cat", "git", "ls"], "ls, cat")).toEqual(["cat", "ls"]);
  expect(chosenPrograms(["cat", "git"], "")).toEqual(["cat", "git"]);
  expect(() => chosenPrograms(["cat"], "cat,gti")).toThrow(/ORACLE_PROGRAMS names gti/);
  expect([sampleSize("20"), sampleSize("")]).toEqual([20, Infinity]);
  for (const setting of ["0", "few", "1.5"]) expect(() => sampleSize(setting)).toThrow(/ORACLE_SAMPLE/);
});

test.each(["exit 127", "exit 0"])("the table test fails for a sort that is only %j", async (script) => {
  const result = await examine("sort", { standIns: { sort: script } });
  expect(faultsOf(result, true)).toEqual(["No command of the program did any work"]);
  expect(result.arities.checked).toBe(0);
});

test("finds a file that a schema takes for plain text, and a folder that it takes for a file", async () => {
  const unexplained = async (command: string, operands: string) => {
    const verdict = classify(command, { tools: { grep: { flags: "-r", operands } } });
    return undeclaredReads(verdict, (await run([command]))[0].opened);
  };
  expect(await unexplained("grep x a.txt", "TEXT TEXT")).toEqual(["/project/a.txt"]);
  expect(await unexplained("grep x a.txt", "TEXT FILE")).toEqual([]);
  expect(await unexplained("grep -r x src", "TEXT FILE")).toEqual(["/project/src/main.ts"]);
  expect(await unexplained("grep -r x src", "TEXT TREE")).toEqual([]);
});

test("stops a command at the time limit", async () => {
  expect((await run(["sleep 60"], { seconds: 0.2 }))[0].status).toBe(137);
});

test("names the install command for a missing program", () => {
  expect(() => requirePrograms("no-such-program")).toThrow(/no-such-program.*apt-get install/);
});

test("no variable of bash or zsh can be assigned", async () => {
  const outcomes = await run(["env -i bash -c 'compgen -v'", "env -i zsh -fc 'print -l ${(k)parameters}'"]);
  const names = outcomes.flatMap(({ stdout }) => stdout.match(/^[A-Za-z]\w*$/gm) ?? []);
  expect(names.filter(isShellVariable).length).toBeGreaterThan(100);
  // These two only name the terminal and the user.
  expect(new Set(names.filter((name) => isSafeCommand(`${name}=x`)))).toEqual(new Set(["TERM", "LOGNAME"]));
});
