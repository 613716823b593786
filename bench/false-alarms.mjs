// Counts the ordinary text files in which the detector finds a credential.
// Usage: node bench/false-alarms.mjs [--list] FOLDER...     --list prints each alarm with its value.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

// The detector is no export of the package, so it is bundled here.
const [bundle] = buildSync({
  entryPoints: ["src/report/secrets/credentials.ts"],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { credentialsByShape, credentialsInFile } = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.contents).toString("base64")}`
);

const MAX_SIZE = 1 << 20;
const lists = process.argv.includes("--list");

function* textFilesIn(folder) {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isFile() || statSync(path).size > MAX_SIZE) continue;
    const bytes = readFileSync(path);
    if (!bytes.includes(0)) yield [path, bytes.toString()];
  }
}

for (const folder of process.argv.slice(2).filter((word) => word !== "--list")) {
  const alarms = new Map([credentialsByShape, credentialsInFile].map((detect) => [detect, 0]));
  let [files, size] = [0, 0];
  for (const [path, text] of textFilesIn(folder)) {
    files++;
    size += text.length;
    for (const [detect, count] of alarms) {
      const [first] = detect(text);
      if (!first) continue;
      alarms.set(detect, count + 1);
      if (lists) console.log(detect.name, path, first.name, JSON.stringify(text.slice(...first.span).slice(0, 60)));
    }
  }
  console.log(`${folder}: ${files} text files, ${(size / 1e6).toFixed(0)} MB`);
  for (const [{ name }, count] of alarms)
    console.log(`  ${name}: ${count} files, ${((1000 * count) / files).toFixed(2)} in 1,000`);
}
