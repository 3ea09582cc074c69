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

find engine tools tests \( -name '*.cpp' -o -name '*.hpp' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror
find engine tools tests -name '*.cpp' -print0 |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p "$build" --quiet --extra-arg=-Wno-unknown-warning-option 2>&1 |
  { grep -v 'warnings generated' || true; }
echo "lint: clean"
