// The words that a read-only statement may and may not use.

/** The set of a blank-separated list. */
export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** What makes a query change data, lock rows or write a file, wherever in it the word stands. */
export const CHANGING_WORDS: ReadonlySet<string> = words("insert update delete merge into lock nextval setval uescape");

/** Statements that are plainly changes, by their first word. */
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

/** PostgreSQL's functions that may stand in `FROM`. */
export const POSTGRES_TABLE_FUNCTIONS = `generate_series unnest json_each json_each_text jsonb_each jsonb_each_text json_array_elements
  json_array_elements_text jsonb_array_elements jsonb_array_elements_text json_object_keys jsonb_object_keys regexp_matches
  regexp_split_to_table pg_get_keywords pg_partition_tree`;

/** PostgreSQL's other functions. */
export const POSTGRES_FUNCTIONS = `age array_agg array_length array_position array_remove array_to_json array_to_string bool_and bool_or
  btrim cardinality col_description corr current_database current_schema current_schemas current_setting date_bin date_part
  date_trunc decode encode every format_type grouping has_database_privilege has_schema_privilege has_table_privilege host
  inet_client_addr inet_server_addr inet_server_port initcap json_agg json_array_length json_build_array json_build_object
  json_extract_path_text json_object_agg json_typeof jsonb_agg jsonb_array_length jsonb_build_array jsonb_build_object
  jsonb_extract_path jsonb_extract_path_text jsonb_object_agg jsonb_path_exists jsonb_path_query jsonb_pretty jsonb_typeof
  make_date make_interval mode obj_description percentile_cont percentile_disc pg_backend_pid pg_blocking_pids pg_column_size
  pg_current_wal_lsn pg_database_size pg_encoding_to_char pg_get_constraintdef pg_get_expr pg_get_functiondef pg_get_indexdef
  pg_get_serial_sequence pg_get_triggerdef pg_get_userbyid pg_get_viewdef pg_indexes_size pg_is_in_recovery
  pg_last_wal_receive_lsn pg_last_wal_replay_lsn pg_last_xact_replay_timestamp pg_postmaster_start_time pg_relation_size
  pg_size_pretty pg_table_is_visible pg_table_size pg_total_relation_size pg_typeof pg_wal_lsn_diff plainto_tsquery quote_ident
  quote_literal random regexp_match row_to_json split_part starts_with string_agg string_to_array strpos timezone to_char to_date
  to_json to_jsonb to_number to_regclass to_timestamp to_tsquery to_tsvector translate trunc ts_rank width_bucket
  array_cat array_lower array_upper clock_timestamp gen_random_uuid jsonb_path_query_array jsonb_path_query_first jsonb_set
  jsonb_strip_nulls justify_interval pg_get_function_arguments pg_get_function_identity_arguments pg_get_function_result
  pg_get_partkeydef pg_has_role pg_tablespace_size regexp_split_to_array sha256`;

/** MySQL's and MariaDB's functions. */
export const MYSQL_FUNCTIONS = `against any_value bin_to_uuid connection_id convert convert_tz curdate current_date current_timestamp
  current_user curtime database date_add date_format date_sub datediff day dayname dayofweek field find_in_set from_unixtime
  group_concat hex hour if ifnull index instr isnull json_arrayagg json_contains json_extract json_keys json_length json_type
  json_unquote json_valid locate match minute month monthname quarter rand schema second sha1 sha2 std str_to_date substring_index
  timediff timestampdiff truncate unhex unix_timestamp user utc_timestamp week weekday year yearweek crc32 dayofmonth dayofyear inet_aton
  inet_ntoa json_search json_value last_day sec_to_time sysdate time_to_sec to_days`;

/** SQLite's functions. */
export const SQLITE_FUNCTIONS = `datetime glob group_concat hex ifnull iif instr json json_array_length json_each json_extract
  generate_series json_group_array json_group_object json_quote json_tree json_type json_valid julianday like printf quote random sqlite_version strftime
  string_agg total typeof unicode unixepoch pragma_database_list pragma_foreign_key_list pragma_index_info pragma_index_list pragma_page_count
  pragma_page_size pragma_table_info pragma_table_list pragma_table_xinfo`;

/** SQLite's pragmas that only report, also when they are given a name. */
export const REPORTING_PRAGMAS: ReadonlySet<string> =
  words(`foreign_key_check foreign_key_list index_info index_list index_xinfo
  integrity_check quick_check table_info table_list table_xinfo`);

/** SQLite's pragmas that report without a value, and would be set by one. */
export const SETTING_PRAGMAS: ReadonlySet<string> =
  words(`application_id auto_vacuum cache_size collation_list compile_options
  database_list encoding foreign_keys freelist_count function_list journal_mode module_list page_count page_size schema_version
  synchronous user_version`);
