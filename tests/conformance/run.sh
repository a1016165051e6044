#!/usr/bin/env bash
# Builds the conformance harness and gives it the arguments. With none, it lists its commands.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${CTLOOP_BUILD_DIR:-$root/build}/tests
# shellcheck source=tests/support/packages.sh
source "$root/tests/support/packages.sh"

need_library
need_cmake
need_command_libraries
need catch2 has_catch2
install_needed

# This shares the folder of tests/run.sh, so after that nothing is left to compile.
[ -d "$build/tests/conformance" ] ||
  cmake -S "$root" -B "$build" --log-level=WARNING -DCTLOOP_BUILD_TESTS=ON -DCTLOOP_TEST_FOLDERS='*' >&2
cmake --build "$build" --target conformance >&2
exec "$build/tests/conformance/conformance" "$@"
