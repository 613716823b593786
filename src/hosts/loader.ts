// Loads the hook's built files, each with V8's code cache if `install` has written one beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// V8 compares only its own version, its flags and the length of the source, and it crashes on damaged data. So a cache
// holds the name of the Node that made it, the whole source, and the data twice. Loading a hash function takes longer.
const NODE = Buffer.from(`${process.version} ${process.arch} ${process.execPath}\n`);

function cachedDataOf(path: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(`${path}.cache`);
    const start = NODE.length + source.length;
    const middle = (start + cache.length) >> 1;
    const data = cache.subarray(start, middle);
    const isCurrent = NODE.equals(cache.subarray(0, NODE.length)) && source.equals(cache.subarray(NODE.length, start));
    return isCurrent && data.equals(cache.subarray(middle)) ? data : undefined;
  } catch {
    return undefined;
  }
}

const START = Buffer.from("(function(module,exports,require,__dirname){");
const END = Buffer.from("\n})");

interface LoadedFile {
  source: Buffer;
  script: Script;
  exports: unknown;
}

export interface Loader {
  /** `require` for the hook's files, such as "./hook-run.cjs", and for Node's own modules. */
  load(name: string): unknown;
  /** The content for the cache of a loaded file, with every function that has run so far. */
  cacheOf(name: string): Buffer;
}

export function loaderFor(folder: string): Loader {
  const files = new Map<string, LoadedFile>();
  const fileNamed = (name: string): LoadedFile => {
    const known = files.get(name);
    if (known) return known;
    const filename = join(folder, name);
    const source = readFileSync(filename);
    const code = Buffer.concat([START, source, END]).toString();
    const script = new Script(code, { filename, cachedData: cachedDataOf(filename, source) });
    const file = { source, script, exports: {} };
    script.runInThisContext()(file, file.exports, load, folder);
    files.set(name, file);
    return file;
  };
  const load = (name: string): unknown => (name.startsWith("./") ? fileNamed(name).exports : require(name));
  return {
    load,
    cacheOf(name) {
      const { source, script } = fileNamed(name);
      const data = script.createCachedData();
      return Buffer.concat([NODE, source, data, data]);
    },
  };
}
