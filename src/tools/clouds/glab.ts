// The GitLab CLI.
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeApiRequest } from "./gh/api-request.js";

const OUTPUT = "-F,--output=WORD";
const PAGE = "-p,--page=WORD -P,--per-page=WORD";
const LISTING = `${OUTPUT} ${PAGE}`;
const GROUP = "-g,--group=WORD";
const FILTERS = `${PAGE} ${GROUP} -A,--all -a,--assignee=WORD --author=WORD -c,--closed -l,--label=WORD --not-label=WORD
  -m,--milestone=WORD --search=WORD`;
const ISSUE_FILTERS = `${FILTERS} -C,--confidential -e,--epic=WORD --in=WORD --not-assignee=WORD --not-author=WORD
  --order=WORD -s,--sort=WORD -O,--output=WORD -F,--output-format=WORD`;
const THREAD = `${LISTING} -c,--comments -s,--system-logs`;

const LIST: ToolSchema = { name: "list", flags: LISTING };
const VIEW: ToolSchema = { operands: "ITEM", refuses: { "-w,--web": "starts a browser" } };
// A project's JSON includes the token that registers runners.
const PROJECTS: ToolSchema = { when: { "--output={text}": {}, "--output": { reveals: "credential" } } };
const PRINTS_SECRET: ToolSchema = { effect: "unknown", reveals: "credential", reason: "prints a credential" };

const MERGE_REQUESTS: ToolTable = {
  "list|ls": {
    ...LIST,
    flags: `${FILTERS} ${OUTPUT} -M,--merged -d,--draft --not-draft -r,--reviewer=WORD -s,--source-branch=WORD
      -t,--target-branch=WORD -o,--order=WORD -S,--sort=WORD --created-after=WORD --created-before=WORD
      --deployed-after=WORD --deployed-before=WORD --environment=WORD`,
  },
  "view|show": { ...VIEW, name: "view", flags: `${THREAD} --resolved --unresolved` },
  diff: { flags: "--color=WORD --raw", operands: "ITEM" },
  approvers: { flags: OUTPUT, operands: "ITEM" },
  issues: { operands: "ITEM" },
  "create|update|note|approve|revoke|checkout|close|reopen|merge|rebase|subscribe|unsubscribe|todo": "write",
  delete: "irreversible",
};

const PIPELINES: ToolTable = {
  list: {
    flags: `${LISTING} -n,--name=WORD -o,--order=WORD -r,--ref=WORD --scope=WORD --sha=WORD --sort=WORD --source=WORD
      -s,--status=WORD -a,--updated-after=WORD -b,--updated-before=WORD -u,--username=WORD -y,--yaml-errors`,
  },
  get: {
    flags: `${OUTPUT} -b,--branch=WORD -p,--pipeline-id=WORD -d,--with-job-details`,
    raises: { credential: "--with-variables" },
  },
  // `glab ci status` ends with a menu that can retry the pipeline.
  status: { interactive: true, flags: `${OUTPUT} -b,--branch=WORD -c,--compact -l,--live` },
  trace: { flags: "-b,--branch=WORD -p,--pipeline-id=WORD", operands: "WORD" },
  lint: { flags: "--dry-run --include-jobs --ref=WORD", operands: "WORD&FILE", defaultOperand: ".gitlab-ci.yml" },
  config: { subcommands: { compile: { operands: "WORD&FILE", defaultOperand: ".gitlab-ci.yml" } } },
  view: { effect: "unknown", reason: "takes keys that run and cancel jobs" },
  "run|run-trig|retry|trigger|cancel|delete": "write",
};

export const GLAB_TOOLS: ToolTable = {
  glab: {
    source: "glab --help, 1.91.0",
    destroys: {
      "a repository": "repo|project delete",
    },
    loads: "git",
    network: true,
    reaches: "forge",
    syntax: "permute",
    version: "-v --version",
    // An unknown host would be sent GITLAB_TOKEN.
    roles: {
      PROJECT: "{https://gitlab.com/*,gitlab.com/*}&ADDRESS | {*:*,*.*/*/*}:unknown | WORD",
      ITEM: "{https://gitlab.com/*} | {*://*}:unknown | WORD",
    },
    globalFlags: "-R,--repo=PROJECT",
    variables: "GLAB_* GITLAB_* GL_HOST GLAB_PAGER={,cat}",
    subcommands: {
      api: {
        analyzer: analyzeApiRequest,
        flags:
          "-X,--method=TEXT -f,--raw-field=TEXT -F,--field=TEXT -H,--header=HEADER -i,--include --paginate --silent --output=WORD",
        raises: { write: "--input=FILE" },
        refuses: { "--hostname=WORD": "may send the token to another server" },
        operands: "{*://*}:unknown|WORD",
      },
      mr: { subcommands: MERGE_REQUESTS },
      issue: {
        subcommands: {
          "list|ls": { ...LIST, flags: `${ISSUE_FILTERS} -t,--issue-type=WORD -i,--iteration=WORD` },
          "view|show": { ...VIEW, name: "view", flags: THREAD },
          "create|update|note|close|reopen|subscribe|unsubscribe": "write",
          delete: "irreversible",
        },
      },
      incident: {
        subcommands: { list: { flags: ISSUE_FILTERS }, view: { ...VIEW, flags: THREAD }, "note|close|reopen": "write" },
      },
      "ci|pipeline|pipe": { name: "ci", subcommands: PIPELINES },
      repo: {
        subcommands: {
          "list|ls": {
            ...LIST,
            ...PROJECTS,
            flags: `${LISTING} ${GROUP} -a,--all --archived[=WORD] -G,--include-subgroups --member -m,--mine --starred
              -o,--order=WORD -s,--sort=WORD -u,--user=WORD`,
          },
          view: { ...VIEW, ...PROJECTS, flags: `${OUTPUT} -b,--branch=WORD`, operands: "PROJECT" },
          search: { ...PROJECTS, flags: `${LISTING} -s,--search=WORD` },
          contributors: { flags: `${LISTING} -o,--order=WORD -s,--sort=WORD` },
          "create|update|archive|clone|fork|mirror|transfer": "write",
          delete: "irreversible",
        },
      },
      release: {
        subcommands: {
          "list|ls": LIST,
          view: { ...VIEW, flags: OUTPUT },
          "create|download|upload": "write",
          delete: "irreversible",
        },
      },
      label: { subcommands: { "list|ls": { ...LIST, flags: `${LISTING} ${GROUP}` }, "create|edit|delete": "write" } },
      milestone: {
        subcommands: {
          list: { flags: `${LISTING} --group=WORD --project=WORD --search=WORD --state=WORD --title=WORD --show-id` },
          get: { flags: `${OUTPUT} --group=WORD --project=WORD`, operands: "WORD" },
          "create|edit|delete": "write",
        },
      },
      iteration: { subcommands: { list: { flags: `${LISTING} ${GROUP}` } } },
      schedule: { subcommands: { list: { flags: LISTING }, "create|update|run|delete": "write" } },
      runner: { subcommands: { list: { flags: `${LISTING} ${GROUP} -i,--instance` }, "update|delete": "write" } },
      "ssh-key|deploy-key": { subcommands: { list: { flags: `${LISTING} --show-id` }, "add|delete": "write" } },
      user: { subcommands: { events: { flags: `${LISTING} -a,--all` } } },
      token: {
        subcommands: {
          list: { flags: `${OUTPUT} ${GROUP} -a,--active -U,--user=WORD` },
          "create|rotate": { effect: "write", reveals: "credential", reason: "mints a token" },
          revoke: "write",
        },
      },
      variable: {
        subcommands: {
          list: { flags: `${LISTING} ${GROUP} -i,--instance`, reveals: "credential" },
          "get|export": PRINTS_SECRET,
          "set|update|delete": "write",
        },
      },
      auth: {
        subcommands: {
          status: {
            flags: "-a,--all --hostname=WORD&HOST -t,--show-token",
            when: { "-t": { effect: "unknown", reveals: "credential" } },
            reason: "prints the token",
          },
          "login|logout": "write",
        },
      },
      config: {
        network: false,
        subcommands: {
          get: {
            effect: "read",
            flags: "-g,--global --host=WORD",
            operands: "{host,git_protocol,api_protocol,api_host,editor,browser,user}",
            subcommands: { token: PRINTS_SECRET },
          },
          "set|edit": "write",
        },
      },
      alias: { network: false, subcommands: { list: {}, "set|delete": "write" } },
      version: {},
    },
  },
};
