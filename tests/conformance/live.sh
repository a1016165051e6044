#!/usr/bin/env bash
# A short check of the model against this machine's Node and Chromium, which engines/setup.sh installs.
set -euo pipefail
harness=$(dirname "$0")/run.sh
node=node$(node -p 'parseInt(process.versions.node)')

"$harness" live "$node"
"$harness" live chromium

# The check can fail: this Node is not Node 10.
status=0
"$harness" live "$node" node10 >/dev/null || status=$?
[ $status -eq 1 ] || { echo "Against the model of Node 10, $node should disagree, with status 1 and not $status." >&2 && exit 1; }
echo "$node disagrees with the model of Node 10, as it should"
