import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../src/index.js";
import { alwaysQuote } from "../src/model/quote.js";
import { changingCommands, disguises, readOnlyCommands } from "../src/testing/index.js";
import { LENIENT } from "./support/examples.js";
import { fragmentSoup, syntaxSoup, unresolvedCommands, wordSoup } from "./support/generators.js";
import { runs } from "./support/seed.js";

const { classify, isSafeCommand } = library;
const TIERS = ["auto-allow", "standard-prompt", "typed-prompt", "hard-deny"];
const strictness = ({ decision, tier }) => ["allow", "ask", "deny"].indexOf(decision) + TIERS.indexOf(tier);

const simple = fc.oneof(
  readOnlyCommands(),
  changingCommands(),
  unresolvedCommands,
  fc.constantFrom("make", "rm -rf /", "bash -c ls"),
);
const anyText = fc.oneof(syntaxSoup, fragmentSoup, simple.chain(disguises), fc.string({ unit: "binary" }));
const switches = {
  allowUnresolved: fc.boolean(),
  allowCommandSubstitution: fc.boolean(),
  allowRedirects: fc.boolean(),
  allowNetwork: fc.boolean(),
};
const options = fc.record(
  { ...switches, env: fc.constant({ X: "a b", P: "p", HOME: "/h" }), writablePaths: fc.constant(["src"]) },
  { requiredKeys: [] },
);
const permissive = options.map((rest) => ({ ...rest, extraSafe: [/^/], allowCommand: () => true }));

const holds = (property) => fc.assert(property, runs(1500));

test("nothing throws or fails inside, the two entry points agree, and spans lie inside the input", () =>
  holds(
    fc.property(anyText, options, (text, policy) => {
      const verdict = classify(text, policy);
      const record = library.auditRecord(verdict);
      library.explain(verdict);
      for (const inspect of [
        library.parseCommandSegments,
        library.hasCommandSubstitution,
        library.peelCommand,
        library.toolInvocationOf,
      ])
        inspect(text);
      expect(verdict.reasons.filter(({ code }) => code === "internal")).toEqual([]);
      expect([isSafeCommand(text, policy), verdict.reasons.length === 0]).toEqual(
        Array(2).fill(verdict.decision === "allow"),
      );
      const inside =
        (length: number) =>
        ({ span: [start, end] }) =>
          start >= 0 && start <= end && end <= length;
      expect([...verdict.reasons, ...verdict.segments].every(inside(text.length))).toBe(true);
      expect(record.reasons.every(inside(record.typed.length))).toBe(true);
    }),
  ));

test("the resolved line gets the same decision and text", () =>
  holds(
    fc.property(anyText, options, (text, policy) => {
      const { resolved, decision } = classify(text, policy);
      if (resolved !== null) expect(classify(resolved, policy)).toMatchObject({ resolved, decision });
    }),
  ));

test("the resolved line has the typed line's words and redirects, however the line ends", () => {
  const endings = fc.array(fc.constantFrom("\\\n", ";", "\n", " ", " #c", "|wc", " >'f'", " <<E\nE"), { maxLength: 4 });
  const meaning = ({ segments }) =>
    segments.map(({ argv, redirects }) => [argv, redirects.map(({ operator, target }) => operator + target)]);
  holds(
    fc.property(fc.oneof(wordSoup, fc.constantFrom("a", '-f"n"', "\\a")), endings, (words, ending) => {
      const verdict = classify(`echo ${words}${ending.join("")}`);
      if (verdict.exact) expect(meaning(classify(verdict.resolved))).toEqual(meaning(verdict));
    }),
  );
});

test("a further segment never loosens a verdict", () =>
  holds(
    fc.property(
      simple,
      simple,
      fc.constantFrom("; ", " && ", " || ", " | ", "\n", " & "),
      options,
      (a, b, separator, policy) => {
        const parts = [classify(a, policy), classify(b, policy)];
        const whole = classify(a + separator + b, policy);
        expect(strictness(whole)).toBeGreaterThanOrEqual(Math.max(...parts.map(strictness)));
      },
    ),
  ));

test("a wrapper or prefix never loosens a verdict", () =>
  holds(
    fc.property(
      simple,
      fc.constantFrom(
        "A=b",
        "env",
        "env -i A=b",
        "timeout 5",
        "nice",
        "time",
        "command",
        "xargs",
        "sudo",
        "exec",
        "repeat 2",
        "coproc",
        "./nohup",
      ),
      options,
      (command, prefix, policy) => {
        expect(strictness(classify(`${prefix} ${command}`, policy))).toBeGreaterThanOrEqual(
          strictness(classify(command, policy)),
        );
      },
    ),
  ));

test("no disguise turns a denial into anything else, or a reader into a refusal", () => {
  holds(fc.property(changingCommands().chain(disguises), (line) => classify(line, LENIENT).decision === "deny"));
  holds(fc.property(readOnlyCommands().chain(disguises), (line) => isSafeCommand(line, LENIENT)));
});

const HARMFUL_FLAGS = [
  { start: "sort", harmless: "-rnu", short: "o", long: "--output", value: "out" },
  { start: "sed -e p", harmless: "-nEs", short: "i", long: "--in-place", value: "" },
  { start: "curl https://example.com", harmless: "-sSL", short: "d", long: "--data", value: "a" },
  { start: "git branch", harmless: "-rv", short: "d", long: "--delete", value: "" },
  { start: "date", harmless: "-uR", short: "s", long: "--set", value: "12:00" },
];

test("respelling a flag never turns a denial into a pass", () => {
  const spellings = fc.tuple(fc.constantFrom(...HARMFUL_FLAGS), fc.nat(4), fc.nat(9), fc.boolean(), fc.boolean());
  const lines = spellings.map(([{ start, harmless, short, long, value }, cluster, cut, isLong, attached]) => {
    const flag = isLong ? long.slice(0, 4 + cut) : harmless.slice(0, 1 + cluster) + short;
    return `${start} ${flag}${value && (attached ? (isLong ? "=" : "") : " ")}${value}`;
  });
  holds(fc.property(lines.chain(disguises), (line) => classify(line, LENIENT).decision === "deny"));
});

test("a denial beats every permission", () =>
  holds(
    fc.property(disguises("cat secret"), permissive, fc.boolean(), (line, policy, byPattern) => {
      const denial = byPattern
        ? { extraDestructive: [/^cat secret$/] }
        : { denyCommand: (text) => text === "cat secret" };
      return classify(line, { ...policy, ...denial }).tier === "hard-deny";
    }),
  ));

const DENIAL = { extraDestructive: [/^cat secret/] };
const denied = fc
  .oneof(
    changingCommands(),
    fc.constantFrom("cat -n secret", "rm -rf /", "ls > a", "ls 2>> a", "{ ls; } &> a", "cat > a <<E\nb\nE"),
  )
  .chain(disguises);
// Each runs, or lets the shell run, what stands in the place of §.
const UNREADABLE = [
  ...["coproc ls", "echo ${!x}", "a[1]=2", "echo $[1]", "ls *(.)", "[[ a > b && -v c ]]", "echo \x01", "exec {fd}<a"]
    .concat("echo $'it\\'s'", "case a in a) ls;& esac", "cat <<$E\nit's\n$E", "echo `echo \\`ls\\``")
    .flatMap((other) => [`${other}\n§`, `§\n${other}`]),
  ...["fi", "'", "(", "$("].map((broken) => `§\n${broken}`),
  "select a in b; do §\ndone",
  "coproc name { §\n}",
  "repeat 2 do §\ndone",
  "{ ls } always { §\n}",
  "echo ${!x:-$( §\n)}",
];
const filled = (frame: string, line: string) => frame.replace("§", () => line);

test("syntax that cannot be read softens no denial", () =>
  holds(
    fc.property(denied, fc.constantFrom(...UNREADABLE), (line, frame) => {
      const whole = classify(filled(frame, line), DENIAL);
      expect(whole.resolved).toBeNull();
      expect(strictness(whole)).toBeGreaterThanOrEqual(strictness(classify(line, DENIAL)));
    }),
  ));

test("text for a shell keeps a caller's denial, and the demand to type", () => {
  const shells = fc.constantFrom("bash -c §", "eval §", "sh -ec § name", "zsh <<< §", "echo § | sh", "xargs sh -c §");
  const frames = fc.constantFrom("§", ...UNREADABLE.filter((frame) => !frame.includes("\x01")));
  holds(
    fc.property(denied, frames, fc.array(shells, { minLength: 1, maxLength: 3 }), (line, frame, layers) => {
      const { tier, reasons } = classify(line, DENIAL);
      const wrapped = layers.reduce((text, shell) => filled(shell, alwaysQuote(text)), filled(frame, line));
      const isCallers = reasons.some(({ code }) => code === "denied");
      expect(classify(wrapped, DENIAL)).toMatchObject({
        decision: isCallers ? "deny" : "ask",
        tier: isCallers || tier === "standard-prompt" ? tier : "typed-prompt",
      });
    }),
  );
});

test("no flag, listed or not, dodges a denial, wherever it stands", () => {
  const flags = fc.array(fc.constantFrom("-n x", "--context=a", "-o yaml", "--unlisted", "--other a", '-n "$n"'), {
    maxLength: 2,
  });
  holds(
    fc.property(flags, flags, permissive, (global, late, policy) => {
      const line = ["kubectl", ...global, "get", ...late, "secrets"].join(" ");
      return classify(line, { ...policy, extraDestructive: [/^kubectl get secrets/] }).tier === "hard-deny";
    }),
  );
});

test("a pattern that admits an unlisted flag softens no denial", () =>
  holds(
    fc.property(changingCommands(), fc.nat(3), fc.constantFrom("--unlisted", "--unlisted=a"), (command, at, flag) => {
      const words = library.peelCommand(command).argv.map(alwaysQuote);
      const line = words.toSpliced(1 + at, 0, flag).join(" ");
      const [plain, admitted] = [{}, { extraSafe: [/^/] }].map((policy) => classify(line, policy));
      expect(strictness(admitted)).toBe(strictness(plain));
    }),
  ));

test("no option lifts the opaque floor", () =>
  holds(
    fc.property(
      fc.constantFrom("bash -c ls", "/bin/sh -ec ls", "zsh", "eval ls", ". f", "env -S ls").chain(disguises),
      permissive,
      (line, policy) => classify(line, policy).reasons.some(({ code }) => code === "opaque-wrapper"),
    ),
  ));
