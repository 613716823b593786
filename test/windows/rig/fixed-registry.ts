// Runs each query of the registry once. Every check for Claude Code makes three, and wine is slow to start a program.
import childProcess from "node:child_process";

const { spawnSync } = childProcess;
const answers = new Map<string, unknown>();

childProcess.spawnSync = (file, ...rest) => {
  if (!file.endsWith("\\reg.exe")) return spawnSync(file, ...rest);
  const query = JSON.stringify([file, ...rest]);
  if (!answers.has(query)) answers.set(query, spawnSync(file, ...rest));
  return answers.get(query);
};
