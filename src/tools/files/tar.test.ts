import { actions, examples } from "../../../test/support/examples.js";

examples("tar", {
  allow: `
    tar tzvf a.tgz
    tar -tf a.tar --wildcards '*.ts'
    tar --list --file=./a:b.tar
    tar -xzOf a.tgz package/package.json
    tar --version
    tar -tvf a.tar --utc --exclude-vcs --occurrence=1`,
  dynamic: 'tar -tf ./"$name"',
  unknownCommand: "tar -f a.tar",
  unknownArgument: `
    tar tf host:a.tar
    tar -tf a.tar -I ./x
    tar tIf ./x a.tar
    tar -xOf a.tar --to-command=./x
    tar -tf a.tar --checkpoint-action=exec=id
    tar -tf a.tar -T list
    tar -tf a.tar --rsh-command=./x`,
  unresolvable: 'tar -tf "$name"',
  environment: "TAPE=host:a tar -t",
  write: `
    tar xf a.tar
    tar xf -O
    tar -xf a.tar member -O
    tar -czf a.tgz src
    tar -cOf a.tar src
    tar --delete -f a.tar member
    tar -tf a.tar --index-file=out
    tar -tf a.tar -g snapshot
    tar -tf a.tar --volno-file=out`,
});

actions("actions of tar", {
  "tar -tf ./a.tar member": "open ./a.tar",
  "tar tzf a.tgz -X skip": "open a.tgz, open skip",
  "tar -xOf a.tar .env": "open a.tar, open .env",
});
