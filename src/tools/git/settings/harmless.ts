// The settings of a repository that cannot make a read-only command run a program, or open and quote another file.

import type { ToolSchema } from "../../../model/tool-schema.js";
import { ANY, type Harmless, NEVER, WORD } from "../../../node/project-settings/loader.js";
import { GIT_TOOLS } from "../index.js";

/** An address that git reaches by HTTP, SSH or its own protocol. */
export const NETWORK_URL = /^(?:(?:https?|ssh|git|git\+ssh):\/\/[\w[]|\w[\w.@-]*:(?!:|\/\/))/;

// `name::address` and any other scheme run a remote helper.
const REMOTE = new RegExp(`${NETWORK_URL.source}|^(?:file:///|\\.{0,2}/|(?!-)[^:]*$)`);

const SUBCOMMANDS = Object.keys((GIT_TOOLS.git as ToolSchema).subcommands ?? {}).flatMap((names) => names.split("|"));

/** What git and the programs around it ordinarily write to a repository's configuration. */
export const HARMLESS_GIT_SETTINGS: Harmless = {
  // What these lead to is checked on the disk.
  "include.path includeIf.*.path core.hooksPath core.worktree": /^(?:~\/|[^~%:]|$)/,
  "blame.ignoreRevsFile": /^\.git-blame-ignore-revs$/,

  "remote.*.url remote.*.pushurl remote.pushDefault branch.*.remote branch.*.pushRemote submodule.*.url lfs.url":
    REMOTE,
  [`core.repositoryFormatVersion core.fileMode core.bare core.logAllRefUpdates core.ignoreCase core.precomposeUnicode
    core.symlinks core.autocrlf core.eol core.safecrlf core.longpaths core.quotePath core.sparseCheckout
    core.sparseCheckoutCone core.untrackedCache core.preloadIndex core.fscache core.commitGraph core.multiPackIndex
    core.sharedRepository core.compression core.abbrev core.trustctime core.checkStat core.protectNTFS core.protectHFS
    core.hideDotFiles core.splitIndex extensions.worktreeConfig extensions.objectFormat extensions.refStorage
    extensions.relativeWorktrees extensions.partialClone extensions.preciousObjects remote.*.promisor remote.*.mirror
    remote.*.prune remote.*.pruneTags remote.*.skipDefaultUpdate remote.*.skipFetchAll remote.*.followRemoteHEAD
    submodule.*.update submodule.*.ignore submodule.*.shallow submodule.*.fetchRecurseSubmodules submodule.recurse
    submodule.fetchJobs fetch.prune fetch.pruneTags fetch.parallel fetch.recurseSubmodules fetch.writeCommitGraph
    fetch.showForcedUpdates diff.algorithm diff.renames diff.renameLimit diff.colorMoved diff.mnemonicPrefix
    diff.noprefix diff.context diff.indentHeuristic diff.ignoreSubmodules diff.tool merge.ff merge.conflictStyle
    merge.tool merge.log merge.renameLimit merge.autoStash status.showUntrackedFiles status.short status.branch
    status.aheadBehind log.date log.decorate log.follow log.abbrevCommit grep.lineNumber gpg.format gc.auto
    gc.autoDetach gc.writeCommitGraph maintenance.auto maintenance.strategy maintenance.*.enabled maintenance.*.schedule
    index.* feature.* pack.* protocol.version http.postBuffer http.version http.lowSpeed* credential.useHttpPath
    credential.*.useHttpPath credential.*.provider lfs.repositoryFormatVersion lfs.locksVerify lfs.*.locksVerify lfs.*.access
    lfs.concurrentTransfers filter.*.required worktree.* remote.*.github-pr-remote
    submodule.alternateLocation submodule.alternateErrorStrategy`]: WORD,
  [`remote.*.fetch remote.*.push remote.*.tagOpt remote.*.partialCloneFilter remote.*.gh-resolved remote.*.glab-resolved*
    branch.* submodule.active submodule.*.active submodule.*.branch user.* author.* committer.* commit.* tag.* pull.*
    push.* rebase.* rerere.* init.* checkout.* color.* advice.* column.* i18n.* receive.* sendemail.* format.signOff
    core.whitespace core.commentChar core.excludesFile log.excludeDecoration diff.*.xfuncname merge.*.name
    gpg.ssh.allowedSignersFile credential.username credential.*.username http.*.extraHeader lfs.fetchInclude
    lfs.fetchExclude gui.* gitflow.* git-town.* git-town-branch.* github.* gitlab.* gitlens.* vscode.* husky.*
    lefthook.* hooks.* secrets.* gitbutler.* gk.* sourcetree.* safe.directory gc.pruneExpire`]: ANY,
  "http.sslVerify http.*.sslVerify": /^(?:true|yes|on|1)$/i,

  // Only these programs, which are the user's own.
  "core.fsmonitor": /^(?:true|false)?$/,
  "gpg.program": /^gpg2?$/,
  "merge.*.driver": /^true$/,
  "diff.submodule": /^(?:short|log)$/,
  "log.showSignature": /^false$/,
  "core.pager pager.*": /^(?:cat|less(?: -[FRSX]+)*|true|false)?$/,
  "core.editor": /^(?:n?vim?|nano|emacs|true|(?:code|cursor|subl|zed) (?:-w|--wait))$/,
  "core.sshCommand": /^ssh(?: -i [\w~./@-]+| -o IdentitiesOnly=yes| -F \/dev\/null)*$/,
  "credential.helper credential.*.helper":
    /^(?:store|cache|osxkeychain|libsecret|manager|manager-core|!(?:\/usr\/bin\/|\/opt\/homebrew\/bin\/)?(?:gh|glab) auth git-credential)?$/,
  "filter.lfs.clean filter.lfs.smudge filter.lfs.process":
    /^git-lfs (?:clean|smudge|filter-process)(?: --skip)?(?: -- %f)?$/,
  "filter.git-crypt.clean filter.git-crypt.smudge diff.git-crypt.textconv": /^"?git-crypt"? (?:clean|smudge|diff)$/,

  // An alias counts where this git lacks the command.
  [SUBCOMMANDS.map((name) => `alias.${name} alias.${name}.*`).join(" ")]: NEVER,
  "alias.*": ANY,
};
