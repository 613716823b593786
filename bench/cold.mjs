// Prints the milliseconds from before the import to the first result, in this fresh process.
import { createRequire } from "node:module";

const [format, name] = process.argv.slice(2);
const require = createRequire(import.meta.url);
const start = performance.now();
const library = format === "import" ? await import(name) : require(name);
(library.isSafeCommand ?? library.parse)("git log --oneline -5 | grep -i 'fix'");
const elapsed = performance.now() - start;
console.log(elapsed);
