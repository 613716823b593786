// Which catalogued programs are here, which of them CI has, and how much of each one's table is run.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import { isInstalled, locate } from "./sandbox.js";

const SHELL_BUILTINS =
  `cd pushd popd dirs type help exit read export unset set alias umask ulimit jobs wait times command
  builtin echo printf test [ true false : pwd time`.split(/\s+/);

// These take a good part of a second to start.
const SLOW = /^(?:npm|npx|node|apt|apt-cache|apt-get|apt-mark|gh|man|python3|lsof|openssl|ssh-keygen|shasum)$/;
// These run until they are stopped.
const ENDLESS =
  /^(?:top|htop|ping6?|vmstat|iostat|mpstat|pidstat|sar|free|tail|sleep|dig|host|nslookup|traceroute|dmesg|journalctl|netstat|nc|netcat|yes)$/;

/** Why the sandbox cannot make these programs work. Their commands still run, and their tests are reported as skipped. */
export const CANNOT_WORK: Record<string, string> = {
  apropos: "has no index of manuals",
  whatis: "has no index of manuals",
  chage: "may not read the passwords",
  dmesg: "may not read the kernel's log",
  lastlog: "has no log of logins",
  logname: "has no login",
  tty: "has no terminal",
  ping: "gets no socket",
  ping6: "gets no socket",
  tmux: "has no server",
};

export const isBuiltin = (program: string) => SHELL_BUILTINS.includes(program);

export const installedPrograms = () => BUILT_IN.names().filter((name) => isInstalled(name) || isBuiltin(name));

/** The programs that CI executes, as the manual tells its readers. */
export const EXECUTED: string[] = JSON.parse(readFileSync(new URL("executed.json", import.meta.url), "utf8"));

/** Whether the program fails its test when none of its commands does any work. Any other is reported as skipped. */
export const mustWork = (program: string) => EXECUTED.includes(program) && !(program in CANNOT_WORK);

/** The catalogued programs of Debian's base system, `.ci/packages`, Node and the shell. */
export function programsOfCi() {
  const query = (...args: string[]) => execFileSync("dpkg-query", args, { encoding: "utf8", maxBuffer: 2 ** 26 });
  const base = query("-W", "-f", "${Priority} ${binary:Package}\n").match(/(?<=^required ).*/gm);
  const listed = readFileSync(new URL("../../.ci/packages", import.meta.url), "utf8").match(/\S+/g);
  const files = query("-L", ...base, ...listed).match(/^.*\/s?bin\/.*/gm);
  const provided = new Set(files.filter((file) => existsSync(file)).map((file) => realpathSync(file)));
  return installedPrograms().filter(
    (name) => isBuiltin(name) || ["node", "npm"].includes(name) || provided.has(realpathSync(locate(name))),
  );
}

/** How many commands of each kind to run, and for how long each. `npm run fuzz` takes more, and others. */
export function budgetOf(program: string) {
  // Whatever else is on the machine may be slow, and must not set the length of the run.
  if (!EXECUTED.includes(program)) return { count: 3, seconds: ENDLESS.test(program) ? 0.3 : 2 };
  if (ENDLESS.test(program)) return { count: 16, seconds: 0.3 };
  if (SLOW.test(program)) return { count: 25, seconds: 5 };
  return { count: program === "git" ? 2500 : 150, seconds: 3 };
}
