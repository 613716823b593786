import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { COMPOSE, RUNS_IN_CONTAINER } from "./compose.js";
import { analyzeContainerInspect, IMAGES, INSPECT, PS } from "./index.js";

const LISTING = "-f,--filter=WORD --format=WORD -q,--quiet -n,--noheading";
const LATEST = "-l,--latest";
const LOGS = `${LATEST} --color -f,--follow -n,--names --since=WORD --until=WORD --tail=WORD -t,--timestamps`;
const STATS = `${LATEST} -a,--all --format=WORD --no-reset --no-stream`;
const INSPECTION = `${LATEST} -f,--format=WORD`;

const EXISTS: ToolSchema = { operands: "WORD" };
const LS: ToolSchema = { name: "ls", flags: LISTING };
const REMOVE: ToolSchema = { name: "rm", effect: "write" };
const CONTAINERS: ToolSchema = { ...PS, flags: `${PS.flags} --external --noheading --ns -p,--pod --sort=WORD` };
const IMAGE_LIST: ToolSchema = { ...IMAGES, flags: `${IMAGES.flags} --history -n,--noheading --sort=WORD` };
const ENVIRONMENT: ToolSchema = { ...INSPECT, analyzer: analyzeContainerInspect };
const SEARCH: ToolSchema = {
  network: true,
  flags: "-f,--filter=WORD --format=WORD --limit=WORD --list-tags --no-trunc",
  operands: "WORD&IMAGE",
};

const CONTAINER_VERBS: ToolTable = {
  diff: { flags: `${LATEST} --format=WORD`, operands: "WORD..." },
  port: { flags: `${LATEST} -a,--all`, operands: "WORD..." },
  // Further operands go to a ps inside the container. With --latest, so would the first.
  top: { operands: "WORD", reveals: "possible" },
  logs: { flags: LOGS, operands: "WORD..." },
  stats: { flags: `${STATS} -i,--interval=WORD --no-trunc`, operands: "WORD..." },
  "run|attach": RUNS_IN_CONTAINER,
  exec: { ...RUNS_IN_CONTAINER, flags: "-i,--interactive -u,--user=WORD -w,--workdir=WORD", operands: "WORD EXEC" },
  "start|stop|restart|kill|pause|unpause|create|cp|commit|rename|update|rm|init|mount|unmount": "write",
};

const IMAGE_VERBS: ToolTable = {
  history: { flags: "--format=WORD -H --human[=WORD] --no-trunc -q,--quiet", operands: "WORD" },
  search: SEARCH,
  build: { effect: "unknown", reason: "runs the build's steps" },
  "pull|push|tag|untag|load|import": "write",
};

const SYSTEM_VERBS: ToolTable = {
  events: { flags: "-f,--filter=WORD --format=WORD --no-trunc --since=WORD --until=WORD --stream[=WORD]" },
  info: { flags: "-f,--format=WORD" },
};

export const PODMAN_TOOLS: ToolTable = {
  podman: {
    source: "podman --help, 5.8.2",
    syntax: "permute",
    version: "-v --version",
    flags: "--log-level=WORD",
    raises: { network: "-c,--connection=WORD --context=WORD -r,--remote" },
    refuses: { "--url=WORD": "can run ssh", "--config=CONFIG": "names credential helpers" },
    variables: "CONTAINERS_* CONTAINER_CONNECTION CONTAINER_HOST PODMAN_*",
    subcommands: {
      ...CONTAINER_VERBS,
      ...IMAGE_VERBS,
      ...SYSTEM_VERBS,
      ps: CONTAINERS,
      images: IMAGE_LIST,
      inspect: { ...ENVIRONMENT, flags: `${INSPECTION} -s,--size -t,--type=WORD` },
      version: { flags: "-f,--format=WORD" },
      "rmi|login|logout|auto-update": "write",
      container: {
        subcommands: {
          ...CONTAINER_VERBS,
          "ls|list|ps": { ...CONTAINERS, name: "ls" },
          inspect: { ...ENVIRONMENT, flags: `${INSPECTION} -s,--size` },
          exists: EXISTS,
          prune: "irreversible",
        },
      },
      image: {
        subcommands: {
          ...IMAGE_VERBS,
          "ls|list": { ...IMAGE_LIST, name: "ls" },
          inspect: ENVIRONMENT,
          diff: { flags: "--format=WORD", operands: "WORD..." },
          tree: { flags: "--whatrequires", operands: "WORD" },
          exists: EXISTS,
          rm: "write",
          prune: "irreversible",
        },
      },
      pod: {
        subcommands: {
          "ls|list|ps": {
            ...LS,
            flags: `${LISTING} ${LATEST} --ctr-ids --ctr-names --ctr-status --no-trunc --ns --sort=WORD`,
          },
          inspect: { ...INSPECT, flags: INSPECTION },
          logs: { flags: `${LOGS} -c,--container=WORD`, operands: "WORD" },
          stats: { flags: STATS, operands: "WORD..." },
          exists: EXISTS,
          top: { ...EXISTS, reveals: "possible" },
          "create|clone|start|stop|restart|kill|pause|unpause|rm": "write",
          prune: "irreversible",
        },
      },
      network: {
        subcommands: {
          "ls|list": { ...LS, flags: `${LISTING} --no-trunc` },
          inspect: INSPECT,
          exists: EXISTS,
          "create|connect|disconnect|reload|update": "write",
          "rm|remove": REMOVE,
          prune: "irreversible",
        },
      },
      volume: {
        subcommands: {
          "ls|list": LS,
          inspect: { ...INSPECT, flags: "-a,--all -f,--format=WORD" },
          exists: EXISTS,
          "create|import|mount|unmount": "write",
          "rm|remove": { name: "rm", effect: "irreversible" },
          prune: "irreversible",
        },
      },
      secret: {
        subcommands: {
          "ls|list": LS,
          inspect: {
            ...INSPECT,
            flags: "-f,--format=WORD --pretty --showsecret",
            when: { "--showsecret": { effect: "unknown", reveals: "credential" } },
            reason: "prints the secret",
          },
          exists: EXISTS,
          "create|rm": "write",
        },
      },
      machine: {
        subcommands: {
          "ls|list": { name: "ls", flags: "--all-providers --format=WORD -n,--noheading -q,--quiet" },
          info: { flags: "-f,--format=WORD" },
          inspect: { flags: "--format=WORD", operands: "WORD..." },
          "init|set|start|stop|cp": "write",
          "rm|reset": "irreversible",
        },
      },
      system: {
        subcommands: {
          ...SYSTEM_VERBS,
          df: { flags: "--format=WORD -v,--verbose" },
          connection: {
            subcommands: {
              "ls|list": { name: "ls", flags: "-f,--format=WORD -q,--quiet" },
              "add|default|remove": "write",
            },
          },
          "migrate|renumber": "write",
          "prune|reset": "irreversible",
        },
      },
      context: { subcommands: { "ls|list": { name: "ls", flags: "--format=WORD -q,--quiet" }, inspect: INSPECT } },
      manifest: {
        network: true,
        subcommands: { "inspect|exists": { operands: "WORD&IMAGE" }, "create|add|annotate|push|rm": "write" },
      },
      compose: COMPOSE,
    },
  },
};
