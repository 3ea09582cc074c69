#!/usr/bin/env bash
# Makes a conda-forge environment in DIR, unless it is there already with these packages.
set -euo pipefail
directory=${1:?usage: conda-env.sh DIR PACKAGE...}
shift
stamp=$directory/.packages
[[ -f $stamp && $(<"$stamp") == "$*" ]] && exit 0

if ! tool=$(command -v micromamba || command -v mamba || command -v conda); then
  echo "This needs micromamba, mamba or conda on PATH, to fetch from conda-forge: $*" >&2
  exit 1
fi
echo "Fetching from conda-forge into $directory: $*"
rm -rf "$directory"
if ! log=$("$tool" create -y -p "$directory" --override-channels -c conda-forge "$@" 2>&1); then
  echo "$log" >&2
  exit 1
fi
echo "$*" >"$stamp"
