// Replaces node:path in the tests that were written for Linux. They put paths into bash commands, which drop a backslash.
import { win32 } from "node:path";

export const { basename, delimiter, dirname } = win32;
export const join = (...parts: string[]) => win32.join(...parts).replaceAll("\\", "/");
