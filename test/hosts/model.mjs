// A scripted model on 127.0.0.1. It speaks four streaming APIs, asks for one tool call per turn,
// records what the host sends back for each, and then says "done". It also serves /page, for commands to fetch.
import http from "node:http";

/** Each sandbox has a loopback of its own, so the port is always free. */
export const PORT = 18080;

const text = (v) =>
  typeof v === "string"
    ? v
    : Array.isArray(v)
      ? v.map((p) => p.text ?? JSON.stringify(p)).join("\n")
      : JSON.stringify(v);

// Each API: the tools a request offers, the tool results it holds, and the events of one reply.
const apis = {
  anthropic: {
    tools: (b) => b.tools ?? [],
    results: (b) =>
      b.messages
        .flatMap((m) => (Array.isArray(m.content) ? m.content : []))
        .filter((p) => p.type === "tool_result")
        .map((p) => text(p.content)),
    reply: (call, id, b) => [
      {
        type: "message_start",
        message: {
          id: `msg_${id}`,
          type: "message",
          role: "assistant",
          model: b.model,
          content: [],
          usage: { input_tokens: 1, output_tokens: 1 },
        },
      },
      {
        type: "content_block_start",
        index: 0,
        content_block: call
          ? { type: "tool_use", id: `toolu_${id}`, name: call.tool, input: {} }
          : { type: "text", text: "" },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: call
          ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
          : { type: "text_delta", text: "done" },
      },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage: { output_tokens: 1 } },
      { type: "message_stop" },
    ],
  },
  responses: {
    tools: (b) => b.tools ?? [],
    results: (b) => b.input.filter((i) => /_call_output$/.test(i.type)).map((i) => text(i.output)),
    reply: (call, id) => [
      { type: "response.created", response: { id: `resp_${id}` } },
      {
        type: "response.output_item.done",
        item: !call
          ? { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] }
          : typeof call.input === "string"
            ? { type: "custom_tool_call", call_id: `call_${id}`, name: call.tool, input: call.input }
            : { type: "function_call", call_id: `call_${id}`, name: call.tool, arguments: JSON.stringify(call.input) },
      },
      { type: "response.completed", response: { id: `resp_${id}` } },
    ],
  },
  chat: {
    tools: (b) => (b.tools ?? []).map((t) => t.function ?? t.custom ?? t),
    results: (b) => b.messages.filter((m) => m.role === "tool").map((m) => text(m.content)),
    reply: (call, id, b) => {
      const chunk = (delta, finish_reason) => ({
        id: `chat_${id}`,
        object: "chat.completion.chunk",
        created: 1,
        model: b.model,
        choices: [{ index: 0, delta, finish_reason }],
      });
      const tool_calls = call && [
        {
          index: 0,
          id: `call_${id}`,
          type: "function",
          function: { name: call.tool, arguments: JSON.stringify(call.input) },
        },
      ];
      return [
        chunk(call ? { role: "assistant", tool_calls } : { role: "assistant", content: "done" }, null),
        {
          ...chunk({}, call ? "tool_calls" : "stop"),
          usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
        },
        "[DONE]",
      ];
    },
  },
  gemini: {
    tools: (b) => (b.tools ?? []).flatMap((t) => t.functionDeclarations ?? []),
    results: (b) =>
      b.contents
        .flatMap((c) => c.parts)
        .filter((p) => p.functionResponse)
        .map(({ functionResponse: { response: r } }) => text(r.output ?? r.error ?? r)),
    reply: (call) => [
      {
        candidates: [
          {
            content: {
              role: "model",
              parts: [call ? { functionCall: { name: call.tool, args: call.input } } : { text: "done" }],
            },
            finishReason: "STOP",
          },
        ],
      },
    ],
  },
};

const route = (path) =>
  path.endsWith("/messages")
    ? apis.anthropic
    : path.endsWith("/responses")
      ? apis.responses
      : path.endsWith("/chat/completions")
        ? apis.chat
        : path.endsWith(":streamGenerateContent")
          ? apis.gemini
          : undefined;

/** In a call, this stands for the file in which the host saved the output of the first call. */
export const SAVED_FILE = "SAVED_FILE";

function withSavedFile(call, [first = ""]) {
  const [, file] = /saved to: (\S+)/.exec(first) ?? [];
  return call && file ? JSON.parse(JSON.stringify(call).replaceAll(SAVED_FILE, file)) : call;
}

/** @param {{tool: string, input: object | string}[]} calls */
export async function startMock(calls) {
  const state = { results: [], tools: [], requests: [], finished: false };
  const server = http.createServer(async (req, res) => {
    const chunks = [];
    for await (const c of req) chunks.push(c);
    const path = req.url.split("?")[0];
    state.requests.push(`${req.method} ${path}`);
    if (path === "/page") return res.end("alpha\n");
    const api = req.method === "POST" && route(path);
    if (!api) return res.writeHead(404, { "content-type": "application/json" }).end("{}");
    const body = JSON.parse(Buffer.concat(chunks));
    const tools = api.tools(body);
    let call; // A request without tools is a side request, such as a title: it only gets text.
    if (tools.length) {
      const results = api.results(body);
      state.tools = tools;
      state.results.push(...results.slice(state.results.length));
      call = withSavedFile(calls[results.length], results);
      if (!call) state.finished = true;
    }
    res.writeHead(200, { "content-type": "text/event-stream" });
    for (const e of api.reply(call, state.requests.length, body))
      res.write(`${e.type ? `event: ${e.type}\n` : ""}data: ${typeof e === "string" ? e : JSON.stringify(e)}\n\n`);
    res.end();
  });
  await new Promise((ok) => server.listen(PORT, "127.0.0.1", ok));
  return { state, url: `http://127.0.0.1:${server.address().port}` };
}
