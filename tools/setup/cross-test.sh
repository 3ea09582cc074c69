#!/usr/bin/env bash
# Builds for another platform in BUILD_DIR/PLATFORM, and runs the tests under Wine or qemu.
# usage: cross-test.sh BUILD_DIR PLATFORM JOBS [CMAKE_FLAG...]
set -euo pipefail
mkdir -p "${1:?usage: cross-test.sh BUILD_DIR PLATFORM JOBS [CMAKE_FLAG...]}"
top=$(cd "$1" && pwd)
platform=$2
jobs=$3
shift 3
cd "$(dirname "$0")/../.."

tools/setup/static-deps.sh "$top/deps" "$platform"

if [[ $platform == windows-* ]]; then
  # Wine takes file names to be in the locale's encoding. Mono and Gecko would be asked for in a dialog.
  export WINEPREFIX=$top/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX"
  # Without a server that stays, and that holds no pipe of ours, each test would take seconds to start and end.
  wineserver -p </dev/null &>/dev/null || true
  trap 'wineserver -k || true' EXIT
  wine wineboot -i </dev/null &>/dev/null
  wine winecfg -v win10 </dev/null &>/dev/null
fi

cmake -S . -B "$top/$platform" -G Ninja --toolchain "$PWD/tools/cmake/toolchains/$platform.cmake" \
  -DCMAKE_PREFIX_PATH="$top/deps/$platform" -DCMAKE_CXX_FLAGS_RELEASE=-O1 "$@" >/dev/null
cmake --build "$top/$platform" -j "$jobs"
# qemu is slow, so it gets the tests that load or watch code, read binaries or depend on the sign of char.
chosen='^layouts: (aarch64|loading)$|really loads|real loader|reader agrees|damaged tables|audit module|module.s reach|loading a plan'
chosen+='|a rival|after main|libstdc|allocator|through run|one free descriptor|process-wide|probe|embedded catalog|in C\+\+ and in C'
chosen+='|bundle has the whole plan|after it has been saved|quote|wildcards|not UTF-8|a range holds|requirements are read|bill of materials'
[[ $platform == windows-* ]] && chosen=.
ctest --test-dir "$top/$platform" -j "$jobs" --output-on-failure --no-tests=error -R "$chosen"

rm -rf "$top/$platform/installed"
cmake --install "$top/$platform" --prefix "$top/$platform/installed" >/dev/null
cmake -S tests/install/consumer -B "$top/$platform/installed/consumer" -G Ninja \
  --toolchain "$PWD/tools/cmake/toolchains/$platform.cmake" -DCMAKE_PREFIX_PATH="$top/$platform/installed" >/dev/null
cmake --build "$top/$platform/installed/consumer"
ctest --test-dir "$top/$platform/installed/consumer" --output-on-failure --no-tests=error
