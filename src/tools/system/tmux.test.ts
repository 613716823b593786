import { actions, examples } from "../../../test/support/examples.js";

examples("tmux", {
  allow: `
    tmux -V
    tmux ls
    tmux list-windows -t work
    tmux list-panes -a
    tmux -L work lsp -a -F '#{session_name}:#I.#P #{pane_pid}'
    tmux display-message -p '#S'
    tmux show -gv status-right
    tmux list-clients
    tmux has-session -t work
    tmux capture-pane -pt work -S -50`,
  unknownCommand: "tmux",
  opaque: `
    tmux ls -F '#(id)'
    tmux display -p '%#(id)'
    tmux display -p -F '#S#(id)'
    tmux show '@#(id)'`,
  unresolvable: 'tmux ls -F "a$format"',
  unknownArgument: `
    tmux ls -F '#{E:status-right}'
    tmux ls -f '#{T:@hook}'
    tmux display-message hello
    tmux display -pI
    tmux display -p -t 'work;' kill-server
    tmux show -t 'work;' kill-server
    tmux -S socket ls
    tmux ls ';' kill-server
    tmux capture-pane -p -S '#(id)'
    tmux -f conf ls
    tmux send-keys ls Enter`,
  write: `
    tmux capture-pane -t work
    tmux kill-server`,
});

actions("what tmux can read and print", {
  "tmux showenv -g": "reveal environment",
  "tmux showenv TOKEN": "reveal TOKEN",
  "tmux display -p '#{TOKEN}'": "reveal TOKEN",
});
