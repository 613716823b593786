import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { makeProject } from "./project.js";

const policy = { ...makeProject({}).load(), allowNetwork: true };
const lines = (list: string) => list.trim().split(/\n\s*/);
const rulesOf = (command: string) => classify(command, policy).reasons.map(({ rule }) => rule);

const READERS = lines(`
  aws s3 cp s3://a/b/NAME -
  aws s3 cp --quiet s3://a/NAME - --profile b
  aws codecommit get-file --repository-name a --file-path b/NAME
  gsutil cat gs://a/b.txt gs://a/NAME
  gsutil cat 'gs://a/NAME#1700000000'
  gcloud storage cat gs://a/NAME
  gcloud beta storage cat -r 0-99 gs://a/NAME
  gh repo read-file NAME --ref main
  gh gist view abc -f NAME
  gh search code KEY --filename NAME
  gh api repos/a/b/contents/NAME
  gh api '/repos/{owner}/{repo}/contents/c/NAME?ref=main' --jq .content
  gh api repositories/1/contents/c%2FNAME
  gh api graphql -f query='{ repository { object(expression: "HEAD:NAME") { ... on Blob { text } } } }'
  gh api graphql -f e=HEAD:NAME -f query='query($e: String) { repository { object(expression: $e) { ... on Blob { text } } } }'
  glab api 'projects/a%2Fb/repository/files/c%2FNAME/raw?ref=main'
  glab api projects/1/repository/files/NAME
  glab api projects/1/jobs/2/artifacts/c/NAME
  glab api projects/1/snippets/2/files/main/NAME/raw
  glab api graphql -f query='{ project { repository { blobs(paths: ["NAME"]) { nodes { rawBlob } } } } }'`);

// These are refused for other reasons, but a secret must also stop them where a change does not.
const REFUSED = lines(`
  aws s3 cp s3://a/NAME /dev/stdout
  aws s3 cp --sse-c AES256 s3://a/NAME -
  aws s3api get-object --bucket a --key NAME /dev/stdout
  gh gist view abc -f=NAME
  gsutil cp gs://a/NAME -
  gcloud storage cp gs://a/NAME -
  az storage blob download --account-name a -c b -n NAME
  az storage blob download -c b --name=NAME --file /dev/stdout
  az storage blob download --blob-url 'https://a.example/b/NAME?sig=c'
  az storage fs file download -f a -p NAME -d /dev/stdout`);

test.each([...READERS, ...REFUSED])("%s is judged by the name of the file", (command) => {
  for (const name of [".env", "terraform.tfstate"])
    expect(rulesOf(command.replace("NAME", name))).toContain("secret-file");
  expect(rulesOf(command.replace("NAME", ".env.example"))).not.toContain("secret-file");
});

test.each(READERS)("%s passes with a plain name", (command) => {
  expect(classify(command.replace("NAME", "notes.txt"), policy).reasons).toEqual([]);
});

test.each(
  lines(`
  gh api repos/a/b/contents/%2Eenv
  gh api repos/a/b/pulls/../contents/.env
  gh api https://raw.githubusercontent.com/a/b/main/.env`),
)("%s names a secret file in another spelling", (command) => expect(rulesOf(command)).toContain("secret-file"));

test.each(
  lines(`
  aws s3 ls s3://a/.env
  aws s3api head-object --bucket a --key .env
  aws s3 cp s3://a/.env saved
  aws s3 cp - s3://a/.env
  gsutil stat gs://a/.env
  gsutil cp gs://a/.env saved
  gcloud storage ls gs://a/.env
  az storage blob download -c b -n .env -f saved
  gh api 'repos/a/b/commits?path=.env'`),
)("%s does not print the file", (command) => expect(rulesOf(command)).not.toContain("secret-file"));

test.each(["gsutil cat 'gs://a/*'", "gcloud storage cat 'gs://a/.en?'"])("%s could print any file", (command) => {
  expect(classify(command, policy)).toMatchObject({ decision: "ask", reasons: [{ code: "unresolvable" }] });
});
