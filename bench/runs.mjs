// Looks for superlinear time. Each line is a frame around one unit, repeated; the units are generated, not listed.
// Usage: node bench/runs.mjs [RANDOM_UNITS_PER_FRAME] [SEED], after a build. Exits with 1 if a line grows too fast.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { auditRecord, classify, createPolicy, explain } from "shell-verdict";

const [count = 100, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);

// Every line is timed at the first length, and the slowest of each frame again at the other two.
const [SCREENED, SHORT, LONG] = [4000, 16_000, 128_000];
const SUSPECTS_PER_FRAME = 3;
// Eight times the length: linear time gives 8, with garbage collection up to about 20, and quadratic time 64.
const WORST_RATIO = 30;
const NOTICEABLE_MS = 100;
const TOO_SLOW_MS = 300;

const FRAMES = [
  "§",
  "ls §",
  "ls '§'",
  'ls "§"',
  "ls $'§'",
  "ls ${a:-§}",
  "ls $(§)",
  "ls {§}",
  "[[ § ]]",
  "echo $((§))",
  "A=§ ls",
  "§=a ls",
  "ls > §",
  "rm -r /§x",
  "cat <<E\n§\nE",
  "cat <<'E'\nkey: §\nE",
  "sed '§' a",
  "sed 's/§/a/' a",
  "awk '§'",
  "awk '{print §}'",
  "jq '§'",
  "printf '§'",
  "find . §",
  "curl 'https://§'",
  "curl -H '§' example.com",
  "sort -§",
  "git log --§",
  "git show '§'",
  "tool --token §",
  "TOKEN=§-§ ls §§",
  "echo § | docker login --password-stdin",
  "bash -c '§'",
  "coproc §",
  "printf 'password %s§' § > .netrc",
  'psql -c "select §"',
  "python3 -c '§'",
];

const CHARACTERS = [
  ..."aAeZ019é😀\t\n\r",
  ...Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code)).filter((char) => !/[a-z\d]/i.test(char)),
];

// The words that the source's own expressions look for, so that a new expression is met without a change here.
const source = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
  .flatMap((name) => readFileSync(`src/${name}`, "utf8").match(/(?<=[ (])\/[^\s/*].*\/|String\.raw`.*`/g) ?? []);
const WORDS = [
  ...new Set(
    source
      .join(" ")
      .replace(/\\[a-z]/gi, " ")
      .match(/[a-z]{2,}/gi),
  ),
];

const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...CHARACTERS), weight: 3 },
  fc.constantFrom(...WORDS),
  fc.constant(" "),
);
const pieces = (minLength, maxLength) => fc.array(piece, { minLength, maxLength }).map((list) => list.join(""));
// A head comes once, before the run: a keyword and then many blanks.
const run = fc.oneof(fc.tuple(fc.constant(""), pieces(2, 4)), fc.tuple(pieces(1, 2), pieces(1, 1)));

// Each option turns on code of its own.
const OPTIONS = createPolicy({
  allowUnresolved: true,
  allowCommandSubstitution: true,
  allowInlinePython: true,
  cwd: "/repo",
  writablePaths: [".plans"],
  extraDestructive: [/^git push/],
  extraSafe: [/^make /],
  allowCommand: () => false,
});

/** The least processor time of some rounds, in milliseconds, which other load on the machine hardly changes. */
function timeOf({ frame, head, unit }, length, rounds) {
  // An even count, so that a unit with a quote in it parses at every length or at none.
  const repeats = 2 * Math.floor(length / unit.length / frame.match(/§/g).length / 2);
  const line = frame.replaceAll("§", () => head + unit.repeat(repeats));
  const times = Array.from({ length: rounds }, () => {
    const start = process.cpuUsage();
    const verdict = classify(line, OPTIONS);
    auditRecord(verdict);
    explain(verdict);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** The lines whose time grows most between two small lengths. */
function suspectsOf(frame, index) {
  const runs = [...CHARACTERS.map((unit) => ["", unit]), ...fc.sample(run, { numRuns: count, seed: seed + index })];
  const fastestGrowing = (lines, rounds, kept) =>
    lines
      .map((line) => ({ ...line, growth: timeOf(line, SCREENED, rounds) / timeOf(line, SCREENED / 8, rounds) }))
      .sort((a, b) => b.growth - a.growth)
      .slice(0, kept);
  const lines = runs.map(([head, unit]) => ({ frame, head, unit }));
  // One round is noisy, so it only makes a short list.
  return fastestGrowing(fastestGrowing(lines, 1, 20), 3, SUSPECTS_PER_FRAME);
}

function measured(line, rounds) {
  const short = timeOf(line, SHORT, rounds);
  // A quadratic line would take minutes at full length, so it is measured an eighth as long.
  const [from, to] =
    short > TOO_SLOW_MS ? [timeOf(line, SHORT / 8, rounds), short] : [short, timeOf(line, LONG, rounds)];
  return { ...line, ratio: to / from, ms: to, length: to === short ? SHORT : LONG };
}

const isFault = ({ ratio, ms }) => ratio > WORST_RATIO && ms > NOTICEABLE_MS;
const results = FRAMES.flatMap(suspectsOf)
  .map((line) => measured(line, 2))
  .map((line) => (isFault(line) ? measured(line, 5) : line))
  .sort((a, b) => b.ratio - a.ratio);
const faults = results.filter(isFault);

console.log(`${FRAMES.length * (CHARACTERS.length + count)} lines, seed ${seed}. Worst growth for 8 times the length:`);
for (const { frame, head, unit, ratio, ms, length } of new Set([...faults, ...results.slice(0, 5)])) {
  const [shownFrame, shownUnit] = [frame.replace("§", () => `${head}§`), unit].map((text) => JSON.stringify(text));
  console.log(
    `${ratio.toFixed(1).padStart(6)}  ${ms.toFixed(0)} ms at ${length}  ${shownFrame} with § = ${shownUnit} repeated`,
  );
}
console.log(`${faults.length} superlinear`);
process.exitCode = faults.length > 0 ? 1 : 0;
