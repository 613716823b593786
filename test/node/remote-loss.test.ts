import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { makeProject } from "./project.js";

const lines = (list) =>
  list
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
const lossOf = (command, policy) => classify(command, policy).reasons.find(({ code }) => code === "loss")?.rule;

function stops(name, policy, rule, stopped, left) {
  describe(name, () => {
    test.each(lines(stopped))("stops %s", (command) => expect(lossOf(command, policy)).toBe(rule));
    test.each(lines(left))("leaves %s", (command) => expect(lossOf(command, policy)).toBeUndefined());
  });
}

function repository(branch, files = {}, settings = []) {
  const project = makeProject({ files: "a.txt", tracked: [] });
  project.git("symbolic-ref", "HEAD", `refs/heads/${branch}`);
  for (const [name, text] of Object.entries(files)) project.write(`.git/${name}`, text);
  for (const setting of settings) project.git("config", ...setting.split("="));
  return project.load();
}

stops(
  "on main",
  repository("main"),
  "loss-default-branch",
  `git push -f
  git push -fu origin HEAD
  git push origin --force-with-lease
  git push --force-with-lease=main:abc origin main
  git push origin +main
  git push -f origin fix:refs/heads/master
  git push origin :main
  git push origin --delete main
  git push --mirror
  git push --all -f origin
  git push origin '+refs/heads/*:refs/heads/*'
  git push -f origin "$(git branch --show-current)"
  git checkout a.txt && git push -f
  git checkout fix -- a.txt && git push -f
  sudo bash -c 'git push -f'
  ssh build git push -f origin main`,
  `git push
  git push --all
  git push origin main +fix
  git push -f origin main:fix
  git push -f origin fix/main
  git push -fn origin main
  git push -f --dry-run
  git push -f --tags
  git push -f origin tag main
  git push --force-with-lease=fix origin main fix
  git push -d origin fix
  git push -f origin "$branch"
  git switch -c fix && git push -f
  git checkout fix && git push -f origin HEAD
  cd "$somewhere" && git push -f
  echo git push -f origin main`,
);

stops(
  "on another branch, with a default of its own",
  repository("fix", { "refs/remotes/origin/HEAD": "ref: refs/remotes/origin/trunk\r\n" }, [
    "branch.fix.merge=refs/heads/trunk",
  ]),
  "loss-default-branch",
  `git push -f origin HEAD:trunk
  git switch trunk && git push -f
  git branch -M trunk; git push -f
  git push -f other main`,
  `git push -f
  git push -f origin HEAD
  git push -f origin main
  git push -f '' ''`,
);

stops(
  "on a branch that is pushed to its upstream",
  repository("fix", {}, ["branch.fix.merge=refs/heads/main", "push.default=upstream"]),
  "loss-default-branch",
  "git push -f",
  "git push -f origin HEAD:fix",
);

stops(
  "remote data",
  makeProject().load(),
  "loss-remote-data",
  `terraform -chdir=infra destroy -auto-approve
  tofu apply -var a=b -destroy
  pulumi -C infra destroy --yes
  npx cdk destroy --all
  pnpm cdk destroy
  terragrunt run-all destroy
  psql -h db -c 'DROP DATABASE shop'
  psql -c "drop database $name"
  psql -c 'select 1; /* old */ drop schema "a;b" cascade'
  psql shop <<'SQL'⏎\\set ON_ERROR_STOP on⏎-- it's old⏎truncate orders;⏎SQL
  echo 'drop table a;' | mysql shop
  mysql -uroot -e 'drop table if exists a'
  mysqladmin -f drop shop
  docker exec -it -e PGPASSWORD=x db psql -U app -c 'drop table a'
  docker compose exec -T db psql <<SQL⏎drop table a;⏎SQL
  kubectl exec db -- redis-cli FLUSHALL
  dropdb -h db shop
  redis-cli -n 2 flushdb async
  kubectl --context prod delete ns shop
  kubectl delete --grace-period 0 pod,pvc --all
  kubectl delete pod/a PersistentVolumeClaim/b
  kubectl delete crd a.example.com --dry-run=none
  aws --profile prod s3 rb s3://shop
  aws s3 rm "s3://$bucket" --recursive
  aws rds delete-db-instance --db-instance-identifier shop
  aws cloudformation delete-stack --stack-name shop
  gsutil -m rm -R gs://shop
  gcloud beta sql instances delete shop
  gcloud projects delete shop
  bq rm -r shop
  az group delete -n shop --yes
  az storage blob delete-batch -s shop
  gh repo delete me/shop --yes
  glab repo delete shop
  cat names | xargs -n1 kubectl delete namespace`,
  `terraform plan -destroy
  terraform apply -destroy=false
  terraform destroy -help
  pulumi destroy --preview-only
  pulumi config set mode destroy
  cdk destroy -h
  yarn remove sst
  psql -c "select 'a; drop table a'"
  psql -c 'select 1 -- ; drop table a'
  psql -c 'create function f() returns void as $$ select 1; drop table a; $$ language sql'
  psql -c 'create temp table t (a int); drop table t'
  psql -c 'drop index a'
  psql -c "'"
  mysql -e 'select truncate(1.5, 0)'
  dropdb --help
  redis-cli get flushall
  kubectl delete pod ns
  kubectl delete -n ns deployment web
  kubectl delete ns shop --dry-run=server
  kubectl delete
  helm uninstall shop
  aws s3 rm s3://shop/a.txt
  aws s3 rm s3://shop --recursive --dryrun
  aws s3 rb help
  aws s3api delete-bucket-policy --bucket shop
  gsutil rm gs://shop/a.txt
  gcloud run services delete web
  az ad group delete -g a
  gh release delete v1
  git commit -m 'terraform destroy'`,
);

test("a tool's schema can name further commands, and keeps the built-in ones", () => {
  const extraTools = {
    shipit: { effect: "unknown", destroys: { "a site": "site wipe" } },
    gh: { destroys: { "a repository": "repo archive" } },
  };
  const policy = makeProject().load({ extraTools });
  for (const command of ["shipit site wipe", "gh repo archive", "gh repo delete"])
    expect(lossOf(command, policy), command).toBe("loss-remote-data");
  expect(lossOf("shipit site list", policy)).toBeUndefined();
});

test("preventLoss: false switches both off", () => {
  expect(
    lossOf("terraform destroy; git push -f origin main", makeProject().load({ preventLoss: false })),
  ).toBeUndefined();
});
