import { examples } from "../../../../test/support/examples.js";

examples("log", {
  irreversible: "log erase --all",
  allow: `
    log show --last 5m
    log show --predicate 'process == "app" AND (eventMessage CONTAINS[c] "function.cast")' --info --style compact
    log stream --level debug --process app
    log config --status`,
  unknownArgument: `
    log show --predicate 'FUNCTION("a", "b") == 1'
    log stream --predicate 'cast("NSTask", "Class") != nil'
    log show --predicate 'process.class == 1'
    log show --predicate 'process == "\\"" OR FUNCTION(1, "b") == "\\""'`,
  unresolvable: 'log show --predicate "a$filter"',
  write: `
    log config --mode level:debug
    log collect`,
});

examples("help, which after a verb is only a name", {
  irreversible: "log erase help",
});
