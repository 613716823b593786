// Finds the credentials and repository files that `gh api` or `glab api` would print.
import type { Action } from "../../../model/action.js";
import type { Argument } from "../../../model/argument.js";
import { reveals } from "../../common/actions.js";
import { type Call, valuesOf } from "../../common/analyzer.js";
import { printsObject } from "../stored-objects.js";

interface Api {
  /** The endpoints whose response can hold a credential. */
  readonly credentials: readonly RegExp[];
  /** The endpoints that return a file, whose path is the first group. */
  readonly files: readonly RegExp[];
  /** The GraphQL fields that hold a credential. */
  readonly fields: RegExp;
}

const GITHUB: Api = {
  credentials: [
    // An alert quotes the secret that was found, and a webhook's address is often its only protection.
    /^(?:repos\/[^/]+|repositories|orgs|organizations|enterprises)\/[^/]+\/(?:secret-scanning\/alerts|hooks|actions\/runners\/downloads)\b/,
    /^(?:app\/hook|admin\/hooks)\b/,
  ],
  files: [
    /^(?:repos\/[^/]+|repositories)\/[^/]+\/contents\/(.+)/s,
    // https://raw.githubusercontent.com/OWNER/REPO/REF/PATH and https://github.com/OWNER/REPO/raw/REF/PATH
    /^raw\.[^/]+\/(?:[^/]+\/){3}(.+)/s,
    /^(?:[^/]+\/){3}raw\/[^/]+\/(.+)/s,
  ],
  fields: /\b(?:tempCloneToken|verificationToken)\b/,
};

const GITLAB: Api = {
  credentials: [
    // A project, a group and a list of projects all include the token that registers runners.
    /^(?:projects|(?:projects|groups)\/[^/]+)$/,
    /^(?:projects|groups|users)\/[^/]+\/(?:forks|(?:\w+_)?projects(?:\/shared)?)$/,
    /^(?:(?:projects|groups)\/[^/]+\/|admin\/ci\/)?(?:variables|triggers|secure_files|terraform\/state|hooks|integrations|services)\b/,
    /^projects\/[^/]+\/(?:pipelines\/[^/]+\/variables|pipeline_schedules\/[^/]+(?:$|\/variables)|error_tracking\/client_keys)/,
    /^application\/settings\b/,
  ],
  files: [
    /^projects\/[^/]+\/repository\/files\/(.+?)(?:\/raw|\/blame)?$/s,
    /^projects\/[^/]+\/jobs\/(?:[^/]+\/artifacts|artifacts\/[^/]+\/raw)\/(.+)/s,
    /^(?:projects\/[^/]+\/)?snippets\/[^/]+\/files\/[^/]+\/(.+)\/raw$/s,
    /^projects\/[^/]+\/(?:packages\/generic\/[^/]+|uploads)\/[^/]+\/(.+)/s,
  ],
  fields: /variables|pipelineTriggers|\b(?:token|\w+Token|sentryDsn|webhooks?)\b/i,
};

// GitHub names a file as `object(expression: "HEAD:.env")` or `file(path: ".env")`, and GitLab as `blobs(paths: [".env"])`.
const RETURNS_FILES = /\b(?:Blob|blobs)\b/;

export function responseActions(call: Call): Action[] {
  const api = call.tool.path === "glab api" ? GITLAB : GITHUB;
  return call.operands.flatMap((endpoint) => {
    const path = pathOf(endpoint.text);
    if (path === "graphql") return graphqlResponseActions(call, api);
    const file = api.files.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
    if (file !== undefined) return printsObject(endpoint, call, file.replaceAll("%2F", "/"));
    return api.credentials.some((pattern) => pattern.test(path)) ? [reveals(endpoint, "credential")] : [];
  });
}

/** The endpoint as the server routes it. An encoded slash stays, since `projects/a%2Fb` names one project. */
function pathOf(endpoint: string): string {
  const decoded = endpoint.replace(/[?#].*/s, "").replace(/%([0-7][\da-f])/gi, (_, hex: string) => {
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return character === "/" ? "%2F" : character;
  });
  const names: string[] = [];
  for (const name of decoded.replace(/^https?:\/\/(?:api\.[^/]+|[^/]+(?=\/api\/))?/i, "").split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  const path = names.join("/").replace(/^(?:api\/)?(?:v[34]\/)?/, "");
  // GitLab takes `forks.json` for `forks`.
  return path.replace(/(?<=\b(?:projects|forks|shared))\.json$/, "");
}

function graphqlResponseActions(call: Call, api: Api): Action[] {
  const fields = valuesOf(call, "--field", "--raw-field");
  const queries = fields.filter(({ text }) => text.startsWith("query="));
  const credentials = queries.filter(({ text }) => api.fields.test(text)).map((query) => reveals(query, "credential"));
  if (!queries.some(({ text }) => RETURNS_FILES.test(text))) return credentials;
  const files = fields.flatMap((field) =>
    stringsIn(field).flatMap((text) => printsObject(field, call, text.replace(/^[^:]*:/, "") || ".")),
  );
  return [...credentials, ...files];
}

/** The strings of a query, or the value of one of its variables. */
function stringsIn({ text }: Argument): string[] {
  if (!text.startsWith("query=")) return [text.slice(text.indexOf("=") + 1)];
  return [...text.matchAll(/"((?:[^"\\]|\\.)*)"?/gs)].map(([, content = ""]) => content);
}
