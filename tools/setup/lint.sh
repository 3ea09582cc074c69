#!/usr/bin/env bash
# clang-format and clang-tidy on all C++, ruff on all Python, and mypy on the Python that is not a test.
# usage: lint.sh BUILD_DIR FOLDER..., where each file in those folders must also compile alone.
set -euo pipefail
mkdir -p "${1:?usage: lint.sh BUILD_DIR}"
build=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."

tools/setup/conda-env.sh "$build/linters" python=3.12 ruff mypy
"$build/linters/bin/ruff" check --no-cache tools tests
"$build/linters/bin/ruff" format --no-cache --check tools tests
find tools -name '*.py' -print0 | xargs -0 -r "$build/linters/bin/mypy" --strict --cache-dir "$build/mypy"

sources() { find engine schema tools tests "$@"; }
sources \( -name '*.[ch]pp' -o -name '*.[ch]' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror

tools/setup/each-alone.sh "$build/lint/alone" "${@:2}"

# The compile commands of single files, for Linux and for Windows.
tools/setup/static-deps.sh "$build/deps" windows-x86_64
cmake -S . -B "$build/lint/linux" -G Ninja -DNVFIND_UNITY=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
cmake -S . -B "$build/lint/windows" -G Ninja -DNVFIND_UNITY=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_PREFIX_PATH="$build/deps/windows-x86_64" \
  --toolchain "$PWD/tools/cmake/toolchains/windows-x86_64.cmake" >/dev/null

# A top folder's files for one OS are checked as one translation unit: most of clang-tidy's time goes to the standard
# headers, which are then read once. The last file's flags serve all.
tidy_folder() { # BUILD_DIR OS FOLDER
  local files=() flags=(-w) options=() file
  while read -r file; do
    [[ $2 == "$([[ $file == *_windows.cpp ]] && echo windows || echo linux)" ]] && files+=("$file")
  done < <(find "$PWD/$3" -name '*.cpp' | LC_ALL=C sort -r)
  ((${#files[@]})) || return 0
  for file in "${files[@]:1}"; do flags+=(-include "$file"); done
  if [[ $2 == windows ]]; then
    # Debian keeps MinGW's C++ headers where clang does not look.
    local headers
    headers=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
    flags+=(--target=x86_64-w64-mingw32 -isystem "$headers" -isystem "$headers/x86_64-w64-mingw32")
    options=(--checks=-readability-uppercase-literal-suffix) # Windows' own macros paste an l onto their numbers.
  fi
  # Huge pages save a tenth of its time.
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1 clang-tidy-19 -p "$1/lint/$2" --quiet "${options[@]}" "${flags[@]/#/--extra-arg=}" "${files[0]}"
}
export -f tidy_folder
for folder in engine tests schema tools/*/; do printf '%s\n' linux "$folder" windows "$folder"; done |
  xargs -n 2 -P "$(nproc)" bash -c 'tidy_folder "$@"' _ "$build" 2>&1 | { grep -v 'warnings generated' || true; }
echo "lint: clean"
