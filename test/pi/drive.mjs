// Runs a real pi with a scripted model in the current folder, and prints the tool results as JSON.
import { fauxAssistantMessage, fauxToolCall, registerFauxProvider } from "@earendil-works/pi-ai";
import * as pi from "@earendil-works/pi-coding-agent";

const { extension, commands, calls, answers } = JSON.parse(process.argv[2]);
const cwd = process.cwd();
const agentDir = `${process.env.HOME}/agent`;

const provider = registerFauxProvider();
const model = provider.getModel();
const authStorage = pi.AuthStorage.inMemory();
authStorage.setRuntimeApiKey(model.provider, "none");
provider.setResponses([
  ...calls.map(([tool, input]) => fauxAssistantMessage(fauxToolCall(tool, input), { stopReason: "toolUse" })),
  fauxAssistantMessage("Done."),
]);

// Without an extension, pi loads the packages that its settings name.
const settingsManager = extension ? pi.SettingsManager.inMemory() : pi.SettingsManager.create(cwd, agentDir);
const resourceLoader = new pi.DefaultResourceLoader({
  cwd,
  agentDir,
  settingsManager,
  additionalExtensionPaths: extension ? [extension] : [],
});
await resourceLoader.reload();
const { session, extensionsResult } = await pi.createAgentSession({
  cwd,
  agentDir,
  model,
  authStorage,
  modelRegistry: pi.ModelRegistry.inMemory(authStorage),
  resourceLoader,
  settingsManager,
  sessionManager: pi.SessionManager.create(cwd),
});
if (extensionsResult.errors.length > 0) throw new Error(JSON.stringify(extensionsResult.errors));

const questions = [];
const uiContext = { setStatus() {}, select: async (title, choices) => choices[answers[questions.push(title) - 1]] };
await session.bindExtensions(answers ? { uiContext } : {});
for (const text of [...commands, "Go."]) await session.prompt(text);

const results = session.messages
  .filter(({ role }) => role === "toolResult")
  .map(({ isError, content }) => ({ isError, text: content.map(({ text }) => text).join("") }));
console.log(JSON.stringify({ results, questions }));
session.dispose();
