import { actions, examples } from "../support/examples.js";

examples("peeled wrappers", {
  allow: `
    timeout 5 pwd
    timeout -k 2 -s KILL 10s pwd
    env
    env -i -u FOO BAR=1 pwd
    env - pwd
    env -C src pwd
    nohup nice -n 5 nice -5 ionice -c3 stdbuf -oL pwd
    time -p pwd
    time (pwd; pwd)
    time FOO=bar pwd
    command pwd
    command -v sudo bash
    builtin echo hi
    /usr/bin/env /bin/pwd`,
  dynamic: `command -v "./$name"`,
  unknownCommand: `
    timeout 5 frobnicate
    env -u pwd frobnicate
    ./timeout 5 pwd
    exec pwd
    setsid pwd`,
  unknownArgument: `
    timeout --frobnicate 5 pwd
    env -P . pwd
    time -v pwd`,
  unresolvable: `
    timeout 5* pwd
    timeout "$limit" pwd
    timeout 5 "$program"
    env A=1 $rest`,
  environment: "env PATH=. pwd",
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

examples("shells", {
  allow: "bash --version",
  unknownCommand: "bash script.sh",
  opaque: `
    bash -c pwd
    sh --version
    eval pwd
    source env.sh
    . env.sh
    trap pwd EXIT
    watch pwd
    env -S pwd`,
});

examples("xargs", {
  allow: `
    xargs
    xargs -0 -r -n1 -P4 echo
    xargs -I{} sed -n 1p ./{}
    xargs -I % echo %
    xargs sed -n 1p --`,
  unresolvable: `
    xargs sed -n 1p
    xargs -I{} sed -n 1p {}
    xargs -I{} sed -n {}p f
    xargs -Ip sed -n p f
    xargs -I{} -L1 sed -n 1p ./{}
    xargs -I{} {}
    xargs -I "$marker" echo
    xargs -I-- env -- pwd
    xargs -I-- sort -- f
    xargs -I- env - pwd
    xargs env
    xargs timeout 5
    xargs xargs
    xargs find .`,
  unknownArgument: `
    xargs -J % echo
    xargs --process-slot-var=PATH pwd`,
  opaque: "xargs sh -c pwd",
  write: "xargs sed -i 1d",
});

examples("syntax checks", {
  allow: `
    bash -n deploy.sh
    sh -n deploy.sh -c
    zsh -n setup.zsh
    fish -n config.fish`,
  dynamic: "bash -n scripts/*.sh",
  opaque: `
    bash -n
    bash -n +n deploy.sh
    bash -n +o noexec deploy.sh
    bash -n -i deploy.sh
    bash -n -c pwd
    bash -n *.sh
    bash -n "$script"
    fish -n -C pwd config.fish
    zsh -n --exec setup.zsh`,
});

actions("what wrappers and shells read and reveal", {
  env: "reveal environment",
  "env -i": "",
  "env -u HOME pwd": "",
  "xargs -a list.txt": "open list.txt",
  "bash -n deploy.sh": "open deploy.sh",
  "bash -v deploy.sh": "open deploy.sh, run",
  "source settings.sh": "open settings.sh, run",
});

examples("a command that is run without HOME", {
  allow: `
    env -i git status
    env -i nice sort f
    env -u HOME find . -name a
    env -u LANG exiftool a.jpg`,
  environment: `
    env -i exiftool a.jpg
    env - exiftool a.jpg
    env -u HOME kubectl get pods
    env --unset=HOME gh pr list
    env -u "A$name" exiftool a.jpg
    env -i nice exiftool a.jpg
    env -i find . -exec exiftool a.jpg ';'`,
});

examples("a marker that xargs may leave in place", {
  allow: `
    find . -print0 | xargs -0 -I{} -n1 sort {}
    find . -print0 | xargs -0 -I FILE sort FILE`,
  unresolvable: `
    find . -print0 | xargs -0 -I -oout -n2 sort -oout
    find . -print0 | xargs -0 -I -oout sort -oout -oout -oout -oout -oout -oout`,
});
