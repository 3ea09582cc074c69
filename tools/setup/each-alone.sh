#!/usr/bin/env bash
# Compiles each file in these folders alone, where the build compiles many as one, so that a missing include shows.
# Most of the time would go to a few large headers. A file gets the largest that it includes anyway, precompiled.
# usage: each-alone.sh WORK_DIR FOLDER...
set -euo pipefail
mkdir -p "${1:?usage: each-alone.sh WORK_DIR FOLDER...}"
work=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."
export work large="engine/decide/check/image.hpp engine/decide/plan/session.hpp engine/read/search/context.hpp
  engine/read/catalog/catalog.hpp engine/read/catalog/types.hpp engine/base/causes.hpp tools/cli/commands.hpp engine/base/text.hpp"

compile() { clang++-19 -std=c++20 -w -Iengine -Iengine/include '-DNVFIND_VERSION=""' "$@"; }
precompile() { compile -x c++-header -fpch-instantiate-templates /dev/null -include "$1" -o "$work/${1//\//-}.pch"; }
alone() {
  local own header ready=()
  own=$(compile -MM "$1")
  for header in $large; do
    [[ $own != *"$header"* ]] || { ready=(-include-pch "$work/${header//\//-}.pch") && break; }
  done
  compile "${ready[@]}" -fsyntax-only "$1"
}
export -f compile precompile alone
xargs -n 1 -P "$(nproc)" bash -c 'precompile "$1"' _ <<<"$large"
find "$@" -name '*.cpp' ! -name '*_windows.cpp' | xargs -n 1 -P "$(nproc)" bash -c 'alone "$1"' _
