// The project files that Docker Compose loads.

import { variableNames } from "../../../node/project-settings/formats.js";
import { ANY, type Format, type Loader, type Loaders, NEVER } from "../../../node/project-settings/loader.js";

/**
 * Finds the keys that make a Compose file load another. That file's address may hold variables, and git fetches it.
 * The words count anywhere in the file, because a YAML alias can turn one into a key. Escapes could hide them.
 */
const references: Format = (source) => {
  const text = source.replace(/^[ \t]*#[^"'\n]*$/gm, "");
  if (/\\[xuU]|["\w]\\\n|!!|!<|^%/m.test(text)) return null;
  const has = (word: string): boolean => new RegExp(`(?<![\\w/.$-])${word}(?![\\w/.=-])`).test(text);
  return [...(has("include") ? ["include"] : []), ...(has("extends") && has("file") ? ["extends.file"] : [])].map(
    (key) => [key, ""],
  );
};

const COMPOSE: Loader = [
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

export const DOCKER_LOADERS: Loaders = { compose: COMPOSE };
