import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** The built core with shell-quote, minified for a browser. */
export function bundleCore() {
  const options = { bundle: true, minify: true, platform: "browser", globalName: "shellVerdict", write: false };
  return buildSync({ entryPoints: ["dist/index.js"], ...options }).outputFiles[0].text;
}

export const gzippedSize = (text) => gzipSync(text, { level: 9 }).length;
