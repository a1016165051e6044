#!/usr/bin/env bash
# Builds and runs the benchmark, and installs what is missing first. It wants an idle machine. See --help.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${CTLOOP_BUILD_DIR:-$root/build}/benchmark
# shellcheck source=tests/support/packages.sh
source "$root/tests/support/packages.sh"

need_library
need_cmake
need_command_libraries
need catch2 has_catch2
need nodejs has node
for tool in g++-12 clang-19; do need "$tool" has "$tool"; done
install_needed
install_gxx15

cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release -DCTLOOP_BUILD_TESTS=ON -DCTLOOP_TEST_FOLDERS=benchmark >&2
cmake --build "$build" --parallel 2 --target ctloop_cli ctloop_benchmark >&2
mkdir -p "$build/inputs"
"$build/tests/benchmark/ctloop_benchmark" --root "$root" --scratch "$build/inputs" \
  --program "$build/examples/cli/ctloop" --gxx15 "$gxx15/bin/g++" "$@"
