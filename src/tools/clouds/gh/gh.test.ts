import { actions, examples } from "../../../../test/support/examples.js";

const QUIET = "load git ., network";
const REVEALS = `${QUIET}, reveal credential`;

examples("gh", {
  allow: `
    gh --version
    gh version
    gh pr merge --help
    gh config list
    gh alias list
    gh config get git_protocol`,
  network: `
    gh pr list -s all -L 5 --search -label:bug --json number -q '.[0]'
    gh -R a/b pr view 3 --comments
    gh pr diff 3 --name-only
    gh pr checks --watch
    gh pr status
    gh issue ls -l bug
    gh issue view 4 -R a/b
    gh run list -w ci.yml -b main
    gh run view 5 --log-failed
    gh run watch 5 --exit-status
    gh workflow list --all
    gh workflow view ci.yml --yaml
    gh repo view a/b --json name
    gh repo list a --source
    gh release view v1
    gh gist view abc --raw
    gh label list
    gh secret list --env prod
    gh variable get NAME
    gh project item-list 1 --owner a
    gh search code needle --language go
    gh status
    gh auth status
    GH_PAGER=cat gh pr list
    gh issue list --mention a
    gh issue develop --list 3
    gh repo set-default --view
    gh repo deploy-key list
    gh search prs --review-requested @me --draft=false
    gh ruleset check main
    gh cs list`,
  unknownArgument: `
    gh pr view 3 --web
    gh pr view -cw
    gh run view -w 5
    gh browse
    gh auth token
    gh auth status -t
    gh config get oauth_token -h github.com
    gh extension exec x
    gh some-alias
    gh issue diff 3
    gh secret view A
    gh api --hostname example.com user`,
  unresolvable: 'gh pr view "$number"',
  environment: `
    GH_HOST=example.com gh pr list
    GH_REPO=intranet/a/b gh pr list`,
  write: `
    gh pr create --fill
    gh pr checkout 3
    gh issue comment 4 -b hi
    gh run rerun 5
    gh workflow run ci.yml
    gh release download v1
    gh secret set A
    gh auth login
    gh alias set a b
    gh issue develop 3
    gh repo set-default a/b
    gh repo deploy-key add key.pub`,
  irreversible: "gh repo delete a/b",
});

examples("gh api", {
  network: `
    gh api 'repos/{owner}/{repo}/pulls' --paginate --jq length
    gh api -H 'Accept: application/vnd.github.raw' repos/a/b/readme
    gh api search/code -f q=x -F per_page=5 --method GET`,
  unknownArgument: "gh api user -H 'X-HTTP-Method-Override: DELETE'",
  write: `
    gh api -X PATCH user
    gh api repos/a/b/forks -F a=1
    gh api -X GET user -F a=@notes
    gh api -X GET user --input notes
    gh api -X GET user -X DELETE`,
});

examples("GraphQL", {
  network: `
    gh api graphql -f query='query { viewer { login } }'
    gh api -X POST -F n=3 -f query='query($n: Int) { a(first: $n) { ...F } }' graphql --paginate
    gh api graphql -f query='{ search(query: "a \\" mutation") { clientMutationId } } # mutation'
    gh api graphql -f query='{ a(b: """ mutation """) }'
    gh api graphql -F owner='{owner}' -F query='{ a }'`,
  unknownArgument: `
    gh api graphql -f query='subscription { a }'
    gh api graphql -f query='{ a(b: "open) }'
    gh api graphql -f query='{ a(b: """ \\""" """) }'
    gh api graphql -F query='{ a } {branch}'
    gh api graphql -f 'query[]={ a }'`,
  unresolvable: 'gh api graphql -f query="$q"',
  write: [
    "gh api graphql -f query='mutation { a }'",
    "gh api graphql -f query='query A { a } mutation B { b }' -f operationName=B",
    "gh api graphql -f query='{ a }' -f query='mutation{ a }'",
    "gh api graphql -f query='# a\nmutation { a }'",
    "gh api graphql -f query='query A { a(b: \"#\") } mutation B { b }'",
    "gh api graphql -F query=@q.graphql",
    "gh api graphql --input q.json",
    "gh api graphql -X DELETE -f query='{ a }'",
    "gh api repos/a/b/graphql -f query='{ a }'",
  ],
});

actions("what gh can read and print", {
  "gh pr view 3 --json id -q .environment": "load git ., network",
  "gh pr view 3 --json id -q env": "load git ., network, reveal environment",
  "gh api user --jq '$ENV.A'": "load git ., network, reveal environment",
  "gh api -X GET user -F a=@notes": "load git ., network, open notes, write ?",
  "gh auth status -t": "load git ., network, reveal credential, run",
  "gh auth token": "load git ., network, reveal credential, run",
  "gh config get -h github.com oauth_token": "load git ., reveal credential, run",
});

examples("short flags with an equals sign, help and addresses", {
  allow: "gh pr view -h",
  network: `
    gh api -X=GET user -F=a=1
    gh api graphql -f=query='{ a }'
    gh browse --no-browser README.md`,
  unknownArgument: `
    gh browse --no-browser=false
    gh browse -b -n`,
  write: `
    gh api -X GET user -F=a=@notes
    gh api -X=DELETE user
    gh api graphql -f=query='mutation { a }'`,
});

actions("other spellings of a file or of variables", {
  "gh api -X GET user -F=a=@notes": "load git ., network, open notes, write ?",
});

actions("credentials in an API response", {
  "gh api repos/a/b/secret-scanning/alerts": REVEALS,
  "gh api https://api.github.com/orgs/a/secret-scanning/alerts": REVEALS,
  "gh api 'repos/{owner}/{repo}/hooks'": REVEALS,
  "gh api repos/a/b/actions/runners/downloads": REVEALS,
  "gh api graphql -f query='{ repository { tempCloneToken } }'": REVEALS,
  "gh api repos/a/hooks": QUIET,
  "gh api repos/a/b/code-scanning/alerts": QUIET,
  "gh api repos/a/b/actions/runs/1": QUIET,
});
