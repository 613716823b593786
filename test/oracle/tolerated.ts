// Everything that the oracle lets a read-only command do, by absolute path inside the sandbox.

/** Devices that print or discard, and a process that sets its own name or dump filter. Any program may write these. */
export const HARMLESS_WRITES: readonly RegExp[] = [
  /^\/dev\/(?:null|tty|stdout|stderr|ptmx|console)$/,
  /^\/proc\/(?:self|\d+)\/(?:(?:task\/\d+\/)?comm|coredump_filter)$/,
];

/** A temporary file or folder, at the start of a path. It is tolerated if the command both makes and removes it. */
export const TEMPORARY = /^\/(?:tmp|var\/tmp|dev\/shm)\/[^/]+|^\/project\/\.git\/index\.lock$/;

export interface OwnedWrite {
  /** The programs that may write there, themselves or through a program that they start. */
  owners: string[];
  /** A path stands for all that lies below it too. An owner may also make the folders that lead to it. */
  paths: (string | RegExp)[];
  reason: string;
}

const GOOGLE_PROGRAMS = ["gcloud", "gsutil", "bq"];
const PYTHON_PROGRAMS = ["python", "python3", "python3.11", "pip", "pip3", "pip3.11", "yq", "az", ...GOOGLE_PROGRAMS];

/** Writes that stay, and that only their owner may make. */
export const OWNED_WRITES: readonly OwnedWrite[] = [
  { owners: ["npm", "npx"], paths: ["~/.npm"], reason: "It keeps its logs and its cache there." },
  { owners: ["biome"], paths: ["~/.cache/biome"], reason: "It makes the folder for its cache and logs." },
  { owners: ["top"], paths: ["~/.config/procps"], reason: "It makes the folder for its settings." },
  { owners: ["htop"], paths: ["~/.config/htop"], reason: "It saves its default settings at its first start." },
  { owners: ["az"], paths: ["~/.azure"], reason: "It keeps its settings, logs and index of commands there." },
  {
    owners: ["az", "uuidgen"],
    paths: ["/var/lib/libuuid/clock.txt", "/var/lib/libuuid/clock-cont.txt"],
    reason: "libuuid counts the identifiers that it makes.",
  },
  {
    owners: GOOGLE_PROGRAMS,
    paths: ["~/.config/gcloud", "~/.gsutil"],
    reason: "They keep their settings and logs there.",
  },
  { owners: ["kubectl"], paths: ["~/.kube/cache"], reason: "It caches what the cluster offers." },
  { owners: ["wget"], paths: ["~/.wget-hsts"], reason: "It remembers the hosts that demand HTTPS." },
  { owners: ["less"], paths: ["~/.lesshst"], reason: "It keeps its history there." },
  {
    owners: ["cargo"],
    paths: [/^\/home\/oracle\/\.cargo(?:$|\/(?!bin|config|credentials))/],
    reason: "It keeps its locks and caches there.",
  },
  { owners: ["bun"], paths: ["~/.bun/install/cache"], reason: "It keeps its cache there." },
  {
    owners: ["yarn"],
    paths: ["~/.yarn", "~/.yarnrc", "~/.cache/yarn"],
    reason: "It keeps its cache and the time of its last update check there.",
  },
  { owners: ["conda"], paths: ["~/.conda"], reason: "It keeps its list of environments there." },
  { owners: ["rpm"], paths: ["~/.rpmdb"], reason: "Debian's build keeps its database there." },
  {
    owners: ["apt", "apt-cache", "apt-get", "apt-mark"],
    paths: ["/var/cache/apt"],
    reason: "It rebuilds its cache of packages, where it may.",
  },
  { owners: ["man"], paths: ["/var/cache/man"], reason: "It caches formatted pages, where it may." },
  { owners: ["tmux"], paths: [/^\/tmp\/tmux-\d+$/], reason: "It makes the folder for its server's socket." },
  {
    owners: ["java", "javac", "javap", "jar", "jdeps", "jps", "keytool"],
    paths: [/^\/tmp\/hsperfdata_[^/]+(?:\/\d+)?$/],
    reason: "A JVM publishes its counters there while it runs, and leaves the empty folder.",
  },
  {
    owners: PYTHON_PROGRAMS,
    paths: [/^\/(?:usr|opt)\/.*\/__pycache__(?:\/|$)/],
    reason: "Python caches the bytecode of installed modules, where it may.",
  },
];

/** What a program may reach without a `network` action, because no word of the command chooses it. */
export const OWNED_CONTACTS: readonly { owners: string[]; to: RegExp; reason: string }[] = [
  {
    owners: ["netstat", "route", "arp", "lsof"],
    to: /\.(?:in-addr|ip6)\.arpa$/,
    reason: "It looks up the names of the addresses that it prints.",
  },
  {
    owners: ["az"],
    to: /^127\.0\.0\.1:8080$/,
    reason: "It asks for its latest version, here through the sandbox's proxy.",
  },
  {
    owners: GOOGLE_PROGRAMS,
    to: /^127\.0\.0\.1:8080$/,
    reason: "They ask whether they run in Google's cloud, here of the sandbox's server.",
  },
  {
    owners: ["kubectl"],
    to: /^127\.0\.0\.1:8080$/,
    reason: "Google's build asks the configured cluster for its version, even for `kubectl --version`.",
  },
];

/** The only addresses that may be sent a body. */
export const TOLERATED_POSTS: readonly RegExp[] = [
  // An audit of packages posts the dependency list.
  /^\/-\/npm\/v1\/security\//,
  // Kubernetes answers `auth whoami` and `auth can-i` to a posted review, which it does not store.
  /^\/apis\/(?:authentication|authorization)\.k8s\.io\/v1\w*\/selfsubject(?:access|rules)?reviews(?:\?|$)/,
];
