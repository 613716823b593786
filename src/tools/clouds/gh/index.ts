// The GitHub CLI.
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { analyzeApiRequest } from "./api-request.js";
import { analyzeGh } from "./output.js";

const OUTPUT = "--json=WORD -q,--jq=TEXT -t,--template=TEXT";
const PAGE = `${OUTPUT} -L,--limit=WORD`;
const FILTERS = `${PAGE} -a,--assignee=WORD -A,--author=WORD --app=WORD -l,--label=WORD -s,--state=WORD -S,--search=TEXT`;
const SCOPE = "-e,--env=WORD -o,--org=WORD";
const PROJECT = "--format=WORD -q,--jq=TEXT -t,--template=TEXT --owner=WORD";
const SEARCH = `${PAGE} --owner=WORD --sort=WORD --order=WORD --visibility=WORD`;
const SEARCH_ISSUES = `${SEARCH} --app=WORD --archived[=WORD] --assignee=WORD --author=WORD --closed=WORD --commenter=WORD
  --comments=WORD --created=WORD --interactions=WORD --involves=WORD --label=WORD --language=WORD --locked --match=WORD
  --mentions=WORD --milestone=WORD --no-assignee --no-label --no-milestone --no-project --project=WORD --reactions=WORD
  --state=WORD --team-mentions=WORD --updated=WORD`;

const READER: ToolSchema = { analyzer: analyzeGh };
const BROWSABLE: ToolSchema = { ...READER, refuses: { "-w,--web": "starts a browser" } };
const LIST: ToolSchema = { ...BROWSABLE, name: "list" };
const VIEW: ToolSchema = { ...BROWSABLE, operands: "TEXT" };
const SEARCHER: ToolSchema = { ...BROWSABLE, operands: "TEXT..." };
const CREATE: ToolSchema = { name: "create", effect: "write" };
const KEYS: ToolSchema = { subcommands: { "list|ls": { name: "list" }, "add|delete": "write" } };
const PRINTS_TOKEN = { effect: "unknown", reveals: "credential" } as const;

const PULL_REQUESTS: ToolTable = {
  "list|ls": { ...LIST, flags: `${FILTERS} -B,--base=WORD -H,--head=WORD -d --draft[=WORD]` },
  view: { ...VIEW, flags: `${OUTPUT} -c,--comments` },
  status: { ...READER, flags: `${OUTPUT} -c,--conflict-status` },
  diff: { ...VIEW, flags: "--name-only --patch --color=WORD -e,--exclude=WORD", operands: "TEXT..." },
  checks: { ...VIEW, flags: `${OUTPUT} --required --watch --fail-fast -i,--interval=WORD` },
  "create|new": CREATE,
  "checkout|co": { name: "checkout", effect: "write" },
  "edit|close|reopen|comment|merge|ready|revert|review|lock|unlock|update-branch": "write",
};

const ISSUES: ToolTable = {
  "list|ls": { ...LIST, flags: `${FILTERS} -m,--milestone=WORD --mention=WORD --type=WORD` },
  view: { ...VIEW, flags: `${OUTPUT} -c,--comments` },
  status: { ...READER, flags: OUTPUT },
  develop: { effect: "write", flags: "-l,--list", when: { "-l": { effect: "read", operands: "WORD" } } },
  "create|new": CREATE,
  "edit|close|reopen|comment|lock|unlock|pin|unpin|transfer": "write",
  delete: "irreversible",
};

const RUNS: ToolTable = {
  "list|ls": {
    ...READER,
    name: "list",
    flags: `${PAGE} -a,--all -b,--branch=WORD -c,--commit=WORD -e,--event=WORD -s,--status=WORD -u,--user=WORD
      -w,--workflow=WORD --created=WORD`,
  },
  view: { ...VIEW, flags: `${OUTPUT} -v,--verbose --log --log-failed --exit-status -j,--job=WORD -a,--attempt=WORD` },
  watch: { operands: "TEXT", flags: "--compact --exit-status -i,--interval=WORD" },
  "cancel|delete|download|rerun": "write",
};

const REPOSITORIES: ToolTable = {
  "list|ls": {
    ...READER,
    name: "list",
    flags: `${PAGE} --source --fork --archived --no-archived --visibility=WORD -l,--language=WORD --topic=WORD`,
    operands: "TEXT",
  },
  view: { ...VIEW, flags: `${OUTPUT} -b,--branch=WORD`, operands: "REPOSITORY" },
  "read-dir|read-file": { ...READER, flags: `${OUTPUT} --ref=WORD`, operands: "TEXT" },
  "set-default": { effect: "write", flags: "-v,--view", when: { "-v": { effect: "read", operands: "" } } },
  autolink: {
    subcommands: {
      "list|ls": { ...LIST, flags: OUTPUT },
      view: { ...READER, flags: OUTPUT, operands: "TEXT" },
      "create|new": CREATE,
      delete: "write",
    },
  },
  "deploy-key": { subcommands: { "list|ls": { ...READER, name: "list", flags: OUTPUT }, "add|delete": "write" } },
  "gitignore|license": { subcommands: { "list|ls": { name: "list" }, view: { operands: "TEXT" } } },
  "create|new": CREATE,
  "edit|archive|unarchive|clone|fork|rename|sync": "write",
  delete: "irreversible",
};

const SEARCHES: ToolTable = {
  code: {
    ...SEARCHER,
    flags: `${PAGE} --owner=WORD --extension=WORD --filename=WORD --language=WORD --match=WORD --size=WORD`,
  },
  commits: {
    ...SEARCHER,
    flags: `${SEARCH} --author=WORD --author-date=WORD --author-email=WORD --author-name=WORD --committer=WORD
      --committer-date=WORD --committer-email=WORD --committer-name=WORD --hash=WORD --merge --parent=WORD --tree=WORD`,
  },
  issues: { ...SEARCHER, flags: `${SEARCH_ISSUES} --include-prs` },
  prs: {
    ...SEARCHER,
    flags: `${SEARCH_ISSUES} -B,--base=WORD -H,--head=WORD --checks=WORD --draft[=WORD] --merged[=WORD] --merged-at=WORD
      --review=WORD --review-requested=WORD --reviewed-by=WORD`,
  },
  repos: {
    ...SEARCHER,
    flags: `${SEARCH} --archived[=WORD] --created=WORD --followers=WORD --forks=WORD --good-first-issues=WORD
      --include-forks=WORD --language=WORD --license=WORD --match=WORD --number-topics=WORD --size=WORD --stars=WORD
      --topic=WORD --updated=WORD`,
  },
};

export const GH_TOOLS: ToolTable = {
  gh: {
    source: "gh --help, 2.102.0",
    destroys: {
      "a repository": "repo delete",
    },
    loads: "git",
    network: true,
    syntax: "permute",
    help: "--help -h",
    reaches: "forge",
    roles: { REPOSITORY: "{*/*/*,*:*}&WORD&ADDRESS | WORD" },
    globalFlags: "-R,--repo=REPOSITORY",
    variables: "GH_* GH_PAGER={,cat} GH_PROMPT_DISABLED={*} GH_NO_UPDATE_NOTIFIER={*}",
    subcommands: {
      api: {
        analyzer: analyzeApiRequest,
        flags: `-X,--method=TEXT -f,--raw-field=TEXT -F,--field=TEXT -H,--header=HEADER -q,--jq=TEXT -t,--template=TEXT
          -p,--preview=NAME -i,--include --paginate --slurp --silent --verbose --cache=WORD`,
        raises: { write: "--input=FILE" },
        refuses: { "--hostname=WORD": "may send the token to another server" },
        operands: "TEXT...",
      },
      pr: { subcommands: PULL_REQUESTS },
      issue: { subcommands: ISSUES },
      run: { subcommands: RUNS },
      repo: { subcommands: REPOSITORIES },
      search: { subcommands: SEARCHES },
      workflow: {
        subcommands: {
          "list|ls": { ...READER, name: "list", flags: `${PAGE} -a,--all` },
          view: { ...VIEW, flags: "-y,--yaml -r,--ref=WORD" },
          "run|enable|disable": "write",
        },
      },
      release: {
        subcommands: {
          "list|ls": {
            ...READER,
            name: "list",
            flags: `${PAGE} -O,--order=WORD --exclude-drafts --exclude-pre-releases`,
          },
          view: { ...VIEW, flags: OUTPUT },
          "create|new": CREATE,
          "edit|download|upload": "write",
          "delete|delete-asset": "irreversible",
        },
      },
      gist: {
        subcommands: {
          "list|ls": { name: "list", flags: "-L,--limit=WORD --public --secret --filter=WORD --include-content" },
          view: { ...VIEW, flags: "-r,--raw --files -f,--filename=WORD" },
          "create|new": CREATE,
          "edit|clone|rename": "write",
          delete: "irreversible",
        },
      },
      discussion: {
        subcommands: {
          "list|ls": {
            ...LIST,
            flags: `${PAGE} --after=WORD --answered[=WORD] -A,--author=WORD -c,--category=WORD -l,--label=WORD --order=WORD
              -S,--search=TEXT --sort=WORD -s,--state=WORD`,
          },
          view: { ...VIEW, flags: `${PAGE} --after=WORD -c,--comments --order=WORD` },
          "create|edit|comment": "write",
        },
      },
      label: {
        subcommands: {
          "list|ls": { ...LIST, flags: `${PAGE} -S,--search=WORD --sort=WORD --order=WORD` },
          "create|edit|delete|clone": "write",
        },
      },
      cache: {
        subcommands: {
          "list|ls": {
            ...READER,
            name: "list",
            flags: `${PAGE} -k,--key=WORD -r,--ref=WORD -S,--sort=WORD -O,--order=WORD`,
          },
          delete: "write",
        },
      },
      secret: {
        subcommands: {
          "list|ls": { ...READER, name: "list", flags: `${OUTPUT} ${SCOPE} -a,--app=WORD -u,--user` },
          "set|delete|remove": "write",
        },
      },
      variable: {
        subcommands: {
          "list|ls": { ...READER, name: "list", flags: `${OUTPUT} ${SCOPE}` },
          get: { ...READER, flags: `${OUTPUT} ${SCOPE}`, operands: "TEXT" },
          "set|delete|remove": "write",
        },
      },
      "ruleset|rs": {
        name: "ruleset",
        subcommands: {
          "list|ls": { ...LIST, flags: "-L,--limit=WORD -o,--org=WORD -p,--parents" },
          view: { ...VIEW, flags: "-o,--org=WORD -p,--parents" },
          check: { ...VIEW, flags: "--default" },
        },
      },
      project: {
        subcommands: {
          "list|ls": { ...LIST, flags: `${PROJECT} -L,--limit=WORD --closed` },
          view: { ...VIEW, flags: PROJECT },
          "field-list": { ...READER, flags: `${PROJECT} -L,--limit=WORD`, operands: "TEXT" },
          "item-list": { ...READER, flags: `${PROJECT} -L,--limit=WORD --query=TEXT --field=WORD`, operands: "TEXT" },
          "create|edit|close|copy|delete|link|unlink|mark-template|field-create|field-delete": "write",
          "item-add|item-archive|item-create|item-delete|item-edit": "write",
        },
      },
      org: { subcommands: { "list|ls": { name: "list", flags: "-L,--limit=WORD" } } },
      "codespace|cs": {
        name: "codespace",
        subcommands: {
          "list|ls": { ...LIST, flags: `${PAGE} -o,--org=WORD -u,--user=WORD` },
          view: { ...READER, flags: `${OUTPUT} -c,--codespace=WORD --repo-owner=WORD` },
          "create|edit|rebuild|stop|cp": "write",
          delete: "irreversible",
        },
      },
      "extension|extensions|ext": {
        name: "extension",
        subcommands: { "list|ls": { name: "list" }, "create|install|remove|upgrade": "write" },
      },
      "ssh-key|gpg-key": KEYS,
      status: { flags: "-e,--exclude=WORD -o,--org=WORD" },
      auth: {
        subcommands: {
          status: {
            ...READER,
            flags: "-a,--active -h,--hostname=WORD&HOST --json=WORD --jq=TEXT --template=TEXT -t,--show-token",
            when: { "-t": PRINTS_TOKEN },
            reason: "prints the token",
          },
          token: { ...PRINTS_TOKEN, reason: "prints the token" },
          "login|logout|refresh|switch|setup-git": "write",
        },
      },
      config: {
        network: false,
        subcommands: {
          "list|ls": { name: "list", flags: "-h,--host=WORD" },
          get: {
            flags: "-h,--host=WORD",
            operands: "{git_protocol,editor,prompt,pager,browser,http_unix_socket,user}",
            subcommands: { oauth_token: { ...PRINTS_TOKEN, reason: "prints the token" } },
            effect: "read",
          },
          "set|clear-cache": "write",
        },
      },
      alias: { network: false, subcommands: { "list|ls": { name: "list" }, "set|delete|import": "write" } },
      browse: {
        effect: "unknown",
        reason: "starts a browser",
        flags: "-n,--no-browser -b,--branch=WORD",
        when: { "-n": { effect: "read", operands: "WORD" } },
      },
      version: { network: false },
    },
  },
};
