// How each host is pointed at the scripted model.
import fs from "node:fs";
import path from "node:path";

const KEY = "fake-key-for-offline-test";

// shell: the tool call for a command. launch: flags and variables. prompt: text of the terminal's approval dialog.
export const LAUNCH = {
  claude: {
    shell: (command) => ({ tool: "Bash", input: { command } }),
    launch: (url, { mode }) => ({
      args: ["-p", "go", "--permission-mode", mode === "default" ? "manual" : mode],
      env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    }),
  },
  codex: {
    shell: (cmd) => ({ tool: "exec_command", input: { cmd } }),
    launch: (url, { mode }) => ({
      args: [
        'model="mock"',
        'model_provider="mock"',
        `sandbox_mode="${["default", "plan"].includes(mode) ? "workspace-write" : mode}"`,
        `model_providers.mock={name="mock",base_url="${url}/v1",env_key="MOCK_KEY",wire_api="responses"}`,
      ].flatMap((c) => ["-c", c]),
      env: { MOCK_KEY: KEY },
    }),
  },
  gemini: {
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    prompt: /Allow once/,
    prepare() {
      // With a custom base URL, Gemini wants the auth type named in the settings.
      const file = "/home/dev/.gemini/settings.json";
      const settings = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
      settings.security = { auth: { selectedType: "gemini-api-key" } };
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, JSON.stringify(settings, null, 2));
    },
    launch: (url, { mode, interactive }) => ({
      args: [interactive ? "-i" : "-p", "go", "-m", "gemini-2.5-flash", "--approval-mode", mode],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    }),
  },
  opencode: {
    shell: (command) => ({ tool: "bash", input: { command } }),
    prompt: /Allow once/,
    launch: (url, { mode, interactive }) => ({
      args: [
        ...(interactive ? ["--prompt", "go"] : ["run", "go", "--title", "test"]),
        "-m",
        "mock/mock",
        "--agent",
        mode === "default" ? "build" : mode,
      ],
      env: {
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        npm_config_offline: "true",
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
          provider: {
            mock: {
              npm: "@ai-sdk/openai-compatible",
              options: { baseURL: `${url}/v1`, apiKey: KEY },
              models: { mock: {} },
            },
          },
        }),
      },
    }),
  },
  qwen: {
    shell: (command) => ({ tool: "run_shell_command", input: { command, is_background: false } }),
    prompt: /Yes, allow once/,
    launch: (url, { mode, interactive }) => ({
      args: [interactive ? "-i" : "-p", "go", "--auth-type", "openai", "--approval-mode", mode],
      env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: KEY, OPENAI_MODEL: "mock" },
    }),
  },
  copilot: {
    shell: (command) => ({ tool: "bash", input: { command, description: "test" } }),
    prompt: /1\. Yes/,
    launch: (url, { mode, interactive }) => ({
      args: [interactive ? "-i" : "-p", "go", ...(mode === "default" ? [] : ["--mode", mode])],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_MODEL: "mock",
      },
    }),
  },
};
