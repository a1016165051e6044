#!/usr/bin/env bash
# Fuzzes the parser and the interpreter under ASan and UBSan: run.sh FOLDER [SECONDS]
# The program, the corpus and any input that fails are kept in FOLDER. It needs clang++-19 and libclang-rt-19-dev.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "${1:?usage: run.sh FOLDER [SECONDS]}/corpus"
cd "$1"

clang++-19 -std=c++20 -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
  -I "$root/include" -I "$root/examples/cli/engine" \
  "$root/tests/js_fuzz/fuzz.cpp" "$root/examples/cli/engine/engine.cpp" -o fuzz

# The seeds are the tests' scripts, and each line of the recorded ones.
find "$root/tests/js" "$root/tests/cases" -name '*.js' -size -5k -exec cp -t corpus {} +
grep -hv -e $'^\t' -e '^seed ' "$root"/tests/js_random/recordings/*.txt "$root/tests/js/language/early_errors.txt" |
  split -l 1 -a 3 - corpus/line_
# The dictionary is every name and operator in the tables.
grep -rhoE '"[^" \\]{1,24}"' --exclude-dir=real_names "$root/include/ctloop/js" | sort -u >words

./fuzz corpus -dict=words -max_len=2000 -timeout=20 -rss_limit_mb=3000 -max_total_time="${2:-600}" -print_final_stats=1
