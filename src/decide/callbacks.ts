import { type Finding, internal } from "../model/finding.js";
import type { Span } from "../model/span.js";

/** Whether the value is a promise. Its rejection is then caught, since an unhandled one ends the process. */
export function defusePromise(value: unknown): boolean {
  if (typeof (value as PromiseLike<unknown> | null | undefined)?.then !== "function") return false;
  Promise.resolve(value).catch(() => {});
  return true;
}

/** Asks one of the caller's functions. One that throws or answers with a promise gives no answer, and refuses the command. */
export function consult<T>(name: string, span: Span, ask: () => T): { answer?: T; failures: Finding[] } {
  try {
    const answer = ask();
    if (defusePromise(answer)) throw new Error("it returned a promise");
    return { answer, failures: [] };
  } catch (error) {
    return { failures: [internal(name, error, span)] };
  }
}
