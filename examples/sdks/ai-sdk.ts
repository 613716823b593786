// A bash tool for the Vercel AI SDK: generateText({ model, prompt, tools: { bash: bashTool(cwd) } })
import { spawnSync } from "node:child_process";
import { tool } from "ai";
import { createGuard } from "shell-verdict/guard";
import { z } from "zod";

export function bashTool(cwd: string) {
  const guard = createGuard({ cwd });
  return tool({
    description: "Run a bash command in the project.",
    inputSchema: z.object({ command: z.string() }),
    // A denial needs no approval, because no person may lift it.
    needsApproval: ({ command }) => ["none", "ask"].includes(guard.check({ kind: "command", command }).decision),
    execute: ({ command }) => {
      // `needsApproval` cannot refuse: when it returns false, the tool runs. So a denial is enforced here.
      const { decision, reason } = guard.check({ kind: "command", command });
      if (decision === "deny") throw new Error(reason);
      const run = spawnSync("bash", ["-c", "--", command], { cwd, encoding: "utf8", timeout: 60_000 });
      if (run.error) throw run.error;
      return { status: run.status, output: guard.redact(run.stdout + run.stderr) };
    },
  });
}
