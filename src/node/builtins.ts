import { createRequire } from "node:module";

interface Builtins {
  "node:child_process": typeof import("node:child_process");
  "node:crypto": typeof import("node:crypto");
  "node:zlib": typeof import("node:zlib");
}

/** Loads a module that few calls need. Importing these would add a tenth to every start of the hook. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  return createRequire(process.execPath)(name);
}
