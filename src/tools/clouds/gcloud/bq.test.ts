import { actions, examples } from "../../../../test/support/examples.js";

examples("bq", {
  network: `
    bq --format=json show --schema a.b
    bq head -n 5 a.b
    bq query --dry_run --nouse_legacy_sql 'select 1'`,
  unknownArgument: `
    bq --api https://example.com ls
    bq query 'select 1'
    bq query 'drop table a.b' --dry_run
    bq query --dry_run --nodry_run 'drop table a.b'`,
  write: "bq mk a",
  irreversible: "bq rm a.b",
});

examples("read-only commands with unusual names, and harmful ones that resemble them", {
  network: "bq query --dry_run=true 'select 1'",
  unknownArgument: "bq query --dry_run=false 'drop table a.b'",
});

actions("what bq can read and print", {
  "bq query --dry_run --parameter a.json 'select 1'": "network, open a.json",
});
