import { actions, examples } from "../../../test/support/examples.js";

examples("firewalls and network settings", {
  allow: `
    iptables -t nat -nvL PREROUTING --line-numbers; ip6tables -S; iptables-save -t filter
    nft -a list table inet filter; ufw status verbose; ufw app list
    nmcli; nmcli -t -f NAME connection show --active; nmcli dev status; nmcli device wifi list; nmcli radio wifi
    resolvectl status; resolvectl dns eth0; networkctl status eth0; ethtool -i eth0
    tailscale status --json; tailscale ip -4; tailscale serve status`,
  network: "resolvectl query example.com\ntailscale netcheck\ntailscale ping box\ntailscale ip box",
  unknownArgument: `
    iptables -L --modprobe=./script
    nft 'list ruleset; flush ruleset'
    nft list ruleset ';' flush ruleset
    nmcli c s
    tailscale status --web
    tailscale serve 3000`,
  write: `
    iptables -L -Z
    iptables -F
    iptables-save -f out
    nft flush ruleset
    nft -f rules list ruleset
    ufw allow 22
    nmcli radio wifi off
    nmcli general hostname box
    nmcli con down home
    resolvectl dns eth0 192.0.2.1
    networkctl down eth0
    ethtool -K eth0
    tailscale down`,
});

actions("stored network passwords", {
  "nmcli connection show home": "",
  "nmcli -s connection show home": "reveal credential",
  "nmcli connection show home --show-secrets": "reveal credential",
  "nmcli device wifi show-password": "reveal credential",
});
