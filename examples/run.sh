#!/usr/bin/env bash
# examples/run.sh                   builds and runs the README's example
# examples/run.sh [OPTION...] FILE  builds the ctloop command and runs it on that JavaScript
# Either installs what is missing first. Only the program writes to standard output.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=${CTLOOP_BUILD_DIR:-$root/build}
mkdir -p "$build"
build=$(cd "$build" && pwd)
# shellcheck source=tests/support/packages.sh
source "$root/tests/support/packages.sh"

need_library
if [ $# -eq 0 ]; then
  install_needed
  "${CXX:-c++}" -std=c++20 -I"$root/include" "$root/examples/four_timers.cpp" -o "$build/four_timers"
  exec "$build/four_timers"
fi

need_cmake
need_command_libraries
install_needed

quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || { echo "$log" >&2 && exit 2; }
}

program=$build/command/bin/ctloop
if [ ! -x "$program" ]; then
  echo "Building $program" >&2
  quietly cmake -S "$root" -B "$build/command" -DCMAKE_BUILD_TYPE=Release -DCTLOOP_BUILD_TESTS=OFF \
    -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$build/command/bin"
fi
quietly cmake --build "$build/command" --target ctloop_cli --parallel "$(getconf _NPROCESSORS_ONLN)"
exec "$program" "$@"
