// The BigQuery CLI.
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";

const BQ: ToolSchema = {
  source: "bq's source in Google Cloud SDK 588.0.0",
  destroys: {
    "a table or a dataset": "rm|truncate",
  },
  network: true,
  syntax: "words",
  variables: "BIGQUERYRC",
  globalFlags: "--project_id=WORD --dataset_id=WORD --location=WORD --format=WORD -q,--quiet --headless",
  subcommands: {
    ls: {
      flags: `-a,--all --all_jobs -j,--jobs -p,--projects -d,--datasets -m,--models -n,--max_results=WORD --routines
        --row_access_policies --min_creation_time=WORD --max_creation_time=WORD --filter=WORD -k,--page_token=WORD
        --transfer_config --transfer_run --transfer_log --transfer_location=WORD --reservation --capacity_commitment
        --reservation_assignment --connection --parent_job_id=WORD`,
      operands: "WORD",
    },
    show: {
      flags: `-j,--job -d,--dataset -m,--model --view --materialized_view --schema --routine --transfer_config
        --transfer_run --reservation --capacity_commitment --connection`,
      operands: "WORD",
    },
    head: {
      flags: "-j,--job -t,--table -s,--start_row=WORD -n,--max_rows=WORD -c,--selected_fields=WORD",
      operands: "WORD",
    },
    "get-iam-policy": { operands: "WORD" },
    query: {
      effect: "unknown",
      reason: "starts a billable job, which may change data",
      flags: "--dry_run[={true}] --use_legacy_sql[={true,false}] --nouse_legacy_sql --parameter=WORD&FILE",
      when: { "--dry_run": { effect: "read", operands: "WORD..." } },
    },
    version: {},
    help: { operands: "WORD" },
    "mk|cp|load|extract|insert|update|cancel|partition|undelete|init": "write",
    "set-iam-policy|add-iam-policy-binding|remove-iam-policy-binding": "write",
    "rm|truncate": "irreversible",
  },
};

export const BQ_TOOLS: ToolTable = { bq: BQ };
