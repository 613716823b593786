import { actions, examples } from "../../../test/support/examples.js";

examples("network tools", {
  allow: `
    ip a
    ip -br -4 addr show dev eth0
    ip link list
    ip route get 192.0.2.1
    ifconfig -a
    ifconfig en0
    route -n
    arp -a
    getent passwd me
    ip -json -stats link sh eth0
    ip netns list
    ifconfig -l
    ifconfig en0 inet
    route -n get default`,
  unknownArgument: `
    ip -b commands.txt
    ip link s eth0 down
    ip netns exec ns ls
    getent -s custom passwd
    dig -f names.txt
    ping -f example.com
    nc -z example.com
    nc -zl example.com 80
    nc -z -e ./script example.com 80
    ip -n other link
    whois -h example.com -p 6379 flushall`,
  unknownCommand: `
    nc example.com 80
    nc example.com 80 -z
    nc -l 8080`,
  write: `
    route add default gw 192.0.2.1
    arp -d 192.0.2.1
    ip netns del ns
    ifconfig eth0 inet 192.0.2.1
    ip link set eth0 down
    ip -4 addr flush dev eth0
    ifconfig eth0 down`,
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
    arp example.com`,
  unresolvable: 'dig "a$secret.example.com"',
});

actions("what network tools can read and print", {
  "dig -f names.txt": "open names.txt, network, run",
  "dig +tls-keyfile=client.key example.com": "network, reveal credential",
  "getent passwd me": "",
  "getent shadow me": "reveal credential",
});

examples("the verb s of ip", { allow: "ip a s eth0; ip r s", unknownArgument: "ip link s eth0 down" });

examples("a host's name without a dot, or beside a port", {
  network: "getent networks db",
});
