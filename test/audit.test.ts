import { expect, test } from "vitest";
import { auditRecord, classify, isSafeCommand, maskValue } from "../src/index.js";
import { isSecretName } from "../src/model/secret-names.js";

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
  "psql -c \"ALTER USER me WITH ENCRYPTED PASSWORD 'a @'\"",
  "psql -c 'create role me login password '\\''it'\\'\\''s @'\\'",
  "psql -c 'alter role me password $$@$$'",
  "psql <<E\nCREATE USER me PASSWORD\n  E'@';\nE",
  "mysql -e \"CREATE USER me IDENTIFIED BY 'a @'\"",
  "mysql -e 'alter user me identified with caching_sha2_password by \"@\"'",
  'mysql -e "alter user me identified by \\"a @\\""',
  "mysql -e \"ALTER USER me IDENTIFIED BY 'new' REPLACE '@'\"",
  "mysql -e \"GRANT ALL ON a.* TO me IDENTIFIED BY PASSWORD '@'\"",
  "mysql -e \"SET PASSWORD FOR 'me' = '@'\"",
  "mysql -e \"SET PASSWORD = PASSWORD('@')\"",
  "echo 'alter user me identified by @;' | sqlplus",
  "SSHPASS=@ sshpass -e ssh host",
  "dbPass=@ ls",
  "AWS_SK=@ ls",
  "API_KEY_JS=@ ls",
  "keytool -list -storepass @",
  "keytool -srcstorepass 'a @' -destkeypass b",
  "psql -c \"alter user me password'@'\"",
  "echo login me password @",
  "cat <<E\ntokens:\n- a\n- @\nE",
  "kubectl create secret generic a --from-literal=b=@",
  "vault login @",
  "http -a me:@ example.com",
  "keytool -storepasswd -new @",
  "openssl rsa -passin pass:@",
  "ssh-keygen -N '@'",
  "sqlcmd -U sa -P @",
  "ldapsearch -x -w @",
  "redis-cli auth @",
  "smbclient -U me%@ //host/share",
  "/usr/bin/mysqldump -p@ db",
  "ssh host 'mysql -p@'",
  "git config --global github.token @",
  "[Environment]::SetEnvironmentVariable('API_KEY', '@', 'User')",
  "$secure = ConvertTo-SecureString -AsPlainText @ -Force",
  "'@' | ConvertTo-SecureString -AsPlainText -Force",
  "git config --file a --replace-all sendemail.smtpPass 'a @'",
  "git config set --global a.password -- -@",
  "aws configure set aws_secret_access_key @",
  "echo -n a @ | docker login -u me --password-stdin",
  "printf '%s\\n' '@' | tr -d x |\n helm registry login host --password-stdin",
  "printf @ | gh auth login --with-token",
  "{ echo @; } | docker login --password-stdin",
  "docker login --password-stdin <<< 'a @'",
  "docker login --password-stdin < <(echo @)",
  "docker login --password-stdin <<'E'\n@\nE",
  "cat <<- E | podman login --password-stdin\n@\nE",
  "bash -c 'echo @ | docker login --password-stdin'",
  "echo @ | sudo -S ls",
  "echo me:@ | chpasswd",
  "echo @ | gpg --passphrase-fd 0 -d a",
  "echo '<server><password>a @</password></server>'",
  "curl -d '<wsse:Password Type=\"text\">@</wsse:Password>' example.com",
  "cat <<E\n<apiKey>\n  @\n</apiKey>\nE",
  "echo '<secret><![CDATA[a<@]]></secret>'",
  "echo '<entry key=\"db.password\">@</entry>'",
  'echo \'<add name="Password" value="@"/>\'',
  "echo '<name>db.password</name><value>@</value>'",
  "echo '<key>Password</key> <string>@</string>'",
  "echo 'machine example.com login me password @' > a",
  'printf "machine example.com\\nlogin me\\npassword @\\n"',
  "cat <<E\nmachine example.com\n  login me\n  password @\nE",
  "echo default login me password @",
  "cat <<E\ndb:\n  password: |\n    a\n\n    @\nE",
  "cat <<E\ntoken: >- # note\n  @\nE",
  "cat <<E\napi_key:\n  @\nE",
  "cat <<E\n- client_secret: a b\n    @\nE",
  "printf 'password: |\\n  @\\n'",
  "cat <<E\nenv:\n- name: DB_PASSWORD\n  value: a @\nE",
  'cat <<E\n- name: a\n- value: "@"\n  name: API_TOKEN\nE',
  "cat <<E\n- name: TOKEN\n  value: |\n    @\nE",
  'echo \'[{"name":"A","value":"b"},{"name":"API_TOKEN","value":"a @"}]\'',
  'echo "{\\"value\\": \\"@\\", \\"name\\": \\"API_TOKEN\\"}"',
  "aws cloudformation deploy --parameters ParameterKey=DBPassword,ParameterValue=@",
  "aws ssm put-parameter --name /db/main --value @",
  "tool --name db-password --vault-name v --value @",
  "psql -c $'ALTER USER me PASSWORD \\'@\\''",
  "psql -c \"DO 'ALTER USER me PASSWORD ''@'' '\"",
  "mysqladmin -u root password @",
  "sqlplus me/@",
  'P=@; echo "$P" | docker login --password-stdin',
  "echo @ | sudo -u root -S ls",
  "echo @ | sudo --stdin ls",
  "echo @ | passwd me",
  "echo @ | vault login -",
  "echo '<password><value>@</value></password>'",
  "echo '<password><!-- note -->@</password>'",
  "sed 's/<password>.*/<password>@<\\/password>/' a",
  "printf 'machine %s login %s password %s\\n' a me @ > b",
  "printf '%s\\n' 'machine a' 'login me' 'password @'",
  "cat <<E\n-   password: a @\nE",
  "cat <<E\npassword:\n# note\n  @\nE",
  'cat <<E\npassword: "a\';@"\nE',
  "cat <<E\npassword = a @\nE",
  "cat <<E\nPASSWORD=a&@\nE",
  "kubectl apply -f - <<E\nkind: Secret\nstringData:\n  url: @\nE",
  'echo \'{"name":"API Token","value":"@"}\'',
  "tool --tags Name=Password,Values=@",
  "gh variable set API_TOKEN --body @",
  "ruby -e 'connect(:password => \"@\")'",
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

test.each([
  "AWS_PROFILE=staging AWS_REGION=eu-west-1 AWS_DEFAULT_OUTPUT=json aws s3 ls",
  "sort --key 2 a; sort --key=2,2n --key '3.1r' a",
  "MAX_TOKENS=4096 KEYBOARD_LAYOUT=dvorak tool --max-tokens 100 --keyword shell",
  "sort --key=2>out; echo `sort --key 2`",
  "keytool -genkey -keyalg RSA -keysize 2048 -keystore a.jks; gpg --list-keys me",
  "kubectl get secret a -l app=web -o jsonpath='{.type}'",
  "git config github.token 2>/dev/null",
  "grep password ~/.netrc",
  "echo a | grep -c b /etc/passwd; printf 'user: %s' me",
  "cat <<E\nkind: ConfigMap\ndata:\n  url: a\nE",
  "pytest test_auth.py::test_login",
  "jq --sort-keys . a.json",
  "git log --show-signature main",
  "TOKEN_FILE=/run/a tool --password-file a.txt --auth-type basic --no-auth host",
  "echo start; cat a | docker login --password-stdin example.com && echo done",
  "git config --global user.name Sam; git config credential.helper store; git config a.token > out",
  "docker run --name mysql -p 3306:3306 mysql; mysql -P 3306; mkdir -p build",
  "grep -rn password 'my notes'; sort <tokens >out",
  "git commit -m 'Fix the login password reset'",
  "cat <<E\n- name: REGION\n  value: north\n- name: TOKEN\n  password:\n  user: me\nE",
])("nothing is hidden in %j", (command) => {
  expect(auditRecord(classify(command)).typed).toBe(command);
});

test("a block ends where its indentation does", () => {
  const { typed } = auditRecord(classify("cat <<E\ndb:\n  password: |\n    hunter2\n  user: me\nE"));
  expect(typed).toBe("cat <<E\ndb:\n  password: |\n    ***\n  user: me\nE");
  expect(auditRecord(classify("echo 'a:\n token: hunter2' > b; rm c")).typed).toBe("echo 'a:\n token: ***' > b; rm c");
});

test("a hint and a caller's message are masked too", () => {
  const reason = { code: "denied", message: "no hunter2", hint: "Try tool --token hunter2", span: [0, 4] };
  expect(JSON.stringify(auditRecord({ ...classify("tool --token hunter2"), reasons: [reason] }))).not.toContain(
    "hunter",
  );
});

test("a name that can hold a secret, or lead to one, is secret-bearing", () => {
  const secret = `AWS_ACCESS_KEY_ID AWS_SESSION_TOKEN AWS_SK APIKEY GH_TOKENS MAX_TOKEN SSHPASS DB_PW MYSQL_PWD pwd
    SENTRY_DSN GH_PAT DATABASE_URL SSH_AUTH_SOCK TOKEN_FILE KEYCLOAK_PASSWORD PRIMARY_KEY toKen SLACK_WEBHOOK_URL`;
  const plain = "AWS_PROFILE AWS_DEFAULT_REGION MAX_TOKENS MAX_OUTPUT_TOKENS KEYBOARD_LAYOUT PWD OLDPWD PATH BYPASS";
  expect(secret.split(/\s+/).filter((name) => !isSecretName(name))).toEqual([]);
  expect(plain.split(" ").filter(isSecretName)).toEqual([]);
});

test("a long secret is masked to its end where it is repeated", () => {
  const secret = `head${"0123456789".repeat(10)}tail`;
  expect(auditRecord(classify(`TOKEN=${secret} ls ${secret} a`)).typed).toBe("TOKEN=head...tail ls head...tail a");
});
