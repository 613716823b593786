// OpenSSH's client and key tools.
import type { ToolTable } from "../../model/tool-schema.js";

export const SSH_TOOLS: ToolTable = {
  ssh: {
    source: "ssh(1) and ssh_config(5) of OpenSSH 9.2",
    effect: "unknown",
    reason: "runs a command on another machine",
    network: true,
    help: "",
    version: "-V",
    // Other settings can run a program, forward a port or write the list of known hosts.
    flags: `-46Canqvx -T -p=NUMBER -l=NAME -i=WORD
      -o={BatchMode=yes,ConnectTimeout=*,IdentitiesOnly=yes,LogLevel=*,ServerAliveInterval=*,StrictHostKeyChecking=yes}`,
    operands: "NAME SSH",
  },
  "ssh-keygen": {
    source: "OpenSSH 9.2",
    effect: "unknown",
    reason: "can make or change a key",
    flags: "-lLv -E=WORD -f=FILE -F=WORD",
    raises: { write: "-cHp -R=TEXT -t=TEXT" },
    when: { "-l -L -F": { effect: "read", operands: "" } },
  },
  "ssh-add": {
    source: "OpenSSH 9.2",
    effect: "write",
    reason: "changes the agent's keys",
    flags: "-lL -E=WORD",
    raises: { write: "-dDxX" },
    when: { "-l -L": { effect: "read", operands: "" } },
  },
};
