import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { readGoogleStorage } from "./google-storage-analyzer.js";

const SETTING: ToolSchema = { subcommands: { get: { operands: "BUCKET..." }, set: "write" } };
const CHANGEABLE: ToolSchema = { subcommands: { get: { operands: "BUCKET..." }, "set|ch": "write" } };

const GSUTIL: ToolSchema = {
  source: "gsutil's command tree and source in Google Cloud SDK 588.0.0",
  network: true,
  variables: "BOTO_* GSUTIL_*",
  // Any other word is a local path.
  roles: { BUCKET: "{gs://*,s3://*}" },
  flags: "-mq -u=WORD",
  refuses: {
    "-o=TEXT": "sets any option, such as the server",
    "-i=TEXT": "acts as another account",
    "-dD": "logs tokens",
  },
  subcommands: {
    ls: { flags: "-LRabdehlr -p=WORD", operands: "BUCKET..." },
    du: { flags: "-0achs -e=WORD", operands: "BUCKET..." },
    cat: { analyzer: readGoogleStorage, flags: "-h -r=WORD", operands: "BUCKET..." },
    stat: { operands: "BUCKET..." },
    hash: { flags: "-chm", operands: "BUCKET..." },
    version: { flags: "-l" },
    help: { operands: "WORD..." },
    "acl|defacl|iam|label": CHANGEABLE,
    "autoclass|bucketpolicyonly|cors|defstorageclass|lifecycle|logging|pap|requesterpays|rpo|ubla|versioning|web":
      SETTING,
    retention: SETTING,
    notification: { subcommands: { list: { operands: "BUCKET..." }, "create|delete": "write" } },
    signurl: { effect: "unknown", reveals: "credential", reason: "prints a signed address" },
    rsync: { effect: "write", raises: { irreversible: "-d" } },
    cp: { analyzer: readGoogleStorage, effect: "write" },
    "mv|mb|compose|config|rewrite|setmeta|perfdiag": "write",
    "rm|rb": "irreversible",
  },
};

const BQ: ToolSchema = {
  source: "bq's source in Google Cloud SDK 588.0.0",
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

/** Google's older tools for Cloud Storage and BigQuery. */
export const GOOGLE_STORAGE_TOOLS: ToolTable = { gsutil: GSUTIL, bq: BQ };
