#!/usr/bin/env bash
# Installs what a task needs on Debian and Ubuntu, and names what is missing elsewhere.
# usage: packages.sh TASK...
set -euo pipefail

# Each is PACKAGE=PROOF: a Debian package, and the program or header that shows it on another system.
wanted=()
for task in "${@:?usage: packages.sh TASK...}"; do
  case $task in
    build)
      wanted+=(g++=c++ cmake=cmake ninja-build=ninja libyaml-cpp-dev=yaml-cpp/yaml.h libcli11-dev=CLI/CLI.hpp
        libboost-filesystem-dev=boost/filesystem.hpp nlohmann-json3-dev=nlohmann/json.hpp
        libminizip-dev=minizip/unzip.h zlib1g-dev=zlib.h libmd-dev=sha2.h
        catch2=catch2/catch.hpp,catch2/catch_all.hpp) ;;
    test) wanted+=(binutils=readelf strace=strace python3=python3 python3-dev=python3-config python3-jsonschema=python3 python3-yaml=python3
      valgrind=valgrind libcap2-bin=setcap) ;;
    dev) wanted+=(lld=ld.lld) ;;
    archive) wanted+=(tar=tar gzip=gzip coreutils=sha256sum) ;;
    real) wanted+=(binutils=readelf patchelf=patchelf) ;;
    # Without the symbolizer, a sanitizer's report has only addresses.
    clang) wanted+=(clang-19=clang++-19 libclang-rt-19-dev=clang++-19 llvm-19=llvm-symbolizer-19,llvm-symbolizer) ;;
    bench) wanted+=(hyperfine=hyperfine valgrind=valgrind time=/usr/bin/time) ;;
    lint) wanted+=(clang-format-19=clang-format-19 clang-tidy-19=clang-tidy-19) ;;
    sources) wanted+=(dpkg-dev=dpkg-source xz-utils=xz) ;;
    package) wanted+=(file=file) ;;
    install) wanted+=(git=git pkgconf=pkg-config man-db=man binutils=readelf zsh=zsh bash-completion=bash) ;;
    mingw) wanted+=(g++-mingw-w64-x86-64-posix=x86_64-w64-mingw32-g++-posix) ;;
    # Without the preloader, about one process in 8,000 gets its heap at an address that Wine needs, and cannot start.
    wine) wanted+=(wine=wine wine64=wine wine64-preloader=wine) ;;
    aarch64) wanted+=(g++-aarch64-linux-gnu=aarch64-linux-gnu-g++ qemu-user=qemu-aarch64) ;;
    *) echo "packages.sh: unknown task $task" >&2 && exit 2 ;;
  esac
done

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_present() {
  local package=${1%%=*} proof
  if has_apt; then
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]]
    return
  fi
  IFS=, read -ra proofs <<<"${1#*=}"
  for proof in "${proofs[@]}"; do
    command -v "$proof" >/dev/null && return 0
    [[ $proof == *.h* ]] && c++ -std=c++20 -E -x c++ - <<<"#include <$proof>" >/dev/null 2>&1 && return 0
  done
  return 1
}

missing=()
for item in "${wanted[@]}"; do is_present "$item" || missing+=("${item%%=*}"); done
((${#missing[@]})) || exit 0

if ! has_apt; then
  echo "These are missing (by their Debian names); install your system's own: ${missing[*]}" >&2
  exit 1
fi
as_root=()
if ((EUID != 0)); then
  command -v sudo >/dev/null || { echo "Run as root: apt-get install ${missing[*]}" >&2 && exit 1; }
  as_root=(sudo)
fi
echo "Installing missing packages: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
