import { examples } from "../support/examples.js";

const before = (settings: string, command = "ls") =>
  settings
    .trim()
    .split(/\s+/)
    .map((setting) => `${setting} ${command}`);

examples("settings that people put in front of a command", {
  allow: before(`
    FOO=bar CI=true CI=1 DEBUG=1 VERBOSE=1 PORT=3000 TIMEOUT=5 STRATEGY=manual-commit SRC=app DESCRIPTION=text CONFIRM=no
    NO_COLOR=1 FORCE_COLOR=0 CLICOLOR=0 CLICOLOR_FORCE=1 TERM=dumb COLUMNS=200 LS_COLORS= GREP_COLORS= UV_NO_COLOR=1
    LC_ALL=C LANG=en_US.UTF-8 TZ=UTC TZ=Europe/Paris TIME_STYLE=long-iso MANWIDTH=80
    PAGER=cat GIT_PAGER=cat GH_PAGER= AWS_PAGER= MANPAGER=cat SYSTEMD_PAGER= SYSTEMD_COLORS=0
    NODE_ENV=test RAILS_ENV=test APP_ENV=dev AWS_PROFILE=dev AWS_REGION=eu-west-1 GOOS=linux GOARCH=arm64 CGO_ENABLED=0
    LOG_LEVEL=debug LOG_FORMAT=json RUST_LOG=info RUST_BACKTRACE=1 PYTHONUNBUFFERED=1 DEBIAN_FRONTEND=noninteractive
    DO_NOT_TRACK=1 NEXT_TELEMETRY_DISABLED=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 HOMEBREW_NO_ANALYTICS=1`),
});

examples("variables that are known to steer", {
  environment: before(`
    PATH=bin LD_PRELOAD=x.so DYLD_INSERT_LIBRARIES=x MallocStackLogging=1 BASH_ENV=x HOME=x XDG_CONFIG_HOME=x https_proxy=x
    TMUX_TMPDIR=src PYENV_HOOK_PATH=x MAKEFLAGS=x CXX=touch _POSIX2_VERSION=199209 LOCALE_ARCHIVE=x
    PS_PERSONALITY=bsd COMMAND_MODE=legacy FFREPORT=1 MAGICK_CONFIGURE_PATH=x EXIFTOOL_HOME=x OPENSSL_CONF=x SSLKEYLOGFILE=x
    JAVA_TOOL_OPTIONS=x MAVEN_OPTS=x DEVELOPER_DIR=x SDKROOT=x TOOLCHAINS=x XTABLES_LIBDIR=x`),
});

examples("a harmless name with another value", {
  environment: before(`
    PAGER=less MANPAGER=sh LC_ALL=ja_JP.SJIS LANG=zh_TW.Big5 TZ=../../x TZ=/etc/shadow COLUMNS=x LOG_LEVEL=x AWS_PROFILE=../x
    FOO=./x FOO=-x UV_NO_COLOR=x`),
});

examples("names that no list holds", {
  environment: [
    // With a catalogued tool's prefix.
    ...before("LSOF_ANY=1 LSOFANY=1 ffprobe_any=1 _JAR_ANY=1 SYSCTL_ANY=1"),
    // Like a path, a hook, an option or a config setting.
    ...before(`ACME_DIR=x ACMEPATH=x ACME_LOGFILE=x ACME_HOOKS=x ACME_PLUGIN=x ACME_RUNNER=x ACME_LINKER=x ACMEOPT=x ACME_FLAGS=x
      ACMERC=x ACME_CONF=x ACME_URL=x ACME_ADDR=x ACME_MIRROR=x acme_cache=x`),
    "export ACME_DIR=x",
    "env ACME_DIR=x ls",
    "ACME_DIR=x; export ACME_DIR",
  ],
  // No program sees a variable that is not exported.
  allow: ["ACME_DIR=x; ls", "CATEGORY=x ls"],
});

examples(
  "a permission for a command admits no variable",
  { allow: "CI=1 make test", environment: before("MAKEFLAGS=CC=touch CC=touch CXX=touch RANLIB=touch", "make test") },
  { extraSafe: [/^make test$/] },
);

examples("variables that name a file to open, or make a tool write one", {
  environment: [
    "MAGIC=.env file a",
    "WORDLIST=.env look a",
    "LIBMOUNT_FSTAB=.env findmnt -s",
    "PROC_NET_TCP=.env ss -t",
    "RA_SERVER=localhost whois a",
    "GOSSAFUNC=main go version",
  ],
  allow: ["LIBRARY=a file a", "GOMAXPROCS=2 go version"],
});
