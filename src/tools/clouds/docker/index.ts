// Docker. Talking to the local daemon does not count as using the network.

import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { mightReveal, reveals } from "../../common/actions.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { COMPOSE, RUNS_IN_CONTAINER } from "./compose.js";

// Values and operands are WORD, so that a flag is never mistaken for a value if a release changes which flags take one.
// The format of `inspect` is TEXT, since it is often typed as `-f='{{.Id}}'`.
const LISTING = "-f,--filter=WORD --format=WORD -q,--quiet";
const IDS = { shape: "hash", several: true } as const;

export const PS: ToolSchema = {
  flags: `${LISTING} -a,--all -n,--last=WORD -l,--latest --no-trunc -s,--size`,
  when: { "-q": { output: { ...IDS, flags: "-q -a -f -n -l --no-trunc" } } },
};

export const IMAGES: ToolSchema = {
  flags: `${LISTING} -a,--all --digests --no-trunc`,
  operands: "WORD",
  when: { "-q": { output: { ...IDS, flags: "-q -a -f", operands: "WORD" } } },
};

/** `inspect` for an object that holds no environment variables. */
export const INSPECT: ToolSchema = { flags: "-f,--format=TEXT", operands: "WORD..." };

const LS: ToolSchema = { name: "ls", flags: LISTING };
const TASKS: ToolSchema = { flags: `${LISTING} --no-resolve --no-trunc`, operands: "WORD..." };
const PRETTY: ToolSchema = { ...INSPECT, flags: "-f,--format=WORD --pretty" };
const LOGS = "--details -f,--follow --since=WORD -n,--tail=WORD -t,--timestamps";
const IMAGE_LIST: ToolSchema = { ...IMAGES, flags: `${IMAGES.flags} --tree` };
const REMOVE: ToolSchema = { name: "rm", effect: "write" };
const BUILD: ToolSchema = { effect: "unknown", reason: "runs the build's steps" };

const CONTAINER_VERBS: ToolTable = {
  "diff|port|wait": { operands: "WORD..." },
  // Further operands go to a ps inside the container.
  top: { operands: "WORD", reveals: "possible" },
  logs: { flags: `${LOGS} --until=WORD`, operands: "WORD" },
  stats: { flags: "-a,--all --format=WORD --no-stream[=WORD] --no-trunc", operands: "WORD..." },
  "run|attach": RUNS_IN_CONTAINER,
  exec: {
    ...RUNS_IN_CONTAINER,
    flags: "-i,--interactive -u,--user=WORD -w,--workdir=WORD",
    operands: "WORD EXEC",
    refuses: { "-e,--env=TEXT --env-file=TEXT": "sets variables in the container" },
  },
  export: { effect: "unknown", reason: "copies out all of a container's files" },
  "start|stop|restart|kill|pause|unpause|create|cp|commit|rename|update": "write",
};

const IMAGE_VERBS: ToolTable = {
  history: { flags: "--format=WORD -H --human[=WORD] --no-trunc --platform=WORD -q,--quiet", operands: "WORD" },
  build: BUILD,
  save: { effect: "unknown", reason: "copies out all of an image's files", raises: { write: "-o,--output=WRITTEN" } },
  "pull|push|tag|load|import": "write",
};

const SYSTEM_VERBS: ToolTable = {
  events: { flags: "-f,--filter=WORD --format=WORD --since=WORD --until=WORD" },
  info: { flags: "-f,--format=WORD" },
};

const SWARM_OBJECTS: ToolTable = {
  "config|secret": { subcommands: { "ls|list": LS, inspect: PRETTY, create: "write", "rm|remove": REMOVE } },
  node: {
    subcommands: { "ls|list": LS, inspect: PRETTY, ps: TASKS, "promote|demote|update": "write", "rm|remove": REMOVE },
  },
  service: {
    subcommands: {
      "ls|list": LS,
      inspect: { ...PRETTY, analyzer: analyzeContainerInspect },
      ps: TASKS,
      logs: { flags: `${LOGS} --no-resolve --no-task-ids --no-trunc --raw`, operands: "WORD" },
      "create|rollback|scale|update": "write",
      "rm|remove": REMOVE,
    },
  },
  stack: {
    subcommands: {
      "ls|list": { name: "ls", flags: "--format=WORD" },
      ps: TASKS,
      services: { flags: LISTING, operands: "WORD" },
      "deploy|up": { name: "deploy", effect: "write" },
      "rm|remove|down": REMOVE,
    },
  },
  swarm: {
    subcommands: {
      "join-token|unlock-key": { effect: "unknown", reveals: "credential", reason: "prints the swarm's key" },
      "init|join|leave|unlock|update": "write",
    },
  },
};

const BUILDX: ToolSchema = {
  subcommands: {
    ls: { flags: "--format=WORD --no-trunc" },
    inspect: { operands: "WORD", raises: { write: "--bootstrap" } },
    du: { flags: "--filter=WORD --format=WORD --verbose" },
    version: {},
    imagetools: {
      network: true,
      subcommands: { inspect: { flags: "--format=WORD --raw", operands: "WORD&IMAGE" }, create: "write" },
    },
    history: { subcommands: { ls: { flags: "--filter=WORD --format=WORD --no-trunc" }, logs: { operands: "WORD" } } },
    "build|bake": BUILD,
    "create|rm|stop|use": "write",
    prune: "irreversible",
  },
};

export const DOCKER_TOOLS: ToolTable = {
  docker: {
    source: "docker --help, 29.5.2, with buildx 0.34.1",
    syntax: "permute",
    version: "-v --version",
    flags: "-D,--debug -l,--log-level=WORD",
    raises: { network: "-c,--context=WORD" },
    refuses: { "-H,--host=TEXT": "can run ssh", "--config=CONFIG": "names credential helpers and plugins" },
    variables: "DOCKER_* COMPOSE_* COMPOSE_PROJECT_NAME={*}",
    subcommands: {
      ...CONTAINER_VERBS,
      ...IMAGE_VERBS,
      ...SYSTEM_VERBS,
      ...SWARM_OBJECTS,
      ps: PS,
      images: IMAGE_LIST,
      inspect: { ...INSPECT, flags: "-f,--format=TEXT -s,--size --type=WORD", analyzer: analyzeContainerInspect },
      version: { flags: "-f,--format=WORD" },
      search: {
        network: true,
        flags: "-f,--filter=WORD --format=WORD --limit=WORD --no-trunc",
        operands: "WORD&IMAGE",
      },
      "rm|rmi|login|logout": "write",
      container: {
        subcommands: {
          ...CONTAINER_VERBS,
          "ls|list|ps": { ...PS, name: "ls" },
          inspect: { ...INSPECT, flags: "-f,--format=TEXT -s,--size", analyzer: analyzeContainerInspect },
          "rm|remove": REMOVE,
          prune: "irreversible",
        },
      },
      image: {
        subcommands: {
          ...IMAGE_VERBS,
          "ls|list": { ...IMAGE_LIST, name: "ls" },
          inspect: { ...INSPECT, flags: "-f,--format=TEXT --platform=WORD", analyzer: analyzeContainerInspect },
          "rm|remove|rmi": REMOVE,
          prune: "irreversible",
        },
      },
      network: {
        subcommands: {
          "ls|list": { ...LS, flags: `${LISTING} --no-trunc`, when: { "-q": { output: { ...IDS, flags: "-q -f" } } } },
          inspect: { ...INSPECT, flags: "-f,--format=TEXT -v,--verbose" },
          "create|connect|disconnect": "write",
          "rm|remove": REMOVE,
          prune: "irreversible",
        },
      },
      volume: {
        subcommands: {
          "ls|list": { ...LS, when: { "-q": { output: { shape: "word", several: true, flags: "-q -f" } } } },
          inspect: INSPECT,
          "create|update": "write",
          "rm|remove": { name: "rm", effect: "irreversible" },
          prune: "irreversible",
        },
      },
      context: {
        subcommands: {
          "ls|list": { name: "ls", flags: "--format=WORD -q,--quiet" },
          inspect: INSPECT,
          show: {},
          "create|update|use|import|export": "write",
          "rm|remove": REMOVE,
        },
      },
      system: { subcommands: { ...SYSTEM_VERBS, df: { flags: "--format=WORD -v,--verbose" }, prune: "irreversible" } },
      plugin: {
        subcommands: {
          "ls|list": { ...LS, flags: `${LISTING} --no-trunc` },
          inspect: { ...INSPECT, analyzer: analyzeContainerInspect },
          "create|disable|enable|install|push|set|upgrade": "write",
          "rm|remove": REMOVE,
        },
      },
      manifest: {
        network: true,
        subcommands: {
          inspect: { flags: "-v,--verbose", operands: "WORD&IMAGE..." },
          "create|annotate|push|rm": "write",
        },
      },
      builder: { subcommands: { build: BUILD, prune: "irreversible" } },
      buildx: BUILDX,
      compose: COMPOSE,
    },
  },
  "docker-compose": { ...COMPOSE, syntax: "permute" },
};

// These match a Go template that prints the whole object (`.` or `$`), its variables, or a field that contains them.
const WHOLE_OBJECT = /(?<![\w)])\.(?!\w)|\$(?![\w.])/;
const VARIABLES =
  /\.(?:Env|CreateCommand)\b|\.(?:\w*Config|\w*Spec|TaskTemplate|Settings|InspectContainerData|ImageData)(?![\w.])/;
const HOST_SETTINGS = /\.(?:Host|Log|IPAM)Config\b/g;

/** `docker inspect` prints the environment variables, unless --format selects only other fields. */
export function analyzeContainerInspect(call: Call): Report {
  const format = valuesOf(call, "--format").at(-1);
  const isNarrowed = format !== undefined && !format.unknown && picksOtherFields(format.text);
  if (isNarrowed) return {};
  const asksForVariables = /\bEnv\b/.test(format?.text ?? "");
  return { actions: [asksForVariables ? reveals(call.program, "credential") : mightReveal(call.program)] };
}

function picksOtherFields(template: string): boolean {
  const fields = template.replace(HOST_SETTINGS, ".Other");
  return template.includes("{{") && !WHOLE_OBJECT.test(fields) && !VARIABLES.test(fields);
}
