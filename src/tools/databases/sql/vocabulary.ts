export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** What makes a query change data, lock rows or write a file, wherever in it the word stands. */
export const CHANGING_WORDS: ReadonlySet<string> = words("insert update delete merge into lock nextval setval uescape");

/** Statements that always change something, by their first word. */
export const CHANGING_STATEMENTS: Readonly<Record<string, "write" | "irreversible">> = {
  ...Object.fromEntries(
    [...words("insert update delete merge replace create alter grant revoke rename vacuum reindex")].map((word) => [
      word,
      "write",
    ]),
  ),
  drop: "irreversible",
  truncate: "irreversible",
};

/** Keywords and types that a bracket may follow. */
export const BRACKET_WORDS: ReadonlySet<string> =
  words(`all and any array as between by case cube distinct else except exists
  filter from group having ilike in intersect interval is join lateral like limit materialized not offset on or over rollup row select sets
  some then union using values varying when where zone`);

/** The functions of every dialect. */
export const COMMON_FUNCTIONS = `abs avg cast ceil ceiling char coalesce concat concat_ws count cume_dist date dense_rank exp
  first_value floor format lag last_value lead length ln log log10 log2 lower ltrim max min mod nth_value ntile nullif octet_length
  percent_rank pi pow power rank replace round row_number rtrim sign sqrt substr substring sum time trim upper json_array json_object`;

/** The functions of PostgreSQL and MySQL. */
export const SERVER_FUNCTIONS = `ascii bit_length char_length character_length chr extract greatest least left lpad md5 now position
  regexp_replace regexp_substr repeat reverse right rpad stddev stddev_pop stddev_samp timestamp var_pop var_samp variance version`;
