import { actions, examples } from "../../../test/support/examples.js";

examples("Redis's client", {
  network: `
    redis-cli -h cache -n 2 TTL session:42
    redis-cli lrange jobs 0 -1
    redis-cli --scan --pattern 'session:*'
    redis-cli config get maxmemory
    redis-cli -r 3 -i 0.5 xread count 2 streams jobs 0
    redis-cli --tls --cacert ca.pem --hotkeys
    redis-cli CLIENT LIST`,
  unknownCommand: "redis-cli",
  unknownArgument:
    "redis-cli eval 'return 1' 0\nredis-cli pfcount a\nredis-cli xreadgroup group a b streams jobs 0\nredis-cli --eval a.lua\nredis-cli -x get\nredis-cli sort a store b",
  write:
    "redis-cli config set dir /tmp\nredis-cli del --help\nredis-cli -n 1 DEL get\nredis-cli --rdb M\nredis-cli client kill a",
  irreversible: "redis-cli FLUSHALL",
});

actions("actions of redis-cli", {
  "redis-cli config get requirePass": "network, reveal credential",
  "redis-cli config get '*'": "network, reveal credential",
  "redis-cli config get maxmemory": "network",
});
