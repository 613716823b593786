import { runInThisContext } from "node:vm";

const WORK = "shellVerdictWork";

/** The result of the work, or an error if it takes too long. A timer cannot interrupt code that is running, but this can. */
export function withinTime<T>(work: () => T, milliseconds: number): T {
  // A new context could take the function directly, but making one slows down every call of the hook.
  Reflect.set(globalThis, WORK, work);
  return runInThisContext(`${WORK}()`, { timeout: milliseconds }) as T;
}
