import type { Effect, ToolSchema, ToolTable } from "../../model/tool-schema.js";

/** The key for some commands, in upper and in lower case. */
function named(commands: string): string {
  const names = commands.trim().split(/\s+/).join("|");
  return `${names}|${names.toUpperCase()}`;
}

// The client's flags end at the command, so `lrange list 0 -1` has none.
const READ: ToolSchema = { syntax: "none", operands: "TEXT..." };
const change = (effect: Effect): ToolSchema => ({ syntax: "none", effect });
const group = (reads: string, changes: ToolTable = {}): ToolSchema => ({
  syntax: "none",
  subcommands: { [named(reads)]: READ, ...changes },
});

/** The client of Redis and Valkey. */
export const REDIS_TOOLS: ToolTable = {
  "redis-cli|valkey-cli": {
    source: "redis-cli --help and the flags that COMMAND reports, Redis 7.0",
    syntax: "words",
    network: true,
    help: "",
    version: "--version -v --help",
    flags: `-h=WORD&HOST -p=WORD -s=WORD&PATH -a,--pass=TEXT --user=WORD -u=WORD&ADDRESS -n=NUMBER -c -2 -3 --tls --raw --no-raw --csv --json
      --no-auth-warning --scan --pattern=TEXT --count=NUMBER --bigkeys --memkeys --hotkeys --stat --latency -r=COUNT -i=NUMBER
      --insecure --sni=WORD --cacert=WORD&FILE`,
    refuses: {
      "--eval=FILE --pipe -x": "sends commands that the line does not show",
      "--rdb=WRITTEN --lru-test=TEXT": { effect: "write" },
    },
    when: { "--scan --bigkeys --memkeys --hotkeys --stat --latency": { effect: "read" } },
    variables: "REDISCLI_* VALKEYCLI_* REDISCLI_AUTH={*}",
    destroys: { "all the keys of a database": "flushall|flushdb" },
    subcommands: {
      // PFCOUNT is left out: it caches its result in the key.
      [named(`ping echo info time role dbsize lastsave keys scan exists type ttl pttl expiretime randomkey get mget strlen getrange
        getbit bitcount bitpos hget hmget hgetall hkeys hvals hlen hexists hstrlen hscan lrange llen lindex lpos smembers scard
        sismember smismember srandmember sscan sinter sunion sdiff zrange zrevrange zrangebyscore zrevrangebyscore zrangebylex
        zcard zcount zscore zmscore zrank zrevrank zscan xrange xrevrange xlen xpending geopos geodist geosearch
        xread hrandfield zrandmember zlexcount zrevrangebylex sintercard pexpiretime geohash dump`)]: READ,
      [named("config")]: {
        syntax: "none",
        subcommands: {
          // Names match in any case, as in requirePass.
          [named("get")]: {
            ...READ,
            operands: "{*pass*,*auth*,*P*,*A*,*S*,*U*,*T*,*H*}:credential|NAME|TEXT:credential...",
          },
          [named("set rewrite resetstat")]: change("write"),
        },
      },
      [named("client")]: group("list info getname id", { [named("kill pause")]: change("write") }),
      [named("memory")]: group("usage stats doctor malloc-stats"),
      [named("object")]: group("encoding freq idletime refcount"),
      [named("slowlog")]: group("get len", { [named("reset")]: change("write") }),
      [named("latency")]: group("latest history doctor"),
      [named("xinfo")]: group("stream groups consumers"),
      [named("pubsub")]: group("channels numsub numpat"),
      [named("cluster")]: group("info nodes slots shards keyslot countkeysinslot myid"),
      [named("command")]: group("count info docs list"),
      [named("acl")]: group("whoami users cat"),
      [named("module")]: group("list"),
      [named(`set mset setex setnx getdel getex getset append incr incrby decr del unlink expire persist rename hset hdel lpush rpush
        lpop rpop ltrim sadd srem spop zadd zrem xadd xdel xtrim publish save bgsave bgrewriteaof replicaof`)]:
        change("write"),
      [named("flushall flushdb shutdown")]: change("irreversible"),
    },
  },
};
