// What Docker Compose loads.
import { variableNames } from "./formats.js";
import { ANY, type Format, type Loader, NEVER } from "./loader.js";

/**
 * The keys by which a Compose file loads another, whose address may hold variables and is fetched by running git.
 * A word counts wherever it stands, because an alias can make it a key, and none may be spelled with escapes.
 */
const references: Format = (source) => {
  const text = source.replace(/^[ \t]*#[^"'\n]*$/gm, "");
  if (/\\[xuU]|["\w]\\\n|!!|!<|^%/m.test(text)) return null;
  const has = (word: string): boolean => new RegExp(`(?<![\\w/.$-])${word}(?![\\w/.=-])`).test(text);
  return [...(has("include") ? ["include"] : []), ...(has("extends") && has("file") ? ["extends.file"] : [])].map(
    (key) => [key, ""],
  );
};

/** Compose. */
export const COMPOSE: Loader = [
  {
    names: `compose.yaml compose.yml compose.override.yaml compose.override.yml docker-compose.yaml docker-compose.yml
      docker-compose.override.yaml docker-compose.override.yml`,
    given: /\.ya?ml$/,
    format: references,
  },
  {
    names: ".env",
    given: /(?<!\.ya?ml)$/,
    format: variableNames,
    harmless: {
      "COMPOSE_PROJECT_NAME COMPOSE_PROFILES COMPOSE_BAKE COMPOSE_DOCKER_CLI_BUILD COMPOSE_HTTP_TIMEOUT": ANY,
      "COMPOSE_* PODMAN_* DOCKER_HOST DOCKER_CONFIG DOCKER_CONTEXT": NEVER,
      "*": ANY,
    },
  },
];
