// The tools that have no schema, and so are never approved, but whose commands can destroy remote data.
import type { ToolSchema } from "../../model/tool-schema.js";

const INFRASTRUCTURE = "the infrastructure that it manages";

const TOOLS: Readonly<Record<string, ToolSchema["destroys"]>> = {
  pulumi: { [INFRASTRUCTURE]: "destroy|down" },
  "cdk|aws-cdk|cdktf": { [INFRASTRUCTURE]: "destroy" },
  terragrunt: {
    [INFRASTRUCTURE]: "destroy, apply -destroy, run|run-all destroy, run|run-all apply -destroy",
  },
  "serverless|sls|sst": { [INFRASTRUCTURE]: "remove" },
  sam: { "a stack": "delete" },
  azd: { [INFRASTRUCTURE]: "down" },
  eksctl: { "a cluster": "delete cluster" },
  s3cmd: { "a bucket": "rb", "the objects in a bucket": "del|rm -r|--recursive" },
  heroku: { "an app and its data": "apps:destroy", "a database": "pg:reset" },
  "fly|flyctl": { "an app and its data": "apps destroy", "a volume": "volume|volumes destroy" },
  wrangler: { "a database": "d1 delete, kv namespace delete", "a bucket": "r2 bucket delete" },
};

/** What each of these programs destroys, in the notation of a schema's `destroys`. */
export const DESTROYS_WITHOUT_SCHEMA: ReadonlyMap<string, ToolSchema["destroys"]> = new Map(
  Object.entries(TOOLS).flatMap(([names, destroys]) => names.split("|").map((name) => [name, destroys] as const)),
);
