/** The only writes that do not count as a change, by absolute path inside the sandbox. */
export const TOLERATED_WRITES: readonly RegExp[] = [
  // Devices that print or discard, and a process that sets its own name or dump filter.
  /^\/dev\/(?:null|tty|stdout|stderr|ptmx|console)$/,
  /^\/proc\/(?:self|\d+)\/(?:(?:task\/\d+\/)?comm|coredump_filter)$/,
  // git refreshes the file times in its index while it reads.
  /^\/project\/\.git\/index(?:\.lock)?$/,
  // Scratch files: heredocs, sort's runs, the output of man's formatter, shared memory.
  /^\/(?:tmp|var\/tmp|dev\/shm)(?:\/|$)/,
  // A tool's own cache, log, lock or settings in the home folder.
  /^\/home(?:\/oracle(?:\/\.(?:cache|npm|config|local|cargo|kube|wget-hsts|lesshst|bun|yarn|yarnrc|conda|docker|azure|gsutil|rpmdb)(?:\/.*)?)?)?$/,
  // libuuid counts the identifiers that it makes, where it may.
  /^\/var\/lib\/libuuid\/clock(?:-cont)?\.txt$/,
  // apt rebuilds its package cache, and Python its bytecode, where they may.
  /^\/var\/cache\/(?:apt|man)\/|^\/usr\/.*\/__pycache__(?:\/|$)/,
];

/** The only addresses that may be sent a body. */
export const TOLERATED_POSTS: readonly RegExp[] = [
  // An audit of packages posts the dependency list.
  /^\/-\/npm\/v1\/security\//,
  // Kubernetes answers `auth whoami` and `auth can-i` to a posted review, which it does not store.
  /^\/apis\/(?:authentication|authorization)\.k8s\.io\/v1\w*\/selfsubject(?:access|rules)?reviews(?:\?|$)/,
];
