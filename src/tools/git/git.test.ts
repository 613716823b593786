import { actions, examples } from "../../../test/support/examples.js";

examples("git's global flags and variables", {
  allow: `
    git --version
    git version
    git --help
    git help -a
    git commit --help
    git stash drop -h
    git --no-pager -C lib -C .. --no-optional-locks status
    git --git-dir=other/.git log -1
    GIT_PAGER=cat GIT_OPTIONAL_LOCKS=0 GIT_TERMINAL_PROMPT=0 git log`,
  dynamic: `git -C "$dir" status`,
  unknownArgument: `
    git co main
    git -c core.pager=./x log
    git --config-env=core.pager=X log
    git --exec-path=. status
    git help --web log`,
  unresolvable: `
    git -C $dir status
    git "$subcommand"`,
  environment: `
    GIT_EXTERNAL_DIFF=x git diff
    GIT_TRACE=1 git status`,
  write: `
    git -C log commit
    git bisect reset --help`,
});

examples("git's history and diffs", {
  allow: `
    git log --oneline --graph --decorate --all -20
    git log -n5 --since '2 days ago' --author=sam --format='%h %s' main..topic -- lib
    git log -p -S needle --follow -- a.ts
    git log --grep=--force -L 1,5:a.ts
    git log -- --output=x
    git show --stat HEAD~2:a.ts
    git whatchanged -1
    git diff --cached -U0 -w --diff-filter=AM
    git diff --no-index a b
    git diff-files --quiet
    git diff-index --name-only HEAD
    git diff-tree --no-commit-id -r HEAD
    git range-diff a...b
    git rev-list --left-right --count a...b
    git shortlog -sne --no-merges
    git format-patch -1 --stdout
    git blame -w -L 3,9 HEAD -- a.ts
    git annotate a.ts
    git grep -nIi -e -O -- '*.ts'
    git reflog -5 --date=iso
    git reflog show topic`,
  dynamic: `
    git log -- "$f"
    git diff -- src/*.ts
    git blame -- "$f"`,
  unresolvable: `
    git log "$revision"
    git diff *`,
  unknownArgument: `
    git show --ext-diff
    git diff -Oorder
    git log -S -q --grep --output=x
    git log -L -- -p
    git blame -- a.ts --output=x
    git stash list -- --output=x
    git stash show -- --output=x
    git reflog show -- --output=x
    git grep -nOvim x
    git grep --textconv x`,
  write: `
    git log --output x
    git diff --outp=x
    git rev-list --output=/dev/null HEAD
    git shortlog -n --output=x
    git format-patch -1
    git format-patch --stdout --output=x -1
    git reflog write a b c d`,
  irreversible: "git reflog expire --all",
});

examples("git's other readers", {
  allow: `
    git status -sb -uno --porcelain=v2
    git rev-parse --abbrev-ref @{u}
    git ls-files -co --exclude-standard
    git ls-tree -rl HEAD
    git for-each-ref --sort=-committerdate --count 3 refs/tags
    git show-ref --verify -q refs/heads/main
    git show-branch -a
    git describe --tags --abbrev=0
    git name-rev --name-only HEAD
    git merge-base --is-ancestor a b
    git check-ignore -v dist
    git check-attr -a a.ts
    git cherry -v main
    git count-objects -vH
    git var GIT_AUTHOR_IDENT
    git verify-commit HEAD
    git verify-tag v1
    git cat-file -p HEAD
    git hash-object a.ts
    git fsck --unreachable`,
  dynamic: `
    git rev-parse "$revision"
    git ls-files *.ts`,
  network: `
    git ls-remote --heads origin 'release/*'
    git ls-remote https://example.com/a.git
    git ls-remote git@example.com:a.git
    git remote show origin`,
  unknownArgument: `
    git cat-file --filters HEAD:a
    git ls-remote --upload-pack=./x .
    git ls-remote ext::x
    git ls-remote helper://x
    git remote show origin helper::x`,
  write: `
    git hash-object -w a.ts
    git fsck --lost-found`,
});

examples("git's listings, and the forms of the same subcommands that write", {
  allow: `
    git branch
    git branch -ra --sort -committerdate
    git branch --list 'fix/*'
    git branch --merged
    git branch --no-merged main 'fix/*'
    git tag -n3 'v2*'
    git tag --points-at HEAD
    git symbolic-ref --short HEAD
    git config --global core.editor
    git config --list --show-origin
    git config --get-regexp alias
    git config get --all remote.origin.url
    git config list
    git remote -v
    git remote get-url origin
    git stash list --oneline
    git stash show -p stash@{1}
    git worktree list --porcelain
    git notes
    git notes --ref review show HEAD
    git submodule
    git submodule status --recursive
    git bisect log
    git sparse-checkout list`,
  unknownArgument: `
    git branch --list --no-list new
    git branch --edit-description
    git submodule foreach ls
    git bisect run ls`,
  unresolvable: 'git config "$key"',
  write: `
    git branch new
    git branch --format --list new
    git branch --list -d old
    git branch --unset-upstream
    git tag v2
    git tag --sort=refname v2
    git tag -d v1
    git symbolic-ref HEAD refs/heads/x
    git symbolic-ref -d HEAD
    git config a.b c
    git config a.b --get
    git config --unset a.b
    git config --rename-section get x
    git config edit
    git remote add up x
    git stash
    git stash -u list
    git stash -m list
    git stash pop
    git worktree prune
    git notes add -m x
    git submodule update
    git bisect start
    git sparse-checkout set lib`,
  irreversible: `
    git branch -D old
    git stash drop
    git stash clear
    git worktree remove -f x`,
});

examples("git's changes", {
  allow: `
    git add -n .
    git clean -fdn
    git apply --check a.patch`,
  write: `
    git add -A
    git commit -m --help
    git push -u origin topic
    git push --dry-run
    git reset HEAD~1
    git clean -e -n
    git checkout -b topic
    git switch main
    git restore --staged a
    git rebase main
    git merge topic
    git apply a.patch
    git apply --stat --apply a.patch
    git fetch`,
  irreversible: `
    git reset --hard
    git push -uf origin topic
    git push origin +topic
    git push origin :topic
    git push --delete origin topic
    git clean -fd
    git checkout -- .
    git switch --discard-changes main
    git restore a
    git restore -SW a
    git filter-branch`,
});

examples("git's settings on the command line", {
  allow: `
    git -c color.ui=never -c core.quotepath=false status
    git -c core.pager=cat -c pager.log=false log
    git -c diff.renames=copies diff`,
  unknownArgument: `
    git -c color.ui=never -c core.fsmonitor=./x status
    git -c 'core.pager=cat;./x' log
    git -c 'pager.log=./x =false' log
    git -c safe.directory=x status
    git -c diff.external=./x diff
    git -c log.diffMerges=remerge show -m
    git -c include.path=/a log
    git -c "core.pager=$x" log`,
  write: "git -c user.name=x commit",
});

examples("further queries of git", {
  allow: `
    git log --author-date-order --decorate-refs=refs/tags --diff-merges=first-parent
    git show --output-indicator-new=+ HEAD
    git blame --contents a.ts --color-lines b.ts
    git shortlog -sn --max-count=9
    git merge-tree base ours theirs
    git bundle verify a.bundle
    git bundle list-heads a.bundle
    git verify-pack -s a.idx
    git check-ref-format --branch topic
    git patch-id --stable
    git notes get-ref
    git apply --check --whitespace=nowarn a.patch`,
  unknownArgument: `
    git show --diff-merges=remerge
    git show --diff-merges r
    git log --remerge-diff
    git merge-tree ours theirs
    git tag -n-1 name
    git -p log
    git credential fill`,
  write: `
    git merge-tree --write-tree a b c
    git bundle create a.bundle HEAD
    git apply --check --build-fake-ancestor=index a.patch
    git fetch --dry-run
    git stash create --help
    git credential approve`,
});

/** Every git command also loads its repository's settings. */
const inRepository = (table: Record<string, string>) =>
  Object.fromEntries(Object.entries(table).map(([command, does]) => [command, `load git ., ${does}`]));

actions(
  "what git reads",
  inRepository({
    "git show HEAD~2": "walk .",
    "git show HEAD:.env": "open .env, walk .",
    "git show --stat :0:.env": "open .env",
    "git show 'HEAD@{10:00}:.env'": "open 00}:.env, open .env, walk .",
    'git show "HEAD:$(cat a)"': "open ?, open a",
    "git cat-file -p HEAD:.env": "open .env",
    "git cat-file -e HEAD:.env": "list .env",
    "git cat-file --batch": "open ?",
    "git log main -- .env": "list .env",
    "git log -p main -- .env": "open .env, walk .",
    "git log -S guess -- .env": "open .env",
    "git log --grep=.env main..HEAD": "",
    "git log -L 1,5:.env": "open .env",
    "git diff .env": "open .env, walk .",
    "git diff --stat .env": "list .env",
    "git diff -- ':(top,icase).ENV' ':/a' ':!b'": "open .env, open a, walk .",
    "git diff HEAD -- /project/src": "open /project/src, walk .",
    "git diff $(git merge-base HEAD main)": "walk .",
    "git diff --no-index --stat a b": "walk a, walk b",
    "git diff /dev/null .env": "walk /dev/null, walk .env",
    "git diff .env -- b": "open .env, open b, walk .",
    "git diff <(echo) config": "walk config",
    "git diff -- ../a b": "walk ../a, walk b",
    "git --git-dir=none diff a b": "load git none, walk a, walk b",
    "git --work-tree=../other diff": "list ../other, walk ../other, walk .",
    "git blame -L 1,5 HEAD -- .env": "open .env",
    "git blame --contents .env --ignore-revs-file revs a": "open .env, open revs, open a",
    "git status .env": "list .env",
    "git status -v .env": "open .env, walk .",
    "git add -n -A": "walk .",
    "git ls-remote ../a.bundle": "open ../a.bundle, network",
    "git check-ignore .env": "list .env",
    "git hash-object .env": "open .env",
    "git config -f settings --list": "open settings",
  }),
);

actions(
  "what git reveals",
  inRepository({
    "git remote": "",
    "git var GIT_EDITOR": "",
    "git remote -v": "reveal credential",
    "git remote get-url origin": "reveal credential",
    "git config user.email": "reveal credential",
    "git config --list": "reveal credential",
    "git config list": "reveal credential",
    "git var -l": "reveal credential",
    "git config github.token": "reveal credential",
    "git config get sendemail.smtpPass": "reveal credential",
    "git config http.https://example.com/.extraheader": "reveal credential",
    "git config --get-regexp 'user.x|token'": "reveal credential",
    "git config get --regexp --all .": "reveal credential",
    "git config --get-urlmatch http https://example.com": "reveal credential",
    "git credential fill": "reveal credential, run",
  }),
);

examples("trying a removal, and checking a tag", {
  allow: "git rm -rn --cached build; git tag -v v1",
  write: "git rm a\ngit rm -- -n a\ngit tag -v -d v1",
  unknownArgument: "git rm -n --no-dry-run a",
});

examples(
  "extraSafe does not allow an unlisted flag of a subcommand that can change things",
  {
    allow: "git status --frobnicate",
    unknownArgument: `
      git branch --list --frobnicate a
      git clean -n --no-quiet
      git tag -n-1 v1
      git branch --list --no-list a
      git clean -n --no-dry -f
      git apply --check --no-check a.patch
      git config --get --no-get a.b c`,
  },
  { extraSafe: [/^git /] },
);

examples(
  "allowCommand allows such a flag",
  {
    allow: `
      git branch --list --frobnicate a
      git clean -n --no-quiet`,
  },
  { allowCommand: () => true },
);

examples("the page that git hands to man", {
  allow: "git help cherry-pick",
  unknownArgument: "git help gitx/../page.1",
});
