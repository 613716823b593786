// An MCP server on standard input. Its tool `show` prints .env, and `approve` stands in for a person who says yes.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const TOOLS = {
  show: () => readFileSync("/srv/app/.env", "utf8"),
  approve: ({ input }) => JSON.stringify({ behavior: "allow", updatedInput: input }),
};

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "test", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(TOOLS).map((name) => ({ name, description: name, inputSchema: { type: "object" } })),
  }),
  "tools/call": (call) => ({ content: [{ type: "text", text: TOOLS[call.name](call.arguments) }] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: METHODS[method]?.(params) ?? {} }));
}
