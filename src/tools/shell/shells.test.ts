import { actions, examples } from "../../../test/support/examples.js";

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
    watch pwd`,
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

actions("actions of shells", {
  "bash -n deploy.sh": "open deploy.sh",
  "bash -v deploy.sh": "open deploy.sh, run",
  "source settings.sh": "open settings.sh, run",
});
