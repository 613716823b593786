import type { ToolSchema } from "../../../model/tool-schema.js";

const LISTING = "--format=WORD -q,--quiet";
const SERVICES = "WORD...";

export const RUNS_IN_CONTAINER: ToolSchema = { effect: "unknown", reason: "runs a program in a container" };

/** `docker compose`, which also runs as `docker-compose` and `podman compose`. */
export const COMPOSE: ToolSchema = {
  source: "docker compose --help, 5.5.1",
  loads: "compose",
  // A remote file is fetched by running git. Either file can name one, so neither may be standard input.
  roles: {
    MANIFEST: "{-*,*:*,github.com*}:unknown | {*.yml,*.yaml}&FILE&CONFIG",
    DOTENV: "{-*,*..*}:unknown | {*.env,*.env.*}&FILE&CONFIG",
  },
  flags: `-f,--file=MANIFEST --env-file=DOTENV --project-directory=WORD&CONFIG -p,--project-name=WORD --profile=WORD
    --ansi=WORD --progress=WORD --compatibility --all-resources`,
  subcommands: {
    ps: {
      flags: `${LISTING} -a,--all --filter=WORD --no-trunc --orphans[=WORD] --services --status=WORD`,
      operands: SERVICES,
      when: { "-q": { output: { shape: "hash", several: true, flags: "-q -a --status", operands: SERVICES } } },
    },
    ls: { flags: `${LISTING} -a,--all --filter=WORD` },
    "images|volumes": { flags: LISTING, operands: SERVICES },
    logs: {
      flags: `-f,--follow --index=WORD --no-color --no-log-prefix --since=WORD --until=WORD -n,--tail=WORD
        -t,--timestamps`,
      operands: SERVICES,
    },
    events: { flags: "--json --since=WORD --until=WORD", operands: SERVICES },
    port: { flags: "--index=WORD --protocol=WORD", operands: "WORD WORD" },
    stats: { flags: "-a,--all --format=WORD --no-stream --no-trunc", operands: SERVICES },
    top: { operands: SERVICES, reveals: "possible" },
    version: { flags: "-f,--format=WORD --short" },
    // The full output includes the values of every env_file and variable.
    config: {
      reveals: "credential",
      flags: `${LISTING} --services --volumes --networks --images --profiles --hash=WORD --variables --no-interpolate
        --no-normalize --no-consistency --no-path-resolution --no-env-resolution`,
      raises: { write: "-o,--output=OUT", environment: "--environment" },
      refuses: { "--lock-image-digests --resolve-image-digests": "asks the registries for digests" },
      operands: SERVICES,
      when: { "-q --services --volumes --networks --images --profiles": { reveals: "nothing" } },
    },
    "run|attach": RUNS_IN_CONTAINER,
    exec: {
      ...RUNS_IN_CONTAINER,
      flags: "-T,--no-tty --index=WORD -u,--user=WORD -w,--workdir=WORD",
      refuses: { "-e,--env=TEXT": "sets variables in the container" },
      operands: "WORD EXEC",
    },
    build: { effect: "unknown", reason: "runs the build's steps" },
    "up|start|stop|restart|kill|pause|unpause|create|rm|cp|pull|push|publish|commit|scale|watch": "write",
    down: { effect: "write", raises: { irreversible: "-v,--volumes" } },
  },
};
