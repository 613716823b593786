// A command that opens a secret file is stopped only if it may print some of it.
import { makeProject, outcomes } from "./project.js";

const ENV = "PORT=3000\nAPI_KEY=Zq81xW0pLm4nB7vC2kR9\n";
const files = { ".env": ENV, "src/a.ts": "// TODO\n", list: "x\n", "b.tgz": "" };

outcomes("tools that print none of a file", makeProject({ files }).load(), {
  "possible-secret": `wc -l .env
    sha256sum .env
    git hash-object .env
    file .env
    cmp -s .env list
    diff -q .env list
    grep -rl API_KEY .
    grep -vc API_KEY .env
    grep -q '^API_KEY=' .env && echo set
    zgrep -c API_KEY .env
    rg -uu --files-without-match API_KEY
    ag -ul API_KEY
    git grep --no-index -l API_KEY
    cat .env | wc -l
    find . -type f -print0 | xargs -0 grep -l API_KEY`,
  "secret-file": `cmp -l .env list
    diff .env list
    grep -f .env -l list
    grep -O -l API_KEY .env
    grep -e -l -e API_KEY .env
    zgrep API_KEY .env -l
    rg -l --json API_KEY .env
    cat .env | grep -lf - list
    cat .env | md5 -p`,
  "unbounded-path secret-file": `cat .env | wc --files0-from=-
    cat .env | xargs wc -l
    cat .env | xargs -I{} wc -l ./{}
    cat .env | xargs wc -l --
    cat .env | file -f -
    sha256sum -c .env`,
  "secret-file grep": "grep -l --frobnicate API_KEY .env",
  "environment secret-file": "POSIXLY_CORRECT=1 grep API_KEY .env -l",
  allow: "wc -l list",
});

outcomes("a search and its pattern", makeProject({ files }).load(), {
  "possible-secret": String.raw`grep -rn TODO .
    grep -rn 'TODO\|FIXME' . --include=*.env
    grep -rn 'TODO|PORT' .
    grep -rnE -C3 'fn (a|b)\(' .
    grep -rw -e port -e 'foo.*bar' .
    grep -ri '\bname\b' .
    grep -rF 'K.Y' .
    grep -r 'a\.b' .
    egrep -r 'get[A-Z]\w+Id{1,2}' .
    rg -uu 'class \w+ {'
    rg -uu '(?i)todo'
    ag -u todo
    git grep --no-index 'useState('
    cat .env | grep TODO
    find . -type f | xargs grep -n TODO
    find . -type f -exec grep -n TODO {} +`,
  "secret-search": String.raw`grep -rn API_KEY .
    grep -r 'TODO\|PORT' .
    grep -rE 'TODO|PORT' .
    egrep -r 'TODO|PORT' .
    grep -r -e TODO -e PORT .
    grep -ri port .
    grep -r K.Y .
    grep -rE 'PORTS?' .
    grep -rE 'PORT(TODO)+?' .
    grep -r 'PORTS\{0\}' .
    grep -rE 'TODO|' .
    grep -rP '\x50ORT' .
    grep -r '' .
    grep -r '[A-Z]' .
    grep -rv TODO .
    grep -rz TODO .
    grep -rZ PORTS .
    grep -r -f list .
    rg -uu -S port
    rg -uu '(?i)port'
    rg -uu '(?x)P O R T'
    rg -uu -e=PORT
    rg -uu -F --no-fixed-strings K.Y
    rg -uu --passthru TODO
    rg -uu -U TODO
    rg -uu -r x TODO
    rg -uu -E utf-16 TODO
    ag -u port
    ag -uw 'TODO)|(PORT'
    git grep --no-index 'TODO|PORT'
    git grep --no-index --not -e TODO
    find . -type f | xargs grep -n PORT`,
  "secret-file": `cat list .env | grep TODO
    cat -n .env | grep TODO
    cat .env | grep PORT`,
});

outcomes("a line that may change the file first", makeProject({ files }).load(), {
  "unknown-command secret-file": "./pull-settings && grep STRIPE .env",
  "possible-secret": "grep STRIPE .env",
});

outcomes("a search of the environment", makeProject({ env: { API_KEY: "Zq81xW0pLm4nB7vC2kR9" } }).load(), {
  "possible-secret": "env | grep NODE",
  "secret-environment": ["env | grep -i key", "env | grep -A3 HOME", "env | grep -v NODE"],
});

for (const [name, content] of Object.entries({
  "UTF-16": Buffer.from(`\ufeff${ENV}`, "utf16le"),
  huge: ENV.repeat(40_000),
}))
  outcomes(`a ${name} file`, makeProject({ files: { ".env": content } }).load(), {
    "secret-file": "rg TODO .env",
    "possible-secret": "rg -c TODO .env",
  });

outcomes("a BOM and CRLF", makeProject({ files: { ".env": `\ufeff${ENV.replaceAll("\n", "\r\n")}` } }).load(), {
  "secret-file": ["rg '^PORT' .env", "rg --crlf '3000$' .env"],
  "possible-secret": "rg TODO .env",
});

function withRipgrepConfig(flags: string) {
  const project = makeProject({ files: { ...files, "~/rg": flags } });
  return project.load({ env: { ...project.env, RIPGREP_CONFIG_PATH: project.at("~/rg") } });
}

outcomes("ripgrep's config", withRipgrepConfig("# Mine\n--smart-case\n\n--glob\n!.git\r\n--max-columns=150\n"), {
  "possible-secret": ["rg TODO .env", "rg --no-config port .env"],
  "secret-file": ["rg port .env", "cat .env | rg port"],
});

for (const flags of ["--passthru", "-nv", "-e\nPORT", "PORT"])
  outcomes(`ripgrep's config with ${JSON.stringify(flags)}`, withRipgrepConfig(flags), {
    "secret-file": "rg TODO .env",
  });

outcomes("an ignore file that is a link", makeProject({ files, links: { "src/.ignore": "../.env" } }).load(), {
  "secret-file": ["rg -l TODO src", "rg TODO src"],
});

const repository = makeProject({ files: { ".env": `${ENV}OLD=1\n` }, tracked: [".env"] });
repository.git("commit", "-qm", "Start");
repository.write(".env", ENV);
outcomes("git's stored copies", repository.load(), {
  "possible-secret": `git grep OLD
    git grep TODO HEAD
    git grep --cached -l OLD
    git show HEAD:.env | wc -l`,
  "secret-search": `git grep OLD HEAD
    git show | grep TODO`,
  "possible-secret secret-search": "git grep --cached OLD",
});

outcomes("output that cannot be looked at", makeProject({ files }).load({ readablePaths: ["/proc"] }), {
  "possible-secret": `ps aux
    ps -ef
    ps -p 1 -o args=
    ps axo pid,command
    pgrep -af node
    pgrep -fl node
    top -bcn1
    pstree -a
    cat /proc/1/cmdline
    tar xzOf b.tgz
    tar xzOf b.tgz config
    tar xzOf b.tgz --wildcards '*.json'
    zcat b.tgz
    unzip -p a.zip
    unzip -p a.zip '*'
    docker inspect web
    systemctl show nginx`,
  allow: `ps -p 1
    ps -eo pid,comm
    ps axo pid,etime
    pgrep -f node
    top -bn1
    pstree -p
    tar tzf b.tgz
    tar xzOf b.tgz package/package.json
    sha256sum b.tgz
    unzip -p a.zip README
    unzip -l a.zip`,
  "secret-environment": ["ps eww", "ps eww -p $(pgrep node)"],
  "secret-credential": "docker inspect -f '{{.Config.Env}}' web",
  "secret-file": "tar xzOf b.tgz .env",
});
