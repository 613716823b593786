// Node's file functions for portable paths on Windows.
import type fs from "node:fs";
import { fromWindows, toWindows } from "./windows-paths.js";

type Files = typeof fs;

export function windowsFiles(files: Files): Files {
  const native = (path: unknown): unknown => (typeof path === "string" ? toWindows(path) : path);
  const portable = (path: unknown): unknown => (typeof path === "string" ? fromWindows(path) : path);
  /** Converts the first `count` arguments, and the result with `convert`. */
  const wrap = <Call extends (...args: never[]) => unknown>(
    call: Call,
    count = 1,
    convert = (result: unknown) => result,
  ): Call =>
    ((...args: unknown[]) =>
      convert(call(...(args.map((arg, at) => (at < count ? native(arg) : arg)) as never[])))) as unknown as Call;
  return {
    ...files,
    accessSync: wrap(files.accessSync),
    chmodSync: wrap(files.chmodSync),
    chownSync: wrap(files.chownSync),
    existsSync: wrap(files.existsSync),
    lstatSync: wrap(files.lstatSync),
    mkdirSync: wrap(files.mkdirSync),
    mkdtempSync: wrap(files.mkdtempSync, 1, portable),
    openSync: wrap(files.openSync),
    readdirSync: wrap(files.readdirSync),
    readFileSync: wrap(files.readFileSync),
    readlinkSync: wrap(files.readlinkSync, 1, portable),
    realpathSync: Object.assign(wrap(files.realpathSync, 1, portable), {
      native: wrap(files.realpathSync.native, 1, portable),
    }),
    renameSync: wrap(files.renameSync, 2),
    rmSync: wrap(files.rmSync),
    statfsSync: wrap(files.statfsSync),
    statSync: wrap(files.statSync),
    symlinkSync: wrap(files.symlinkSync, 2),
    writeFileSync: wrap(files.writeFileSync),
  };
}
