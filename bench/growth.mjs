// Prints the time of a full verdict on one shape at three lengths. The caller limits this process's heap.
import { classify } from "shell-verdict";
import { SHAPES } from "./shapes.mjs";

const LIMIT = 131_072;
const options = { allowUnresolved: true, allowCommandSubstitution: true, writablePaths: [".plans"], onDecision() {} };
const commands = [1024, LIMIT / 10, LIMIT].map(SHAPES[process.argv[2]]);
const best = commands.map(() => Number.POSITIVE_INFINITY);
let peak = 0;
for (let round = 0; round < 8; round++) {
  for (const [index, command] of commands.entries()) {
    // Equal work at each length, so that each pays its share of garbage collection.
    const repeats = Math.round(LIMIT / command.length);
    const start = performance.now();
    for (let count = 0; count < repeats; count++) classify(command, options);
    best[index] = Math.min(best[index], (performance.now() - start) / repeats);
    peak = Math.max(peak, process.memoryUsage().heapUsed);
  }
}
console.log(JSON.stringify({ best, peak }));
