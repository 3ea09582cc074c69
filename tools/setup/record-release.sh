#!/usr/bin/env bash
# Builds a released commit, and has that build write its record under tests/releases.
# usage: record-release.sh BUILD_DIR JOBS COMMIT [CMAKE_FLAG...]
set -euo pipefail
[[ -n ${3:-} ]] || { echo "usage: make record-release REV=COMMIT" >&2 && exit 2; }
mkdir -p "$1"
build=$(cd "$1" && pwd)
jobs=$2
cd "$(dirname "$0")/../.."
commit=$(git rev-parse --verify --quiet --end-of-options "$3^{commit}") || { echo "$3 is not a commit" >&2 && exit 2; }
shift 3

# The archive gives each file the commit's time, so a second run builds nothing.
top=$build/releases/$commit
mkdir -p "$top/source"
git archive "$commit" | tar -x -C "$top/source"
cmake -S "$top/source" -B "$top/build" -G Ninja -DCMAKE_BUILD_TYPE=None -DNVFIND_BUILD_TESTS=OFF "$@" >/dev/null
cmake --build "$top/build" -j "$jobs" --target nvfind_cli nvfind_shared
tests/releases/run.sh record.py "$commit" "$top/build/bin/nvfind" "$top/build/lib/libnvfind.so" "$top/source" \
  "${CC:-cc}" "${CXX:-c++}"
