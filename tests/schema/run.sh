#!/bin/sh
# Runs check.py with the first Python that has what it needs; the one on PATH may not be the system's.
for python in python3 /usr/bin/python3; do
  if "$python" -c 'import jsonschema, yaml' 2>/dev/null; then exec "$python" -B "$(dirname "$0")/check.py" "$@"; fi
done
echo "skipped: no python3 here has the modules jsonschema and yaml"
exit 77
