// Runs the generated tests again and again with fresh seeds. Usage: npm run fuzz [-- MINUTES [SEED]]
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const [minutes = 15, firstSeed = randomInt(2 ** 30)] = process.argv.slice(2).map(Number);
if (!(minutes >= 0) || !Number.isInteger(firstSeed)) {
  console.error("Usage: npm run fuzz [-- MINUTES [SEED]]");
  process.exit(64);
}

const deadline = Date.now() + minutes * 60_000;
let seed = firstSeed;
do {
  console.log(`Seed ${seed}. To repeat this round: npm run fuzz -- 0 ${seed}`);
  const files = ["test/properties.test.ts", "test/oracle/generated.test.ts"];
  const env = { ...process.env, FUZZ_SEED: String(seed++), FUZZ_SCALE: "3" };
  const { status } = spawnSync("npx", ["vitest", "run", "--reporter=dot", ...files], { env, stdio: "inherit" });
  if (status !== 0) process.exit(1);
} while (Date.now() < deadline);
console.log(`No fault in ${seed - firstSeed} rounds.`);
