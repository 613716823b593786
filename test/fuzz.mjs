// Runs the generated tests again and again with fresh seeds. Usage: npm run fuzz [-- MINUTES [SEED]]
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

/** Each file, with how many times its usual number of cases it takes in a round. */
const SCALES = Object.entries({
  "test/properties.test.ts": 3,
  "test/oracle/generated.test.ts": 1,
  "test/oracle/values.test.ts": 1,
  "test/oracle/canaries.test.ts": 1,
  "test/oracle/table.test.ts": 1.5,
});

const [minutes = 15, firstSeed = randomInt(2 ** 30)] = process.argv.slice(2).map(Number);
if (!(minutes >= 0) || !Number.isInteger(firstSeed)) {
  console.error("Usage: npm run fuzz [-- MINUTES [SEED]]");
  process.exit(64);
}

const deadline = Date.now() + minutes * 60_000;
let turn = 0;
// The first round is always finished, so that one seed can be repeated whole.
for (; turn < SCALES.length || Date.now() < deadline; turn++) {
  const [file, scale] = SCALES[turn % SCALES.length];
  const env = { FUZZ_SEED: String(firstSeed + Math.floor(turn / SCALES.length)), FUZZ_SCALE: String(scale) };
  console.log(`FUZZ_SEED=${env.FUZZ_SEED} FUZZ_SCALE=${env.FUZZ_SCALE} npx vitest run ${file}`);
  const options = { env: { ...process.env, ...env }, stdio: "inherit" };
  if (spawnSync("npx", ["vitest", "run", "--reporter=dot", file], options).status !== 0) process.exit(1);
}
console.log(`No fault in ${turn} runs, with seeds from ${firstSeed}.`);
