#!/usr/bin/env bash
# page.sh WRITE_PAGES: tests the HTML page in Chromium. Without one it skips, unless CTLOOP_REQUIRE_BROWSER is set.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export NODE_PATH=$here/../conformance/engines/node_modules

if ! CTLOOP_CHROMIUM=$(command -v "${CTLOOP_CHROMIUM:-chromium}") || ! command -v node >/dev/null ||
  [ ! -d "$NODE_PATH/puppeteer-core" ]; then
  echo "This test needs Chromium and its driver. Install them with: tests/conformance/engines/setup.sh node chromium" >&2
  [ -z "${CTLOOP_REQUIRE_BROWSER:-}" ] || exit 1
  exit 77
fi
export CTLOOP_CHROMIUM

pages=$(mktemp -d)
trap 'rm -r "$pages"' EXIT
"$1" "$pages"
node "$here/page.test.js" "$pages"
