import { actions, examples } from "../../../test/support/examples.js";

const QUIET = "load git ., network";
const REVEALS = `${QUIET}, reveal credential`;

examples("GraphQL", {
  network: "glab api graphql -f query='{ currentUser { name } }'",
});

examples("glab", {
  allow: "glab config get host",
  network: `
    glab mr list --reviewer=@me -R a/b
    glab mr view 3 -c
    glab mr diff 3
    glab issue list --label bug
    glab ci status
    glab ci trace 12
    glab repo view a/b
    glab api projects/:id/pipelines --paginate`,
  unknownArgument: `
    glab mr view 3 --web
    glab mr list -R https://example.com/a/b
    glab api https://example.com/api/v4/user
    glab ci view
    glab auth status -t
    glab variable get A
    glab config get token`,
  unsupported: "echo | glab ci status",
  write: `
    glab mr merge 3
    glab ci retry 12
    glab api projects -f name=a`,
  irreversible: "glab repo delete a/b",
});

actions("what glab can read and print", {
  "glab variable list": "load git ., network, reveal credential",
  "glab api projects/1/variables": "load git ., network, reveal credential",
  "glab ci lint": "load git ., network, open .gitlab-ci.yml",
});

examples("short flags with an equals sign, help and addresses", {
  network: `
    glab mr view https://gitlab.com/a/b/-/merge_requests/1
    glab repo view gitlab.com/a/b`,
  unknownArgument: `
    glab mr view https://example.com/a/b/-/merge_requests/1
    glab mr diff https://gitlab.com.example.com/a/b/-/merge_requests/1
    glab repo view example.com/a/b`,
  write: "glab api -X GET user -iF=a=@notes",
});

actions("other spellings of a file or of variables", {
  "glab api projects/1/%76ariables": "load git ., network, reveal credential",
  "glab api projects/a%2Fb/issues": "load git ., network",
  "glab api graphql -f query='{ ciVariables { nodes { value } } }'": "load git ., network, reveal credential",
});

actions("credentials in an API response", {
  "glab api projects/1": REVEALS,
  "glab api projects/:id": REVEALS,
  "glab api '/projects/a%2Fb/?statistics=true'": REVEALS,
  "glab api projects/1/issues/..": REVEALS,
  "glab api 'projects?owned=true'": REVEALS,
  "glab api groups/1": REVEALS,
  "glab api groups/1/projects.json": REVEALS,
  "glab api users/1/starred_projects": REVEALS,
  "glab api projects/1/hooks": REVEALS,
  "glab api projects/1/integrations/slack": REVEALS,
  "glab api projects/1/pipelines/2/variables": REVEALS,
  "glab api projects/1/pipeline_schedules/2": REVEALS,
  "glab api projects/1/terraform/state/a": REVEALS,
  "glab api admin/ci/variables": REVEALS,
  "glab api application/settings": REVEALS,
  "glab api graphql -f query='{ project { alertManagementHttpIntegrations { nodes { token } } } }'": REVEALS,
  "glab repo view -F json": REVEALS,
  "glab repo list --output=json": REVEALS,
  "glab repo search -s a -F json": REVEALS,
  "glab repo view": QUIET,
  "glab repo list -F text": QUIET,
  "glab mr list -F json": QUIET,
  "glab api projects/1/merge_requests/2": QUIET,
  "glab api 'projects/1/issues?search=variables'": QUIET,
  "glab api projects/1/pipeline_schedules": QUIET,
  "glab api groups/1/issues": QUIET,
  "glab api user": QUIET,
});
