import { describe, expect, test } from "vitest";
import { type Action, classify, isSafeCommand, type Options } from "../../src/index.js";

export const LENIENT = { allowUnresolved: true, allowCommandSubstitution: true };

const summary = (command: string, options?: Options) => {
  const { decision, tier, reasons } = classify(command, options);
  return { outcome: `${decision} ${tier}`, codes: reasons.map(({ code }) => code), why: JSON.stringify(reasons) };
};

function expectOutcome(command: string, outcome: string, options?: Options) {
  const found = summary(command, options);
  expect(found.outcome, found.why).toBe(outcome);
  expect(isSafeCommand(command, options)).toBe(outcome.startsWith("allow"));
}

const refusedAs = (outcome: string) => (command: string, options?: Options) => {
  expectOutcome(command, outcome, options);
  expectOutcome(command, outcome, { ...options, ...LENIENT });
};

/** `ask`, with a reason of that code, so that a misspelt example does not pass as an unknown command. */
const asksWith = (code: string) => (command: string, options?: Options) => {
  refusedAs("ask standard-prompt")(command, options);
  const { codes, why } = summary(command, { ...options, ...LENIENT });
  expect(codes, why).toContain(code);
};

const CHECKS = {
  /** Allowed, even with the network off. */
  allow: (command: string, options?: Options) =>
    expectOutcome(command, "allow auto-allow", { ...options, allowNetwork: false }),
  /** Allowed, but not with the network off. */
  network(command: string, options?: Options) {
    expectOutcome(command, "allow auto-allow", options);
    expect(summary(command, { ...options, allowNetwork: false }).codes).toEqual(["network"]);
  },
  /** Allowed with both options for unresolved words, and only then. */
  dynamic(command: string, options?: Options) {
    expectOutcome(command, "allow auto-allow", { ...options, ...LENIENT });
    expect(summary(command, options).codes[0]).toBe("unresolvable");
  },
  unknownCommand: asksWith("unknown-command"),
  unknownArgument: asksWith("unknown-argument"),
  unresolvable: asksWith("unresolvable"),
  environment: asksWith("environment"),
  opaque: asksWith("opaque-wrapper"),
  unsupported: asksWith("unsupported"),
  syntax: asksWith("syntax"),
  write: refusedAs("deny standard-prompt"),
  irreversible: refusedAs("deny typed-prompt"),
  forbidden: refusedAs("deny hard-deny"),
};

/** Tests a table of commands by expected outcome. A string holds one command a line; use an array for longer ones. */
export function examples(
  name: string,
  table: Partial<Record<keyof typeof CHECKS, string | string[]>>,
  options?: Options,
) {
  describe(name, () => {
    for (const [outcome, list] of Object.entries(table)) {
      const commands = typeof list === "string" ? list.trim().split(/\n\s*/) : list;
      for (const command of commands) test(`${outcome}: ${command}`, () => CHECKS[outcome](command, options));
    }
  });
}

function summaryOf(action: Action) {
  if (action.kind === "reveal") return action.isOnlyPossible ? "might reveal" : `reveal ${action.name ?? action.what}`;
  if (action.kind === "network" || action.kind === "run") return action.kind;
  const verb = action.kind === "load" ? `load ${action.loader}` : action.kind === "write" ? "write" : action.access;
  const from = action.directories?.join("|") ?? "?";
  return `${verb} ${action.path ?? "?"}${from === "." ? "" : ` in ${from}`}`;
}

/** Tests what each command does, as in `{ "sort -o b a": "write b, open a" }`. An unknown path is `?`, and order is free. */
export function actions(name: string, table: Record<string, string>, options?: Options) {
  describe(name, () => {
    for (const [command, expected] of Object.entries(table)) {
      test(command, () => {
        const found = classify(command, { ...options, ...LENIENT }).segments.flatMap((segment) => segment.actions);
        // Nearly every runtime loads the version pins, which node/loads.test.ts covers.
        const summaries = found.map(summaryOf).filter((summary) => !summary.startsWith("load version-manager "));
        expect([...new Set(summaries)].sort()).toEqual(expected.split(", ").filter(Boolean).sort());
      });
    }
  });
}
