// The guard as the Claude Agent SDK's `canUseTool`: query({ prompt, options: guardedOptions(cwd, askPerson) })
import type { CanUseTool, Options } from "@anthropic-ai/claude-agent-sdk";
import { type Call, createGuard } from "shell-verdict/guard";

function callOf(tool: string, input: Record<string, unknown>, cwd: string): Call | undefined {
  // The guard refuses a field of the wrong type.
  if (tool === "Bash") return { kind: "command", command: input.command as string, cwd };
  if (tool === "Read") return { kind: "read", path: input.file_path as string };
  return undefined;
}

export function guardedOptions(cwd: string, askPerson: (question: string) => Promise<boolean>) {
  const guard = createGuard({ cwd, host: "claude" });
  let shellFolder = cwd;

  const canUseTool: CanUseTool = async (tool, input) => {
    const call = callOf(tool, input, shellFolder);
    const { decision, reason } = call ? guard.check(call) : { decision: "none", reason: "" };
    if (decision === "deny") return { behavior: "deny", message: reason };
    const isAllowed = decision === "allow" && !input.dangerouslyDisableSandbox && !input.allowed_domains;
    return isAllowed || (await askPerson(`${tool} ${JSON.stringify(input)}\n${reason}`))
      ? { behavior: "allow", updatedInput: input }
      : { behavior: "deny", message: `The user declined.\n${reason}` };
  };

  // The SDK approves some calls by itself, such as a read of .env. A hook that answers "ask" sends them to `canUseTool`.
  const hooks: Options["hooks"] = {
    PreToolUse: [
      {
        matcher: "Bash|Read",
        hooks: [
          async (event) => {
            // An earlier `cd` lasts.
            shellFolder = event.cwd;
            return { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" } };
          },
        ],
      },
    ],
  };
  // Grep would print secrets unchecked. The model can run rg in Bash instead.
  return { cwd, canUseTool, hooks, disallowedTools: ["Grep"] } satisfies Options;
}
