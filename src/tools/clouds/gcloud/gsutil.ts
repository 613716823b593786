// The older CLI for Google Cloud Storage.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import type { Call, Report } from "../../common/analyzer.js";
import { beforeStream, printsAnyObject, printsObject } from "../stored-objects.js";

const SETTING: ToolSchema = { subcommands: { get: { operands: "BUCKET..." }, set: "write" } };
const CHANGEABLE: ToolSchema = { subcommands: { get: { operands: "BUCKET..." }, "set|ch": "write" } };

const GSUTIL: ToolSchema = {
  source: "gsutil's command tree and source in Google Cloud SDK 588.0.0",
  network: true,
  variables: "BOTO_* GSUTIL_*",
  destroys: {
    "a bucket": "rb",
    "the objects in a bucket": "rm -r|-rf|-fr|-ra|-ar",
  },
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
    cat: { analyzer: analyzeGoogleStorage, flags: "-h -r=WORD", operands: "BUCKET..." },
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
    cp: { analyzer: analyzeGoogleStorage, effect: "write" },
    "mv|mb|compose|config|rewrite|setmeta|perfdiag": "write",
    "rm|rb": "irreversible",
  },
};

export const GSUTIL_TOOLS: ToolTable = { gsutil: GSUTIL };

/** The objects that `cat` and `cp` print, in gsutil and `gcloud storage`. */
export function analyzeGoogleStorage(call: Call): Report {
  const sources = call.tool.path.endsWith(" cat") ? call.operands : beforeStream(call.words);
  const objects = sources.filter(({ text }) => /^(?:gs|s3):\/\//.test(text));
  return {
    actions: objects.flatMap((object) => [
      // The tools take what follows a `#` for the object's version, and expand wildcards themselves.
      ...printsObject(object, call, object.text.replace(/#[^#/]*$/, "")),
      ...(/[*?[]/.test(object.text) ? [printsAnyObject(object, call)] : []),
    ]),
  };
}
