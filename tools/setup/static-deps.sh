#!/usr/bin/env bash
# Builds yaml-cpp, Boost.Filesystem, libmd, zlib and its minizip as static, position-independent archives, from the distribution's source
# packages, into DIR/PLATFORM. It needs no root. PLATFORM is `native`, or the name of a file in cmake/toolchains,
# or any name for the given TOOLCHAIN_FILE, which builds no tests and so gets no Catch2.
# usage: static-deps.sh DIR PLATFORM [TOOLCHAIN_FILE]
set -euo pipefail
mkdir -p "${1:?usage: static-deps.sh DIR PLATFORM}"
top=$(cd "$1" && pwd)
platform=${2:?usage: static-deps.sh DIR PLATFORM}
here=$(cd "$(dirname "$0")" && pwd)
prefix=$top/$platform
toolchain=${3:-}

# The sources must be those of the installed headers.
boost_package=$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)
read -r boost_source boost_version < <(dpkg-query -W -f '${source:Package} ${source:Upstream-Version}\n' "$boost_package")
yaml_version=$(dpkg-query -W -f '${source:Upstream-Version}' libyaml-cpp-dev)
stamp="$boost_version $yaml_version $(cat "$0" "$here/static-deps/CMakeLists.txt" ${toolchain:+"$toolchain"} | cksum)"
[[ -f $prefix/.built && $(<"$prefix/.built") == "$stamp" ]] && exit 0

quietly() {
  local log
  log=$("$@" 2>&1) || { echo "$log" >&2 && return 1; }
}

fetch_sources() {
  local apt=$top/apt list version
  echo "Fetching the source packages yaml-cpp, libmd, zlib and $boost_source"
  rm -rf "$apt" "$top/sources"
  mkdir -p "$apt"/{lists/partial,cache/archives/partial,sources} "$top/sources/boost"
  for list in /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
    [[ ! -f $list ]] || sed 's/^Types:.*/Types: deb-src/' "$list" >"$apt/sources/${list##*/}"
  done
  [[ ! -f /etc/apt/sources.list ]] || sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$apt/sources/main.list"
  local options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/sources"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache")
  quietly apt-get "${options[@]}" update
  cd "$apt"
  quietly apt-get "${options[@]}" source --download-only yaml-cpp libmd "$boost_source"
  # A mirror may list an update whose sources it does not have yet.
  for version in $(apt-cache "${options[@]}" showsrc --only-source zlib | sed -n 's/^Version: //p' | sort -rV); do
    apt-get "${options[@]}" source --download-only "zlib=$version" &>/dev/null && break
    echo "The sources of zlib $version cannot be fetched; trying the version before it" >&2
  done
  quietly dpkg-source -x yaml-cpp_*.dsc "$top/sources/yaml-cpp"
  quietly dpkg-source -x libmd_*.dsc "$top/sources/libmd"
  quietly dpkg-source -x zlib_*.dsc "$top/sources/zlib"
  tar -xf "$boost_source"_*.orig.tar.* -C "$top/sources/boost" --strip-components=1 --wildcards '*/libs/filesystem/src/*'
  cd "$top"
  rm -rf "$apt"
}
[[ -f $top/sources/.fetched && $(<"$top/sources/.fetched") == "$boost_version $yaml_version" && -d $top/sources/libmd ]] || fetch_sources
echo "$boost_version $yaml_version" >"$top/sources/.fetched"

echo "Building the static dependencies for $platform"
rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib/cmake}
ln -s /usr/include/{boost,yaml-cpp} "$prefix/include/"
options=()
if [[ $platform != native ]]; then
  # A cross compiler must not be given /usr/include, so the header-only packages are linked in too.
  options=(--toolchain "${toolchain:-$here/../cmake/toolchains/$platform.cmake}")
  mkdir -p "$prefix/share/cmake"
  ln -s /usr/include/{CLI,catch2,nlohmann} "$prefix/include/"
  for package in /usr/{lib,share}/cmake/{CLI11,Catch2,nlohmann_json}; do
    [[ ! -d $package ]] || cp -r "$package" "$prefix/${package#/usr/}"
  done
  [[ -z $toolchain ]] || rm -rf "$prefix"/{lib,share}/cmake/Catch2
fi
quietly cmake -S "$here/static-deps" -B "$prefix/build" -G Ninja "${options[@]}" -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_INSTALL_PREFIX="$prefix" -DSOURCES="$top/sources" \
  -DYAML_CPP_VERSION="${yaml_version%%[!0-9.]*}" -DBOOST_VERSION="${boost_version%%[!0-9.]*}"
quietly cmake --build "$prefix/build" --target install
rm -rf "$prefix/build"
echo "$stamp" >"$prefix/.built"
