#!/usr/bin/env bash
# clang-format and clang-tidy on all C++, ruff on all Python, and mypy on the Python that is not a test.
# usage: lint.sh BUILD_DIR
set -euo pipefail
build=$(cd "${1:?usage: lint.sh BUILD_DIR}" && pwd)
cd "$(dirname "$0")/../.."

tools/setup/conda-env.sh "$build/linters" python=3.12 ruff mypy
"$build/linters/bin/ruff" check --no-cache tools tests
"$build/linters/bin/ruff" format --no-cache --check tools tests
find tools -name '*.py' -print0 | xargs -0 -r "$build/linters/bin/mypy" --strict --cache-dir "$build/mypy"

sources() { find engine schema tools tests "$@"; }
sources \( -name '*.cpp' -o -name '*.hpp' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror

# A folder is checked as one translation unit: most of clang-tidy's time goes to the standard headers, which are
# then read once. So names in anonymous namespaces must be unique within a folder.
tidy_folder() {
  local files=("$PWD/$2"/*.cpp) others=() file
  for file in "${files[@]:1}"; do others+=(--extra-arg=-include --extra-arg="$file"); done
  clang-tidy-19 -p "$1" --quiet --extra-arg=-w "${others[@]}" "${files[0]}"
}
export -f tidy_folder
sources -name '*.cpp' -printf '%h\n' | sort -u |
  xargs -n 1 -P "$(nproc)" bash -c 'tidy_folder "$@"' _ "$build" 2>&1 | { grep -v 'warnings generated' || true; }
echo "lint: clean"
