#!/usr/bin/env bash
# Makes every kind of install from a copy of the checkout, removes the copy, and tests what is left.
# usage: run.sh BUILD_DIR [PYTEST_ARGUMENT...]
set -euo pipefail
mkdir -p "${1:?usage: run.sh BUILD_DIR [PYTEST_ARGUMENT...]}"
build=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."

envs=$build/install-envs
tools/setup/conda-env.sh "$envs/tools" python=3.13 pip scikit-build-core pytest mypy \
  wheel patchelf auditwheel pyinstaller
tools/setup/conda-env.sh "$envs/oldest" python=3.9 pip
tools/setup/conda-env.sh "$envs/client" python=3.11 pip cuda-bindings=13.2 cuda-nvrtc-dev cuda-cudart \
  cuda-core cupy-core=14
tools/setup/conda-env.sh "$envs/newest" yaml-cpp libboost-devel cli11 catch2 nlohmann_json minizip zlib libmd
# A glibc without the static TLS tunable, which the toolchain's has, and an allocator that does not ask for such storage.
tools/setup/conda-env.sh "$envs/old-system" sysroot_linux-64=2.17 jemalloc=5.3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
copy=$work/checkout
mkdir -p "$copy/build"
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$copy"
git -C "$copy" init -q -b main
git -C "$copy" add -A
git -C "$copy" -c user.name=test -c user.email=test@invalid commit -q -m "The tree under test"
git clone -q --bare "$copy" "$work/nvfind.git"

# `make` and `make install` reuse the packages' objects, and have to link anew all that is installed.
tree=build/manylinux-$(uname -m)
relink() {
  rm "$copy/$tree"/{bin/nvfind,engine/libnvfind.a,lib/libnvfind.so*} &&
    MAKEFLAGS='' make -C "$copy" BUILD="$tree" "$@"
}

echo "Building the packages, the wheel, and a wheel from a git URL; unoptimized, and the last with clang, to save time"
[[ ! -d $build/deps/sources ]] || { mkdir "$copy/build/deps" && cp -r "$build/deps/sources" "$copy/build/deps/"; }
# The downloaded tools outlive the copy.
mkdir -p "$build/toolchains"
ln -s "$build/toolchains" "$copy/build/"
{
  MAKEFLAGS='' make -C "$copy" wheel package CMAKE_FLAGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 &&
    HOME=$work relink install "PREFIX=~/it's a prefix" &&
    relink install PREFIX="/opt/nv find" DESTDIR="$work/staging area" &&
    relink CMAKE_FLAGS="-DNVFIND_BUILD_TESTS=ON -DCatch2_DIR=/usr/lib/cmake/Catch2" &&
    cmake --install "$copy/$tree" --prefix "$work/first" &&
    CXX=clang++-19 CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) "$envs/tools/bin/python" -m pip wheel --no-index --no-build-isolation \
      -Ccmake.define.CMAKE_CXX_FLAGS_RELEASE=-O0 -w "$work/from-git" "git+file://$work/nvfind.git"
} >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }
mv "$work/first" "$work/moved"
mv "$copy/build/dist" "$work/dist"
rm -rf "$copy"

INSTALL_WORK=$work INSTALL_ENVS=$envs INSTALL_TOOLCHAINS=$build/toolchains \
  "$envs/tools/bin/python" -B -m pytest -p no:cacheprovider -q --durations=5 tests/install "$@"
