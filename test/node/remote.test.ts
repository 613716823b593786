import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { makeProject, outcome, outcomes } from "./project.js";

const allow = ["ssh", "docker exec", "docker compose exec", "podman exec", "kubectl exec", "npm test"];
const project = makeProject({ user: { allow, deny: ["uptime -p"], writablePaths: ["/tmp"] } });

outcomes("commands behind an allowed connection", project.load(), {
  allow: `
    docker exec web ls /app
    docker exec -i -u app -w /app web cat package.json
    docker exec web echo '; rm -rf /data'
    docker exec web printenv PATH
    docker exec web npm test
    docker exec web cat /proc/1/status /root/notes
    docker exec web ls /proc/1/cwd
    docker compose exec -T api ls
    podman exec web ls
    kubectl exec web-0 -n shop -c app -- tail -n 5 /var/log/app.log
    ssh web1 'tail -20 /var/log/app.log'
    ssh -p 2222 -o BatchMode=yes dev@web1 "df -h; uptime" | head
    ssh web1 'grep -c ERROR /var/log/app.log'
    ssh web1 "grep 'a b' /var/log/app.log"
    ssh web1 'grep "a\\|b" /var/log/app.log'
    docker exec web grep 'a\\|b' /var/log/app.log
    ssh web1 'ls ~/app /var/log/*.log'
    ssh web1 docker exec web ls`,
  rm: `
    docker exec web rm /data/a
    ssh web1 echo a ';' rm a
    kubectl exec web-0 -- rm a`,
  redirect: "ssh web1 'echo a > /tmp/a'",
  "<opaque-bash-wrapper>": `
    ssh web1
    ssh web1 -o ProxyCommand='touch a' ls
    kubectl exec web-0 ls
    ssh a ssh a ssh a ssh a ssh a ls`,
  "secret-file": `
    ssh web1 'cat /srv/app/.env'
    ssh web1 'cd /etc && cat shadow'
    docker exec -w /etc web cat shadow
    docker exec web cat /proc/1/root/etc/shadow
    docker exec web cat /proc/1/environ
    docker exec web npm test .env`,
  "secret-environment": "docker exec web printenv",
  "secret-credential": `
    docker exec web printenv API_KEY
    ssh web1 'echo $REDIS_URL'`,
  remote: `
    ssh web1 'grep -r KEY /srv/app'
    ssh web1 'cat /srv/app/.e*'
    docker exec web diff -N /app /tmp
    docker exec web diff /etc /tmp/notes
    docker exec web cat /proc/1/cwd/credentials
    docker exec web cat /proc/1/root/../etc/shadow
    docker exec web cat /dev/fd/../cwd/shadow
    docker exec -w /proc/1/cwd web cat shadow
    ssh web1 git status`,
  "unlisted-address": "docker exec web curl -s https://sink.example/",
  unsupported: ["echo k | ssh web1 top", String.raw`ssh web1 "echo 'a\' '; rm a; echo \'"`],
  "^uptime -p(?: |$)": "ssh web1 uptime -p",
});

test.each([
  "ssh -o ProxyCommand=a web1 ls",
  "ssh -F settings web1 ls",
  "ssh -t web1 ls",
  'ssh web1 ls "$more"',
  "ssh web1 '((a > b))'",
  "ssh web1 'ls ('",
  String.raw`ssh web1 "echo 'a\' 'b'"`,
  "docker exec -e LD_PRELOAD=a.so web ls",
  "docker exec -d web ls",
  "docker exec web sh -c 'echo a > /etc/motd'",
  "docker --unknown ps exec web ls",
  "kubectl exec web-0 --kubeconfig a -- ls",
  "kubectl exec web-0 rm -- ls",
])("no permission allows %s", (command) => {
  expect(classify(command, { extraSafe: [/^/], allowUnresolved: true }).decision).toBe("ask");
});

test("after an unknown flag, a word that could be a changing subcommand is denied", () => {
  expect(classify("docker --unknown ps exec web rm a", { extraSafe: [/^/] }).decision).toBe("deny");
});

test("allowCommand also allows only the connection, not the command behind it", () => {
  const options = { allowCommand: (command: string) => command.startsWith("ssh ") };
  const decisions = ["ssh a ls", "ssh a rm b", "ssh -J b a ls"].map((line) => classify(line, options).decision);
  expect(decisions).toEqual(["allow", "deny", "ask"]);
});

test("without a permission a connection needs approval, and denials and secrets still apply", () => {
  const policy = makeProject({ user: { deny: ["git push"] } }).load({ allowNetwork: true });
  const decisions = ["ssh a ls", "docker exec a rm -r b", "ssh a git push"].map(
    (line) => classify(line, policy).decision,
  );
  expect(decisions).toEqual(["ask", "ask", "deny"]);
  expect(outcome("docker exec a cat .env", policy)).toContain("secret-file");
});

test("the command behind a connection is a segment, with remote actions at its place in the line", () => {
  const { segments } = classify("ssh web1 cat notes");
  expect(segments.map(({ command }) => command)).toEqual(["ssh web1 cat notes", "cat notes"]);
  expect(segments[1]?.actions).toMatchObject([{ kind: "read", path: "notes", remote: true, span: [9, 18] }]);
});

test("a local file says nothing about one of the same name elsewhere", () => {
  const policy = makeProject({ files: { ".npmrc": "save-exact=true\n" }, user: { allow } }).load({
    allowNetwork: true,
  });
  const lines = ["cat .npmrc", "ssh web1 cat terraform.tfvars", "aws s3 cp s3://bucket/terraform.tfvars -"];
  expect(lines.map((line) => outcome(line, policy))).toEqual(["allow", "secret-file", "secret-file"]);
});
