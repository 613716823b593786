// Stands in for node:fs. On Windows, each function takes and returns portable paths.
import fs from "node:fs";
import { isWindows } from "./index.js";
import { windowsFiles } from "./windows-files.js";

export type { Dirent, Stats } from "node:fs";

export const {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  symlinkSync,
  writeFileSync,
}: typeof fs = isWindows ? windowsFiles(fs, () => process.cwd()) : fs;
