import { actions, examples } from "../../../test/support/examples.js";

examples("builtins", {
  allow: `
    echo -n --- a; true; false; :
    pwd -P; cd -; pushd a; popd; dirs -v
    type -a rm; help cd; jobs -l; wait; times
    set; export -p; alias; alias ls; umask; ulimit -a
    read -r -d '' -n 1 -t 2 -a parts
    declare -p; typeset -p HOME
    shift; break 2; exit 1`,
  unknownArgument: `
    exit n
    set +o posix
    alias ls=rm
    declare -p 'a[$(touch marker)]'
    umask 000
    ulimit -n 1`,
  environment: `
    export FOO
    export FOO=a; FOO=./b`,
  unknownCommand: "local a=b",
});

actions("what the builtins read and reveal", {
  "cd secrets": "list secrets",
  set: "reveal environment",
  "set -x": "",
  'set -euxo pipefail; [ -n "$TOKEN" ]': "reveal TOKEN",
  'set -o xtrace; test -z "$TOKEN"': "reveal TOKEN",
  "set -euo pipefail; set +x; set -o": "",
  export: "reveal environment",
  "export -p": "reveal environment",
  "export FOO=bar": "",
  "declare -p": "reveal environment",
  "declare -p TOKEN": "reveal TOKEN",
  readonly: "reveal environment, run",
});
