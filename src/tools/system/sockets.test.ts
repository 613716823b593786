import { actions, examples } from "../../../test/support/examples.js";

examples("socket tools", {
  allow: `
    lsof -ti:3000
    lsof -i :3000 -sTCP:LISTEN -t
    lsof -nP -iTCP -sTCP:LISTEN
    lsof -i :8080 -p 1 +D src
    ss -tlnp
    ss -t state established
    netstat -tulpn
    netstat -an -p tcp
    ss --tcp --all --summary
    netstat -rn --inet`,
  unknownArgument: `
    lsof -Db/tmp/cache
    lsof -i -Db
    netstat -sz
    netstat -p -- -z
    ss -N other`,
  write: `
    fuser -k 3000/tcp
    fuser 3000/tcp -k
    ss -tK
    ss -D dump`,
  unresolvable: "lsof $flags",
  network: "ss -tr",
});

actions("what socket tools can read and print", {
  "lsof a.txt": "list a.txt",
  "lsof +m mounts": "open +m, open ?, list mounts",
  "ss -F filter.txt": "open filter.txt, network",
});

examples("output that is certainly a number, a word or a path", {
  dynamic: 'lsof -p "$(pgrep -n node)"',
});

examples("a host's name in a filter of sockets", {
  allow: "ss -tn dst 10.0.0.1\nlsof -i @10.0.0.1:80\nlsof a@b.txt",
  dynamic: 'lsof -i ":$PORT"',
  network: "ss dst example.com\nlsof -i@example.com\nlsof -i tcp@example.com:80",
  unresolvable: 'ss dst "a$name"\nlsof -i "@$name"',
});

examples("a host's name without a dot, or beside a port", {
  allow: `
    ss dst localhost:80
    ss -t 'src = :https or dst 10.0.0.1:https'
    ss dst fe80::1
    ss -t state established '( dport = :ssh or sport eq ssh )'
    ss state listening exclude closed not dev lo and src '[::1]:80'
    ss -x src /run/a
    lsof -i @localhost:80
    fuser -n tcp 22,10.0.0.1
    fuser a.txt`,
  dynamic: "fuser data/*.db",
  network: `
    ss dst db
    ss db
    ss state established db
    ss sport = :22 or dst 10.0.0.1 db
    ss dst state db
    ss 'dst == inet:db:80'
    echo dst db | ss -F -
    lsof -i @db
    fuser 22,db/tcp
    fuser -n tcp ,example.com`,
  unresolvable: 'fuser "22,$name/tcp"',
});
