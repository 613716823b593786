import { CHECK_ANALYZERS } from "./checks/index.js";
import { CLOUD_ANALYZERS } from "./clouds/index.js";
import { DATABASE_ANALYZERS } from "./databases/index.js";
import { FILE_ANALYZERS } from "./files/index.js";
import { PYTHON_ANALYZERS } from "./python/index.js";
import { readKubectlExec } from "./remote.js";
import type { Analyzer } from "./report.js";
import { SYSTEM_ANALYZERS } from "./system/index.js";
import { WALK_ANALYZERS } from "./walks/index.js";

/** Every analyzer that a schema may name. */
export const ANALYZERS: ReadonlyMap<string, Analyzer> = new Map(
  Object.entries({
    ...CHECK_ANALYZERS,
    ...CLOUD_ANALYZERS,
    ...DATABASE_ANALYZERS,
    ...FILE_ANALYZERS,
    ...PYTHON_ANALYZERS,
    ...SYSTEM_ANALYZERS,
    ...WALK_ANALYZERS,
    "kubectl-exec": readKubectlExec,
  }),
);
