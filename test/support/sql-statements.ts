// Statements for the examples, and the material that the test against real servers recombines. All use a table t(id, name).
import { lines as plainLines } from "./lines.js";

const lines = (text: string) => plainLines(text.replaceAll("´", "`"));

const READING = lines(`
  select id, name from t where name like 'a%' and id in (1, 2) order by id desc limit 5;
  SELECT count(*), max(a.id), coalesce(lower(a.name), 'it''s; drop table t') FROM t a JOIN t b ON (a.id = b.id) GROUP BY a.name
  with recursive n(i) as (select 1 union all select i + 1 from n where i < 3) select i from n
  select row_number() over (order by id), cast(id as decimal(5, 2)) from (select * from t) s -- ; drop table t⏎where s.id > 0
  select /* ; delete from t */ 1; select 2
  explain select * from t
`);
const WRITING = [
  "insert into t values (9, 'x')",
  "update t set name = 'x'",
  "select 1; delete from t",
  "create table u (a int)",
];
const UNPROVED = lines(String.raw`
  with x as (select 1) delete from t
  explain analyze delete from t
  select '\'; delete from t; --'
  select 1 /* /* */ */; delete from t
  select unknown_function(1)
`);

export const STATEMENTS = {
  postgres: {
    reading: [
      ...READING,
      ...lines(String.raw`
        \dt+ public.*
        \d "t"
        show server_version
        begin read only; table t; rollback
        explain (analyze, buffers) select * from t
        select pg_size_pretty(pg_catalog.pg_total_relation_size('t')), name::varchar(3), '{"a":1}'::jsonb #> '{a}' from public.t
        select extract(year from now()), count(*) filter (where name ~ '^\d') from t where id is distinct from abs(1)
        select t.id, n from t, generate_series(1, 2) n
        select e.key, e.value, name::character varying(3), clock_timestamp() from t, jsonb_each('{"a":1}') e
        set statement_timeout = '5s'; set search_path to public; select 1
        \pset pager off
        \set ON_ERROR_STOP on
        \echo two rows
      `),
    ],
    writing: WRITING,
    unproved: [
      ...UNPROVED,
      ...lines(String.raw`
        select * into u from t
        select * from t for update
        select * from t for key share
        select nextval('s')
        select "setval"('s', 5)
        select public.abs(1)
        select lo_creat(-1)
        select ('s'::regclass).pg_relation_size
        select (7).lo_create
        select n.lo_creat from generate_series(1, 1) n
        select n.lo_creat from t join pg_catalog.generate_series(1, 1) as n on true
        select generate_series.lo_creat from (t cross join generate_series(1, 1))
        select int4.lo_creat from t, cast(1 as int)
        select n.lo_creat from rows from (generate_series(1, 1)) n
        select n.lo_creat from t, lateral abs(1) n
        with values as (select 1) select n.lo_creat from values, generate_series(1, 1) n
        select n.lo_creat from generate_series(1, 1) U&"n"
        select n.lo_creat from t join public.as on public.as.where, generate_series(1, 1) n
        select 1 \g M
        \echo ´touch M´
        \set a ´touch M´
        set standard_conforming_strings = off
        select $$;$$; select 1
        copy t to program 'touch M'
        do 'begin end'
        set work_mem = 1
        explain execute a
        \! touch M
        \o M
        \d ´touch M´
        \dt \! touch M
        \dt⏎select '´touch M´'
      `),
    ],
  },
  mysql: {
    reading: [
      ...READING,
      ...lines(String.raw`
        show create table t
        show full columns from t where Field = 'id'
        describe shop.t
        use ´shop´; checksum table t; status;
        start transaction read only; select last_day(now() - interval (1) day); commit
        select ´name´, "a;b", @@version, date_format(now(), '%Y') from t # ; drop table t
        select * from t\G
        explain format=json select 1
      `),
    ],
    writing: [...WRITING, "replace into t values (1, 'x')"],
    unproved: [
      ...UNPROVED,
      ...lines(String.raw`
        select 1 /*!; delete from t */
        select 1 /*M!; delete from t */
        select 1--1; delete from t
        select 1 into outfile '/tmp/M'
        select 1e0into outfile '/tmp/M'
        select load_file('/etc/passwd')
        select next value for s
        select * from t lock in share mode
        show tables where nextval(s)
        select {fn nextval(s)}
        select 1 \! touch M
        select 1; system touch M
        use shop⏎system touch M
        use shop /*⏎system touch M⏎*/
        use ´shop⏎system touch M⏎´
        status /*⏎system touch M⏎*/
        select s.´nextval´
        set global max_connections = 9
        analyze table t
      `),
    ],
  },
  sqlite: {
    reading: [
      ...READING,
      ...lines(`
        .tables
        .schema 't%'
        .separator ,
        .timeout 500
        select * from generate_series(1, 2), pragma_database_list
        pragma table_info(t)
        pragma user_version
        select t.[name], json_extract('{}', '$.a') from t, pragma_table_info('t') p
        explain query plan select * from t
      `),
    ],
    writing: [...WRITING, "vacuum into 'M'"],
    unproved: [
      ...UNPROVED,
      ...lines(`
        select writefile('M', 'x')
        select "writefile"('M', 'x')
        select [writefile] /**/ ('M', 'x')
        select edit('a', 'touch M')
        select load_extension('./x')
        select data from 'fsdir' where path = '.env'
        select * from pragma_optimize
        select $a('), writefile('M', 'x') --')
        attach 'M' as m
        pragma user_version = 3
        pragma user_version(3)
        pragma wal_checkpoint
        .shell touch M
        .output M
        .backup M
        .s M
      `),
    ],
  },
};
