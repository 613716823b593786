// How much of the table a run takes. Without these variables it takes all.

/** ORACLE_PROGRAMS names programs, with commas or spaces between them. */
export function chosenPrograms(programs: readonly string[], setting = process.env.ORACLE_PROGRAMS) {
  const names = setting?.match(/[^\s,]+/g);
  if (!names) return [...programs];
  const unknown = names.filter((name) => !programs.includes(name));
  if (unknown.length > 0)
    throw new Error(`ORACLE_PROGRAMS names ${unknown.join(", ")}: not installed, or without an allowed command.`);
  return programs.filter((program) => names.includes(program));
}

/** ORACLE_SAMPLE is the most commands of each kind that one program gets. The seed chooses them. */
export function sampleSize(setting = process.env.ORACLE_SAMPLE) {
  if (!setting) return Infinity;
  if (!/^[1-9]\d*$/.test(setting)) throw new Error(`ORACLE_SAMPLE must be a whole number above 0, not "${setting}".`);
  return Number(setting);
}
