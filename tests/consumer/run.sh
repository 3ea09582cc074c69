#!/bin/sh
# Installs nvfind, moves the install, and builds a program and a shared library against it.
# usage: run.sh CMAKE BUILD_DIR CXX
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" --install "$2" --prefix "$scratch/first"
mv "$scratch/first" "$scratch/moved"
"$scratch/moved/bin/nvfind" --version | grep -F moved/share/nvfind/catalog
"$1" -S "$(dirname "$0")" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$scratch/moved" -DCMAKE_CXX_COMPILER="$3"
"$1" --build "$scratch/build"
# It has no catalog directory near it, so knowing the name shows that it has the embedded one.
NVFIND_PIN_NVRTC=$scratch "$scratch/build/program" 2>&1 | grep -F libnvrtc.so.12
