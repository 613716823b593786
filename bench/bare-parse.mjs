import { parse } from "shell-quote";

/** The baseline. A line that shell-quote rejects still counts for the time that it took. */
export function bareParse(command) {
  try {
    parse(command);
  } catch {}
}
