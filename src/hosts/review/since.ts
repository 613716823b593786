import { UsageError } from "../../node/usage-error.js";

const HOUR = 3_600_000;
const UNITS: Readonly<Record<string, number>> = { h: HOUR, d: 24 * HOUR, w: 7 * 24 * HOUR };
const DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;

/** The time that `--since` names, in milliseconds. A date without a zone is in local time. */
export function parseSince(text: string, now: number): number {
  const [, count, unit = ""] = /^(\d+)([hdw])$/.exec(text) ?? [];
  if (count) return now - Number(count) * (UNITS[unit] ?? 0);
  const [, day = "", clock = "T00:00"] = DATE.exec(text) ?? [];
  // Date.parse takes February 30 for a day in March.
  const time = new Date(day).toJSON()?.startsWith(day) ? Date.parse(day + clock) : Number.NaN;
  if (Number.isNaN(time))
    throw new UsageError(`--since takes an age such as 12h, 7d or 2w, or a date such as 2026-01-31, not "${text}"`);
  return time;
}

/** Whether `--since` admits a record. One without a time is left out. */
export function isSince(time: unknown, since: number | undefined): boolean {
  return since === undefined || (typeof time === "string" && Date.parse(time) >= since);
}
