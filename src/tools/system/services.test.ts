import { actions, examples } from "../../../test/support/examples.js";

examples("service managers", {
  allow: "crontab -l -u me",
  unknownArgument: "crontab -l jobs.txt",
  write: `
    crontab
    crontab jobs.txt
    crontab -le`,
  irreversible: "crontab -r",
});

examples("systemctl", {
  allow: `
    systemctl
    systemctl --failed
    systemctl --user status web --no-pager -l
    systemctl show -p MainPID --value web
    systemctl cat web
    systemctl is-active --quiet web
    systemctl list-units --type=service --state running
    systemctl list-timers --all`,
  unknownArgument: `
    systemctl -H server status
    systemctl --root=/mnt is-enabled web`,
  environment: "SYSTEMD_LESS=x systemctl status",
  write: `
    systemctl --user restart web
    systemctl set-default rescue.target
    systemctl enable --now web
    systemctl -p status stop web`,
  irreversible: "systemctl reboot",
});

examples("journalctl", {
  allow: `
    journalctl -xeu web
    journalctl --user-unit web --no-hostname -F _PID
    journalctl -u web -n 50 --since '1 hour ago'
    journalctl -b -1 -p err _PID=1`,
  unknownArgument: "journalctl --image=disk.raw",
  write: `
    journalctl --setup-keys
    journalctl --sync
    journalctl -n --rotate
    journalctl --cursor-file=f`,
  irreversible: "journalctl -b --vacuum-size=1M",
});

examples("service and launchctl", {
  allow: `
    service --status-all
    service nginx status
    launchctl limit maxfiles
    launchctl list
    launchctl print gui/501`,
  unknownArgument: `
    service ../../tmp/script status
    service 'web -H server' status
    service nginx rotate
    launchctl asuser 501 ls`,
  write: `
    service nginx stop
    service nginx force-reload
    launchctl submit -l job -- ls
    launchctl limit maxfiles 1024
    launchctl load job.plist
    launchctl stop --help`,
});

examples("the other tools of systemd", {
  allow: `
    timedatectl
    timedatectl show -p Timezone --value
    hostnamectl
    hostnamectl hostname --static
    localectl status
    loginctl list-sessions --no-legend
    loginctl show-user me
    systemd-analyze
    systemd-analyze critical-chain web.service
    systemd-cgls -u web.service
    systemd-detect-virt -c
    coredumpctl list --since today`,
  unknownArgument: `
    timedatectl -H server status
    systemd-analyze verify web.service
    systemd-analyze log-level debug
    coredumpctl debug
    coredumpctl dump -o core`,
  write: `
    timedatectl set-timezone UTC
    hostnamectl hostname box
    hostnamectl set-hostname box
    localectl set-keymap us
    loginctl terminate-user me`,
});

examples("nginx", {
  allow: "nginx -v\nnginx -V",
  unknownArgument: "nginx -t\nnginx -T",
  unknownCommand: "nginx",
  write: "nginx -s reload",
});

actions("what the service managers read and reveal", {
  "systemctl status web": "",
  "systemctl show web": "might reveal",
  "systemctl show -p MainPID web": "",
  "systemctl show -p MainPID,Environment web": "reveal environment",
  'systemctl show -P "$property" web': "reveal environment, reveal property",
  "systemctl show-environment": "reveal environment",
  "journalctl --file web.journal": "open web.journal",
  "launchctl getenv TOKEN": "reveal TOKEN",
  "launchctl print gui/501": "might reveal",
  "launchctl list": "",
});

examples("help, which after a verb is only a name", {
  allow: "launchctl help; launchctl help print; defaults help; log help show; xcrun simctl help list",
  write: "launchctl remove help",
  irreversible: "launchctl reboot help",
});
