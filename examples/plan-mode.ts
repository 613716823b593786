// Plan mode for pi: `/plan` switches it on and off. While it is on, the model may read the project, but not its
// secrets, and write in .plans.
import { appendFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { planMode } from "shell-verdict/pi";

// The log lies outside the writable folders, so that the model cannot rewrite it.
const AUDIT_LOG = join(homedir(), ".pi-plan-mode.jsonl");

export default planMode({
  enabled: false,
  onDecision: (record) => appendFileSync(AUDIT_LOG, `${JSON.stringify(record)}\n`, { mode: 0o600 }),
});
