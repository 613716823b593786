import { actions, examples } from "../../../test/support/examples.js";

examples("system package managers", {
  allow: `
    brew --cellar
    brew --repository
    brew tap
    apt-mark showhold
    apt-cache madison curl
    dpkg -c a.deb
    rpm -qi curl
    rpm -qa "kernel*"
    brew --prefix
    apt list --installed
    apt-cache policy curl
    dpkg -l 'lib*'
    dpkg -S /bin/ls
    dpkg-query -W -f '\${Version}' curl`,
  network: `
    brew --prefix openssl@3
    brew list --versions
    brew services list
    brew info --json=v2 python@3.12
    brew deps --tree node`,
  unknownArgument: `
    apt madison curl
    apt-cache install curl
    rpm -q '%(id)'
    rpm -qa --pipe other
    rpm -q a.rpm
    brew outdated
    brew bundle --prefix
    brew info local.rb
    brew info user/tap/name
    brew --prefix ./local.rb
    apt-cache -p out policy
    apt list -o Dir::Cache=out
    dpkg --unpack a.deb
    dpkg -l --pre-invoke=other`,
  unknownCommand: `
    rpm --rebuilddb
    pacman -Ss curl`,
  write: `
    brew install jq
    brew tap user/tap
    brew services stop redis
    apt-mark hold curl
    rpm -qe curl
    apt update
    apt-get -y install jq
    dnf remove jq
    apk add jq
    dpkg -i a.deb
    rpm -ivh a.rpm
    pacman -Syu
    pacman -Rs jq`,
});

// Homebrew lowers the case of a name before it looks for a .rb, .json or .tar.gz file.
examples("brew operands that are code", {
  network: `
    brew info --cask firefox
    brew info llama.cpp libsigc++ python@3.12 zlib`,
  unknownArgument: `
    brew info --cask 'cask("a"){system("id")}'
    brew deps "cask 'a' do system 'id' end"
    brew info local.RB
    brew info local.Rb
    brew info local.json
    brew info local.JSON
    brew info a.bottle.tar.gz
    brew info a.bottle.tar.GZ`,
});

examples("folders that a toolchain prints", {
  dynamic: 'find "$(brew --prefix)" -maxdepth 1',
});

actions("what system package managers can read and print", {
  "dpkg -I a.deb control": "open a.deb",
});
