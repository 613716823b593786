import { actions, examples } from "../support/examples.js";

examples("sockets and interfaces", {
  allow: `
    ss -tlnp
    ss -t state established
    netstat -tulpn
    netstat -an -p tcp
    ip a
    ip -br -4 addr show dev eth0
    ip link list
    ip route get 192.0.2.1
    ifconfig -a
    ifconfig en0
    route -n
    arp -a
    getent passwd me
    ss --tcp --all --summary
    netstat -rn --inet
    ip -json -stats link sh eth0
    ip netns list
    ifconfig -l
    ifconfig en0 inet
    route -n get default
    ssh -V`,
  unknownArgument: `
    netstat -sz
    netstat -p -- -z
    ip -b commands.txt
    ip link s eth0 down
    ip netns exec ns ls
    getent -s custom passwd`,
  unknownCommand: `
    ssh server ls
    nc example.com 80
    nc example.com 80 -z
    nc -l 8080`,
  write: `
    route add default gw 192.0.2.1
    arp -d 192.0.2.1
    ip netns del ns
    ifconfig eth0 inet 192.0.2.1
    ss -tK
    ss -D dump
    ip link set eth0 down
    ip -4 addr flush dev eth0
    ifconfig eth0 down`,
});

examples("lookups", {
  network: `
    dig +short example.com MX
    dig -x 192.0.2.1
    host -t txt example.com
    nslookup -type=mx example.com
    ping example.com -c 1
    traceroute -n example.com
    whois example.com
    getent hosts example.com
    nc -zv -w 2 example.com 80 443
    tracepath -n example.com
    route get example.com
    arp example.com
    ss -tr`,
  unknownArgument: `
    dig -f names.txt
    ping -f example.com
    nc -z example.com
    nc -zl example.com 80
    nc -z -e ./script example.com 80
    ss -N other
    ip -n other link
    whois -h example.com -p 6379 flushall`,
  unresolvable: 'dig "a$secret.example.com"',
});

actions("what the network tools read and reveal", {
  "dig -f names.txt": "open names.txt, network, run",
  "dig +tls-keyfile=client.key example.com": "network, reveal credential",
  "ss -F filter.txt": "open filter.txt, network",
  "getent passwd me": "",
  "getent shadow me": "reveal credential",
});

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

examples("a host's name in a filter of sockets", {
  allow: "ss -tn dst 10.0.0.1\nlsof -i @10.0.0.1:80\nlsof a@b.txt",
  dynamic: 'lsof -i ":$PORT"',
  network: "ss dst example.com\nlsof -i@example.com\nlsof -i tcp@example.com:80",
  unresolvable: 'ss dst "a$name"\nlsof -i "@$name"',
});

examples("the verb s of ip", { allow: "ip a s eth0; ip r s", unknownArgument: "ip link s eth0 down" });

examples("a host's name without a dot, or beside a port", {
  allow: `
    ss dst localhost:80
    ss -t 'src = :https or dst 10.0.0.1:https'
    ss dst fe80::1
    ss -t state established '( dport = :ssh or sport eq ssh )'
    ss state listening exclude closed not dev lo and src '[::1]:80'
    ss -x src /run/a
    lsof -i @localhost:80
    fuser -n tcp 22,10.0.0.1
    fuser a.txt`,
  dynamic: "fuser data/*.db",
  network: `
    ss dst db
    ss db
    ss state established db
    ss sport = :22 or dst 10.0.0.1 db
    ss dst state db
    ss 'dst == inet:db:80'
    echo dst db | ss -F -
    lsof -i @db
    fuser 22,db/tcp
    fuser -n tcp ,example.com
    getent networks db`,
  unresolvable: 'fuser "22,$name/tcp"',
});
