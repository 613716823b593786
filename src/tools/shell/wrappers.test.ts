import { examples } from "../../../test/support/examples.js";

examples("wrappers", {
  allow: `
    timeout 5 pwd
    timeout -k 2 -s KILL 10s pwd
    nohup nice -n 5 nice -5 ionice -c3 stdbuf -oL pwd
    time -p pwd
    time (pwd; pwd)
    time FOO=bar pwd
    command pwd
    command -v sudo bash
    builtin echo hi`,
  dynamic: 'command -v "./$name"',
  unknownCommand: `
    timeout 5 frobnicate
    ./timeout 5 pwd
    exec pwd
    setsid pwd`,
  unknownArgument: `
    timeout --frobnicate 5 pwd
    time -v pwd`,
  unresolvable: `
    timeout 5* pwd
    timeout "$limit" pwd
    timeout 5 "$program"`,
  write: `
    timeout 5 sed -i 1d f
    ./timeout 5 sed -i 1d f
    exec sed -i 1d f
    time -o out pwd
    time FOO=bar sed -i 1d f
    ionice -c3 -p 1
    sudo pwd
    doas pwd
    su
    sudo --help`,
});
