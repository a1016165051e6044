#!/usr/bin/env bash
# Installs the driver's packages and the named engines (default: all). Nodes go into $CTLOOP_ENGINES.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/packages.sh
source "$here/../../support/packages.sh"
engines=${CTLOOP_ENGINES:-${XDG_CACHE_HOME:-$HOME/.cache}/ctloop/engines}
[ $# -gt 0 ] || set -- node{10,11,12,14,15,16,18,20,22,24,26} chromium firefox

need nodejs has node
need npm has npm
install_needed
npm --prefix "$here" ls >/dev/null 2>&1 || npm --prefix "$here" ci --no-audit --no-fund

for engine in "$@"; do
  case $engine in
    chromium) need chromium has "${CTLOOP_CHROMIUM:-chromium}" ;;
    firefox) need firefox-esr has "${CTLOOP_FIREFOX:-firefox-esr}" ;;
    node | "node$(node -p 'parseInt(process.versions.node)')") ;;
    # conda-forge's builds take the newest libuv unless told which one the official release has.
    node16 | node18) conda_install "$engines/$engine" "nodejs=${engine#node}" libuv=1.44 ;;
    node20) conda_install "$engines/$engine" nodejs=20 libuv=1.46 ;;
    node[12][0-9]) conda_install "$engines/$engine" "nodejs=${engine#node}" ;;
    *)
      echo "There is no engine '$engine'. Use node, nodeNN (such as node22), chromium or firefox." >&2
      exit 2
      ;;
  esac
done
install_needed
