import { examples } from "../../../../test/support/examples.js";

examples("version managers", {
  allow: `
    pyenv versions --bare; pyenv version; pyenv which python; pyenv local; pyenv install --list; rbenv global; nodenv root
    nvm ls; nvm current; nvm which 20; fnm list; fnm current; volta list node
    asdf current; asdf list nodejs; asdf where nodejs 20.1.0; asdf plugin list
    mise --version`,
  network: "nvm ls-remote --lts\nfnm list-remote\nasdf list all nodejs\nsdk current java",
  unknownArgument: `
    pyenv exec python
    pyenv which ../../script
    pyenv install --list 3.12
    nvm use 20
    nvm exec 20 ls
    nvm ls 'a#;w out'
    volta run ls
    asdf exec ls
    mise ls
    mise exec -- ls
    sdk env`,
  write: `
    pyenv local 3.12
    pyenv local --unset
    pyenv install 3.12
    nvm install 20
    fnm use 20
    volta pin node
    asdf plugin add nodejs
    mise use node
    sdk install java`,
});

examples(
  "mise under allowChecks",
  { allow: "mise ls --json\nmise which node", unknownArgument: "mise run build" },
  { allowChecks: true },
);

examples("asdf's help", { allow: "asdf --help", write: "asdf plugin add --help\nasdf reshim --help" });
