/** `npm run fuzz` sets both. Everywhere else the runs are short and repeatable. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** fast-check's parameters for a run of about this many cases. */
export const runs = (count: number) => ({ seed: SEED, numRuns: Math.ceil(count * SCALE) });
