import type { ToolTable } from "../../model/tool-schema.js";
import { GIT_CHANGES } from "./changes.js";
import { analyzeGitRemote, GIT_CONFIG } from "./config.js";
import { DIFF } from "./flags.js";
import { GIT_HISTORY, REF_HISTORY } from "./history.js";
import { GIT_PUSH } from "./push.js";
import { GIT_QUERIES } from "./queries.js";
import { GIT_REFS } from "./refs.js";
import { GIT_SEARCHES } from "./search.js";
import { analyzeGitWork } from "./work.js";

// Git splits at the first equals sign, so `pager.*=false` would also allow `pager.log=./x =false`.
const HARMLESS_SETTING = `{color.*,advice.*,column.*,core.quotepath=*,core.quotePath=*,core.abbrev=*,core.autocrlf=*,
  core.safecrlf=*,core.filemode=*,core.fileMode=*,core.whitespace=*,core.pager=,core.pager=cat,core.fsmonitor=,
  core.fsmonitor=false,core.untrackedCache=false,core.hooksPath=/dev/null,pager.log=false,pager.diff=false,pager.show=false,
  pager.branch=false,pager.tag=false,pager.blame=false,diff.algorithm=*,diff.context=*,diff.noprefix=*,diff.renames=*,
  diff.renamelimit=*,diff.renameLimit=*,diff.mnemonicprefix=*,diff.mnemonicPrefix=*,diff.colorMoved=*,log.date=*,
  log.decorate=*,log.mailmap=*,log.showsignature=false,log.showSignature=false,blame.date=*,grep.lineNumber=*,
  grep.patternType=*,status.short=*,status.branch=*,status.relativePaths=*,status.showUntrackedFiles=*,branch.sort=*,
  tag.sort=*,versionsort.suffix=*,gc.auto=0,maintenance.auto=false,credential.helper=,user.name=*,user.email=*}`;

export const GIT_TOOLS: ToolTable = {
  git: {
    source: "-h and the manuals of git 2.39",
    syntax: "permute",
    loads: "git",
    reaches: "forge",
    help: "-h --help",
    version: "-v --version --exec-path --html-path --man-path --info-path",
    roles: {
      // Other settings can name programs.
      SETTING: `${HARMLESS_SETTING}|TEXT:unknown`,
      // Any other scheme, and `name::address`, runs a remote helper.
      REMOTE: "{https://*,http://*,ssh://*,git://*,git@*}&ADDRESS|{*:*}:unknown|{*.*,*/*}&WORD&FILE|WORD",
    },
    flags: `-C=CHDIR -c=SETTING -P,--no-pager --no-optional-locks --no-replace-objects --no-lazy-fetch --no-advice
      --literal-pathspecs --git-dir=CONFIG --work-tree=PATH`,
    refuses: {
      "--config-env=TEXT": "changes a setting, which can name a program",
      "--exec-path[=WORD]": "chooses the programs that git runs",
      "-p,--paginate": "starts a pager",
    },
    variables: `GIT_* GIT_PAGER={,cat} GIT_OPTIONAL_LOCKS={0} GIT_TERMINAL_PROMPT={0} GIT_CONFIG_NOSYSTEM={1}
      GIT_NO_LAZY_FETCH={1} GIT_NO_REPLACE_OBJECTS={1}`,
    subcommands: {
      ...GIT_CHANGES,
      ...GIT_PUSH,
      ...GIT_HISTORY,
      ...GIT_SEARCHES,
      ...GIT_QUERIES,
      ...GIT_REFS,
      ...GIT_CONFIG,

      remote: {
        effect: "read",
        analyzer: analyzeGitRemote,
        flags: "-v,--verbose",
        subcommands: {
          "get-url": { analyzer: analyzeGitRemote, flags: "--push --all", operands: "TEXT" },
          show: { analyzer: analyzeGitRemote, network: true, flags: "-n", operands: "REMOTE..." },
          "remove|rm": { name: "remove", effect: "write" },
          "add|rename|set-url|set-head|set-branches|prune|update": "write",
        },
      },
      stash: {
        analyzer: analyzeGitWork,
        effect: "write",
        // After a flag, `list` would be a path to stash.
        raises: { write: "-u,--include-untracked -m,--message=TEXT" },
        subcommands: {
          list: REF_HISTORY,
          show: { ...REF_HISTORY, flags: `${DIFF} --include-untracked --only-untracked` },
          "push|save|pop|apply": { effect: "write", analyzer: analyzeGitWork },
          "branch|store": "write",
          // It takes --help for its message.
          create: { effect: "write", help: "" },
          "drop|clear": { effect: "irreversible", analyzer: analyzeGitWork },
        },
      },
      reflog: {
        ...REF_HISTORY,
        effect: "read",
        subcommands: { "show|list|exists": REF_HISTORY, write: "write", "expire|delete|drop": "irreversible" },
      },
      worktree: {
        subcommands: {
          list: { flags: "-z -v,--verbose --porcelain" },
          "add|lock|unlock|move|prune|repair": "write",
          remove: { effect: "write", analyzer: analyzeGitWork, raises: { irreversible: "-f,--force" } },
        },
      },
      notes: {
        effect: "read",
        flags: "--ref=WORD",
        subcommands: {
          "list|show": { operands: "WORD" },
          "get-ref": {},
          "add|append|copy|edit|merge|prune|remove": "write",
        },
      },
      submodule: {
        effect: "read",
        subcommands: {
          "status|summary": { flags: "--cached --recursive", operands: "WORD..." },
          "add|init|deinit|update|sync|set-url|set-branch": "write",
        },
      },
      bundle: {
        subcommands: {
          verify: { flags: "-q,--quiet", operands: "WORD&FILE" },
          "list-heads": { operands: "WORD&FILE WORD..." },
          "create|unbundle": "write",
        },
      },
      credential: {
        subcommands: {
          fill: {
            effect: "unknown",
            reveals: "credential",
            reason: "runs the credential helpers, and prints a password",
          },
          "approve|reject": "write",
        },
      },
      // Its subcommands parse their own arguments, so --help is not trusted there.
      bisect: { subcommands: { log: {}, "start|good|bad|skip|reset": { effect: "write", help: "" } } },
      "sparse-checkout": { subcommands: { list: {}, "add|init|set|disable|reapply": "write" } },
    },
  },
};
