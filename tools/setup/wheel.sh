#!/usr/bin/env bash
# Builds the wheel in the CMake tree TREE, and puts it in BUILD_DIR/dist. auditwheel reads its binaries, and gives
# it the oldest manylinux tag that they allow.
# usage: wheel.sh BUILD_DIR TREE ARCH [CMAKE_FLAG...]
set -euo pipefail
build=$(cd "${1:?usage: wheel.sh BUILD_DIR TREE ARCH [CMAKE_FLAG...]}" && pwd)
tree=$(realpath -m "$2")
arch=$3
shift 3
cd "$(dirname "$0")/../.."

tools=$build/toolchains/wheel
tools/setup/conda-env.sh "$tools" python=3.13 python-build scikit-build-core auditwheel patchelf
untagged=$(mktemp -d)
trap 'rm -rf "$untagged"' EXIT
_PYTHON_HOST_PLATFORM=linux-$arch "$tools/bin/python" -m build --wheel --no-isolation -o "$untagged" \
  "-Cbuild-dir=$tree" "${@/#/-Ccmake.args=}"
PATH=$tools/bin:$PATH "$tools/bin/python" -m auditwheel repair -w "$build/dist" "$untagged"/*.whl
