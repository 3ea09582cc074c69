#!/bin/sh
# Runs a script of this folder with the first Python that has what it needs; the one on PATH may not be the system's.
# usage: run.sh SCRIPT [ARGUMENT...]
script=$(dirname "$0")/${1:?usage: run.sh SCRIPT [ARGUMENT...]}
shift
for python in python3 /usr/bin/python3; do
  if "$python" -c 'import jsonschema, yaml' 2>/dev/null; then exec "$python" -B "$script" "$@"; fi
done
echo "no python3 here has the modules jsonschema and yaml" >&2
exit 1
