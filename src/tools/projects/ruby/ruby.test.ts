import { actions, examples } from "../../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("Ruby's tools", {
  allow: `
    gem list rake
    gem list --local
    gem info rails
    gem environment
    bundle -v
    gem env home
    gem which json`,
  network: `
    gem list -r rake
    gem outdated`,
  unknownArgument: "gem exec rails",
  write: "gem install rake",
});

actions("what Ruby's tools can read and print", {
  "gem env": "reveal credential",
  "gem env home": "",
});

examples("checks without allowChecks", {
  unknownCommand: "ruby -c a.rb",
});

examples(
  "Ruby's tools with allowChecks",
  {
    allow: "ruby -wc a.rb",
    network: `
      bundle list
      bundle info rails --path`,
    unknownArgument: `
      ruby -c -r ./x a.rb
      echo '#!ruby -r./x' | ruby -c
      ruby -c /dev/stdin
      bundle exec rake`,
    write: "bundle install",
  },
  CHECKS,
);
