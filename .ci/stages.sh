# The stages that `run` and `full` share. Each installs what it needs on a fresh Debian machine with Node 20.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

as_root=$([ "$(id -u)" = 0 ] || echo sudo)
declare -A finished

# Runs a step unless an earlier stage has.
once() {
  [ -z "${finished[$*]:-}" ] || return 0
  "$@"
  finished[$*]=1
}

install_packages() {
  once $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive xargs -a "$1" \
    apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends >/dev/null
}

need_tools() { once install_packages .ci/packages; }
need_build() { once npm run build -- --silent; }

need_modules() {
  # Without --ignore-scripts, `prepare` would build for the stages that need no build.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
}

# The npm scripts of these projects would each build again.
test_project() { npx vitest run --project "$@"; }

stage_lint() { npm run lint; }
stage_types() { npm run typecheck; }

stage_unit() {
  need_tools
  npm test
}

stage_package() {
  need_tools
  need_build
  test_project package
}

# The oracle's checks of itself, and a part of what the `oracle` stage runs.
stage_sample() {
  need_tools
  test_project oracle referee.test
  ORACLE_PROGRAMS=git,find,sed,awk,grep,rg,sort,tar,xargs,curl ORACLE_SAMPLE=20 \
    test_project oracle table.test values.test confine.test
}

stage_oracle() {
  need_tools
  test_project oracle
}

stage_pi() {
  need_tools
  npm run test:pi
}

stage_sdks() { npm run test:sdks; }

stage_hosts() {
  need_tools
  need_build
  test_project hosts
}

stage_windows() {
  need_tools
  need_build
  .ci/install-windows
  test_project windows
}

stage_databases() {
  need_tools
  install_packages .ci/database-packages
  test_project databases
}

stage_models() {
  need_tools
  .ci/install-models
  test_project models
}

run_stages() {
  local stage start
  for stage; do
    declare -F "stage_$stage" >/dev/null && continue
    echo "There is no stage \"$stage\". The stages are: $(compgen -A function stage_ | sed 's/^stage_//' | xargs)" >&2
    exit 2
  done
  need_modules
  for stage; do
    echo "== $stage"
    start=$SECONDS
    "stage_$stage"
    echo "== $stage passed in $((SECONDS - start)) s"
  done
}
