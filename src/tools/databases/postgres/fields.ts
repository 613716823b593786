// PostgreSQL reads `x.f` as the call `f(x)` if x has no such column. That is harmless for a row, but not for a scalar.
import { type SqlToken, syntaxAt, UnsupportedSql } from "../sql/tokens.js";
import { words } from "../sql/vocabulary.js";

/** PostgreSQL's functions that may stand in `FROM`. */
export const POSTGRES_TABLE_FUNCTIONS = `generate_series unnest json_each json_each_text jsonb_each jsonb_each_text json_array_elements
  json_array_elements_text jsonb_array_elements jsonb_array_elements_text json_object_keys jsonb_object_keys regexp_matches
  regexp_split_to_table pg_get_keywords pg_partition_tree`;

const TABLE_FUNCTIONS = words(POSTGRES_TABLE_FUNCTIONS);
const VALUE_KEYWORD = /^(?:current_\w+|localtime|localtimestamp|user|session_user|system_user|rows|collation)$/;
const ENDS_FROM = words("select where group order having limit offset window union intersect except");

/** The inside of one pair of brackets. */
interface Level {
  hasSelect: boolean;
  inFrom: boolean;
  /** The brackets hold the arguments of a function in `FROM`. */
  isSource: boolean;
}

/** Throws `UnsupportedSql` if the statement selects a field of anything that may be a scalar. */
export function checkFields(tokens: readonly SqlToken[]): void {
  const values = namesOfValues(tokens);
  for (const [at, { kind, text }] of tokens.entries()) {
    // No function has the name of the columns that `jsonb_each` gives.
    if (syntaxAt(tokens, at + 1) !== "." || ["*", "key", "value"].includes(syntaxAt(tokens, at + 2))) continue;
    const isName = kind === "word" || kind === "quoted";
    if (!isName || values.has(text))
      throw new UnsupportedSql("a field selection that PostgreSQL may run as a function call");
  }
}

/** The names and aliases of the functions in `FROM`. */
function namesOfValues(tokens: readonly SqlToken[]): Set<string> {
  const names = new Set<string>();
  const levels: Level[] = [{ hasSelect: false, inFrom: false, isSource: false }];
  // After a dot or AS, a keyword is only a name.
  const keywordAt = (at: number): string => {
    const before = syntaxAt(tokens, at - 1);
    const isName = before === "." || (before === "as" && !/^(?:\.|as)$/.test(syntaxAt(tokens, at - 2)));
    return isName && tokens[at]?.kind === "word" ? "name" : syntaxAt(tokens, at);
  };
  let startsItem = false;
  let opensSource = false;
  for (const [at, { text }] of tokens.entries()) {
    const level = levels.at(-1) as Level;
    const keyword = keywordAt(at);
    const isItem: boolean = startsItem;
    if (keyword === "(") levels.push({ hasSelect: false, inFrom: isItem, isSource: opensSource });
    if (keyword === ")" && levels.length > 1 && levels.pop()?.isSource) {
      for (const alias of tokens.slice(at + 1, at + 3)) names.add(alias.text);
    }
    opensSource = isItem && syntaxAt(tokens, at + 1) === "(" && !/^(?:\(|lateral|values|select)$/.test(keyword);
    if ((opensSource && !TABLE_FUNCTIONS.has(text)) || (isItem && VALUE_KEYWORD.test(keyword))) {
      throw new UnsupportedSql(`\`${text}\` in place of a table`);
    }
    if (opensSource) names.add(text);
    if (keyword === "select") level.hasSelect = true;
    // Without a bracket, `values` is a table's name.
    const startsRows = keyword === "values" && isItem && syntaxAt(tokens, at + 1) === "(";
    if (ENDS_FROM.has(keyword) || startsRows) level.inFrom = false;
    const isComparison = keywordAt(at - 1) === "distinct" && /^(?:is|not)$/.test(keywordAt(at - 2));
    const startsFrom = keyword === "from" && level.hasSelect && !isComparison;
    level.inFrom ||= startsFrom;
    // A schema's name and its dot come before the item's own name.
    const continuesItem: boolean = isItem && (/^(?:\(|\.|lateral)$/.test(keyword) || syntaxAt(tokens, at + 1) === ".");
    startsItem = startsFrom || continuesItem || (level.inFrom && (keyword === "join" || keyword === ","));
  }
  return names;
}
