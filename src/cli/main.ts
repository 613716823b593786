#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { version } from "../../package.json";
import { classify, type Decision, explain, type Options } from "../index.js";
import { MAX_LENGTH } from "../model/limits.js";
import { readArguments } from "../node/arguments.js";
import { decodeText } from "../node/decode-text.js";
import { causeOfFileError } from "../node/file-error.js";
import { printable } from "../report/printable.js";

const USAGE = `Usage: shell-verdict [options] 'COMMAND'
       shell-verdict [options] < FILE

Says whether a bash or zsh command is read-only. It never runs the command.
For PowerShell, and for the hook for coding agents, see shell-verdict-hook --help.

  --policy                      apply the current folder's policy files, and check for secrets and outside paths
  --json                        print the verdict as JSON, with each segment's actions
  --allow-unresolved            accept globs, variables, ~ and braces that cannot do harm
  --allow-command-substitution  accept $( ), backticks and <( ) that cannot do harm
  --allow-redirects             accept redirects to any literal file
  --no-allow-network            refuse reads that leave the machine (the default is --allow-network)
  --tools FILE                  load tool schemas from a JSON file
  -h, --help                    print this text
  -V, --version                 print the version

Exit status: 0 allow, 1 ask, 2 deny, 64 wrong usage or a mistake in a policy file.`;

const FLAGS = {
  policy: { type: "boolean" },
  json: { type: "boolean" },
  "allow-unresolved": { type: "boolean" },
  "allow-command-substitution": { type: "boolean" },
  "allow-redirects": { type: "boolean" },
  "allow-network": { type: "boolean" },
  "no-allow-network": { type: "boolean" },
  tools: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

const EXIT_STATUS: Readonly<Record<Decision | "usage", number>> = { allow: 0, ask: 1, deny: 2, usage: 64 };

// No encoding needs more bytes than this for a command of the greatest length.
const MAX_BYTES = 4 * MAX_LENGTH + 4;

const QUOTE_IT = "give the command as one argument, in quotes";

async function main(): Promise<number> {
  const { values: flags, positionals } = readArguments(process.argv.slice(2), FLAGS, QUOTE_IT);
  // `npx PACKAGE install` starts this program, because it is named like the package.
  if (/^(?:install|uninstall|doctor|replay)$/.test(positionals[0] ?? "") && process.env.npm_command === "exec")
    console.error(`shell-verdict: for the hook, run "npx -p PACKAGE shell-verdict-hook ${positionals[0]}".`);
  if (positionals.length > 1) throw new Error(QUOTE_IT);
  if (flags.help || flags.version) {
    // Without quotes, `shutdown -h` would exit with 0, as if it were allowed.
    if (positionals.length > 0) throw new Error(`--help and --version take no command; ${QUOTE_IT}`);
    console.log(flags.help ? USAGE : version);
    return 0;
  }
  if (positionals.length === 0 && process.stdin.isTTY)
    throw new Error("give a command, as an argument or on standard input");
  if (flags["allow-network"] && flags["no-allow-network"]) throw new Error("give only one of the two network flags");
  if (flags.tools && flags.tools.length > 1) throw new Error("give --tools only once");

  const options: Options = {
    allowUnresolved: flags["allow-unresolved"],
    allowCommandSubstitution: flags["allow-command-substitution"],
    allowRedirects: flags["allow-redirects"],
    allowNetwork: flags["no-allow-network"] ? false : flags["allow-network"],
    tools: flags.tools?.[0] === undefined ? undefined : readTools(flags.tools[0]),
  };
  const policy = flags.policy ? await folderPolicy(options) : options;
  const verdict = classify(positionals[0] ?? (await readStandardInput()), policy);
  console.log(flags.json ? printable(JSON.stringify(verdict)) : explain(verdict));
  return EXIT_STATUS[verdict.decision];
}

async function folderPolicy(options: Options): Promise<Options> {
  const { loadPolicy } = await import("../node/index.js");
  return loadPolicy({
    ...options,
    cwd: process.cwd(),
    onIgnored: (message) => console.error(`shell-verdict: ${message}`),
  });
}

function readTools(file: string): Options["tools"] {
  try {
    const text = decodeText(readFileSync(file));
    if (text === null) throw new Error("it is not UTF-8 or UTF-16 text");
    return JSON.parse(text) as Options["tools"];
  } catch (error) {
    throw new Error(`cannot load tools from ${file}: ${causeOfFileError(error)}`);
  }
}

async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    // What has arrived is already too large, so the rest need not be read.
    if (size > MAX_BYTES) return Buffer.concat(chunks).toString("utf8");
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text === null) throw new Error("standard input is not UTF-8 or UTF-16 text");
  return text.replace(/(?<!\\)\n$/, "");
}

main()
  .catch((error: Error) => {
    console.error(`shell-verdict: ${printable(error.message)}\nSee shell-verdict --help.`);
    return EXIT_STATUS.usage;
  })
  .then((status) => {
    process.exitCode = status;
  });
