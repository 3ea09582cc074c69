#!/usr/bin/env bash
# Builds the fuzzer with clang in DIR, and runs each target. Corpora, logs and finds stay in DIR.
# usage: run.sh DIR JOBS SECONDS [TARGET...]
set -euo pipefail
mkdir -p "${1:?usage: run.sh DIR JOBS SECONDS [TARGET...]}"
top=$(cd "$1" && pwd)
jobs=$2
seconds=$3
shift 3
(($#)) || set -- catalog plan elf pe cache requirements
cd "$(dirname "$0")/../.."

# yaml-cpp is built anew, so that its coverage guides the fuzzer and its memory is checked too.
export CXX=clang++-19
CXXFLAGS=-fsanitize=fuzzer-no-link,address tools/setup/static-deps.sh "$top/deps" native
cmake -S . -B "$top" -G Ninja -DCMAKE_PREFIX_PATH="$top/deps/native" -DCMAKE_CXX_FLAGS_RELEASE='-O1 -gline-tables-only' \
  -DNVFIND_SANITIZE=fuzzer-no-link,address,undefined >/dev/null
cmake --build "$top" -j "$jobs" --target nvfind_fuzzer

fuzz() { # DIR SECONDS TARGET
  "$1/bin/nvfind_fuzzer" "--$3" "$1/corpus/$3" -max_total_time="$2" -timeout=20 -artifact_prefix="$1/$3-" \
    &>"$1/$3.log" || { tail -n 40 "$1/$3.log" && return 1; }
  echo "$3: $(tail -n 1 "$1/$3.log")"
}
export -f fuzz
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" bash -c 'fuzz "$@"' _ "$top" "$seconds"
