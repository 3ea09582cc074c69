#!/usr/bin/env bash
# Makes, in DIR/manylinux-ARCH, a toolchain whose binaries run on RHEL 8: conda-forge's GCC, with glibc 2.28 and the
# libstdc++ of GCC 8 to link against. CMake takes it as --toolchain DIR/manylinux-ARCH/toolchain.cmake.
# usage: manylinux-toolchain.sh DIR ARCH
set -euo pipefail
mkdir -p "${1:?usage: manylinux-toolchain.sh DIR ARCH}"
arch=${2:?usage: manylinux-toolchain.sh DIR ARCH}
top=$(cd "$1" && pwd)/manylinux-$arch
here=$(cd "$(dirname "$0")" && pwd)
triple=$arch-conda-linux-gnu

# An old GCC, since users of the static library need one that is at least as new.
case $arch in
  x86_64) subdir=linux-64 gcc=12 runtime=libstdcxx-ng=8.5 runtime_dir=lib ;;
  aarch64) subdir=linux-aarch64 gcc=14 runtime=libstdcxx-devel_linux-aarch64=8.5 runtime_dir=$triple/lib ;;
  *) echo "manylinux-toolchain.sh: ARCH is x86_64 or aarch64, not $arch" >&2 && exit 2 ;;
esac
"$here/conda-env.sh" "$top/compilers" "gxx_impl_$subdir=$gcc" "sysroot_$subdir=2.28"
"$here/conda-env.sh" "$top/runtime" "$runtime"

# conda's own specs would give every binary a run path into this directory.
rm -f "$top/compilers/lib/gcc/$triple"/*/specs

# As in Red Hat's gcc-toolset, -lstdc++ gives the old shared library, and then from the new archive only what that
# lacks. So libnvfind.so shares one allocator and one exception state with its C++ callers.
mkdir -p "$top/lib"
ln -sf "../runtime/$runtime_dir/libstdc++.so.6" "$top/lib/"
echo 'INPUT(libstdc++.so.6 -l:libstdc++.a)' >"$top/lib/libstdc++.so"

cp -p "$here/../cmake/toolchains/manylinux.cmake" "$top/toolchain.cmake"
