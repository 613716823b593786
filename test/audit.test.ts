import { expect, test } from "vitest";
import { auditRecord, classify, isSafeCommand, maskValue } from "../src/index.js";

test("maskValue", () => {
  expect(maskValue("API_KEY", "abcdefghijklmnopqwxyz")).toBe("abcd...wxyz");
  expect(maskValue("password", "abcdefghijklmnopwxyz")).toBe("***");
  for (const name of ["TARGET", "PWD", "PATH", "author"]) expect(maskValue(name, "value")).toBe("value");
});

test("the sink gets every decision, in both forms", () => {
  const records = [];
  const options = { env: { DIR: "src" }, onDecision: (record) => records.push(record) };
  isSafeCommand("ls $DIR", options);
  classify("rm f\nls", options);
  classify("'", options);
  expect(records[0]).toStrictEqual({
    decision: "allow",
    tier: "auto-allow",
    typed: "ls $DIR",
    resolved: "ls src",
    exact: true,
    reasons: [],
  });
  expect(records.map(({ decision }) => decision)).toEqual(["allow", "deny", "ask"]);
  expect(JSON.parse(JSON.stringify(records))).toStrictEqual(records);
});

test("a failing sink refuses, and does not soften a denial", () => {
  const options = { onDecision: () => JSON.parse("{") };
  expect(isSafeCommand("ls", options)).toBe(false);
  expect(classify("ls", options).reasons).toMatchObject([{ code: "internal" }]);
  expect(classify("rm f", options).decision).toBe("deny");
});

const SECRET = "Zq7hunterXw9";
const PLACES = [
  "API_TOKEN=@ ls",
  "export DB_PASSWORD='a @ b'",
  'env AWS_SECRET_ACCESS_KEY="a/@" ls',
  "API_KEY=a\\ @ ls",
  "API_KEY=$(echo @) ls",
  "tool --password @",
  "tool --api-key=@",
  "tool --pass'word' @",
  "ls --token \\\n @",
  "sort --password '-@'",
  "curl -H 'Authorization: Bearer @' https://example.com",
  "curl -H Authorization:\\ token\\ @ https://example.com",
  "curl -H 'Cookie: a=1; b=@' https://example.com",
  "curl -su me:@ https://example.com",
  "curl --user=me:@ https://example.com",
  "curl 'https://example.com/?a=1&access_token=@'",
  `curl -d '{"password": "a @"}' https://example.com`,
  "git clone https://me:@AT-SIGNexample.com/a.git",
  "mysql -u root -p@",
  "curl -u @: example.com",
  "curl -sb a=@ example.com",
  "curl me:@AT-SIGNexample.com",
  "PGPASS=`echo @` ls",
  "DB_PW=${X:-a @} ls",
  "echo $(tool --token @)",
  "jq --arg token @ .",
  `python -c "os.environ['API_KEY']='@'"`,
  "echo @ | docker login --password-stdin",
  "gh secret set NAME --body @",
  "cat <<E\nAuthorization: token @\nE",
  "npm config set //example.com/:_authToken @",
  "bash -c 'tool --token @'",
  "TOKEN=@; @",
  "cat <<E\nit's\npassword: @\nE",
  "cat <<E\n-----BEGIN RSA PRIVATE KEY-----\n@\n-----END RSA PRIVATE KEY-----\nE",
  "ghp_0123456789@0123456789",
  "ls ghp_0123'456789'@0123456789",
  `${"a".repeat(60)}/sk-ant-0123@0123456789`,
  "ls eyJhbGciOiJIUzI1NiJ9.@.c2lnbmF0dXJl",
];

test.each(PLACES)("no field shows the secret in %j", (place) => {
  const command = place.replaceAll("@", SECRET).replace("AT-SIGN", "@");
  for (const line of [command, `${command} '`, `" ${command}`, `\0${command}`, command.padEnd(140_000)]) {
    for (const options of [{}, { extraDestructive: [/./] }]) {
      expect(JSON.stringify(auditRecord(classify(line, options)))).not.toContain("hunter");
    }
  }
});

test("a secret that arrives through env or a predicate's error is masked", () => {
  const env = { X: `ghp_0123456789${SECRET}0123456789`, Y: SECRET, TOKEN: SECRET };
  const fail = () => {
    throw new Error(`TOKEN=${SECRET}`);
  };
  for (const verdict of [
    classify("$X", { env }),
    classify("ls --token $Y $TOKEN", { env }),
    classify("ls", { denyCommand: fail }),
  ]) {
    expect(JSON.stringify(auditRecord(verdict))).not.toContain("hunter");
  }
});

test("the rest of the line stays readable, and spans still fit it", () => {
  const { typed, resolved, reasons } = auditRecord(classify("TOKEN=abcdefghijklmnopqrstuvwxyz rm notes.txt"));
  expect([typed, resolved]).toEqual(["TOKEN=abcd...wxyz rm notes.txt", "TOKEN=abcd...wxyz rm notes.txt"]);
  expect(typed.slice(...reasons[0].span)).toBe("rm");
  const ordinary = "git log --author=Sam -- src/auth.ts | sort -u | grep -n token a.txt:1";
  expect(auditRecord(classify(ordinary)).typed).toBe(ordinary);
});
