import { actions, examples } from "../../../test/support/examples.js";

const each = (commands: string, outcome: string) =>
  Object.fromEntries(
    commands
      .trim()
      .split(/\n\s*/)
      .map((command) => [command, outcome]),
  );

examples("ps", {
  allow: "ps aux --sort=-%mem",
  dynamic: "ps -p $pid",
  unknownArgument: "ps --frobnicate",
});

actions("ps and the environment", {
  ...each(
    `ps aux
    ps -e
    ps -ef --forest
    ps -eLf
    ps aux -o etime
    ps -fu deploy
    ps -p 1 -o command
    ps *`,
    "might reveal",
  ),
  ...each(
    `ps -eo pid,etime,user --sort=-rss
    ps axo etime,user
    ps -C redis -o pid=`,
    "",
  ),
  ...each(
    `ps e
    ps eww
    ps auxe
    ps -p 1 e
    ps axo pid e
    ps -E
    ps -AE
    ps -CE
    ps -axe
    ps -uex
    ps -e -u ww
    ps -ef -o args
    ps -eHT
    ps -o pid,environ`,
    "reveal environment",
  ),
  'ps -p "$(cat pid)"': "open pid",
  "ps -p $(cat pid)": "open pid, might reveal",
});

actions("output that is known to be a number cannot be an option of ps", { "ps -o etime -p $(pgrep node)": "" });
