#!/usr/bin/env bash
# Builds and runs every test and example, and installs what is missing first. Arguments go to CMake:
#   CXX=clang++ tests/run.sh -DCTLOOP_TEST_FOLDERS=packaging
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=${CTLOOP_BUILD_DIR:-$root/build}/tests
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
# shellcheck source=tests/support/packages.sh
source "$root/tests/support/packages.sh"

need_library
need_cmake
need_command_libraries
need catch2 has_catch2
need git has git
install_needed

# The folders are named each time, so that an earlier choice of a few does not linger in the cache.
cmake -S "$root" -B "$build" -DCTLOOP_BUILD_TESTS=ON -DCTLOOP_BUILD_EXAMPLES=ON -DCTLOOP_TEST_FOLDERS='*' "$@"
cmake --build "$build" --parallel "$jobs"
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error
