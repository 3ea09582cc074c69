"""Runs the tests of the files that have changed since they last passed. `make dev` calls it.

usage: changed_tests.py BUILD_DIR JOBS [PATTERN]
"""

import re
import subprocess
import sys
import time
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


def tests_in(path: Path) -> set[str]:
    """CTest's names for what a file of tests has."""
    if path.suffix == ".yaml":
        return {f"layouts: {path.stem}"}
    return set(re.findall(r'^TEST_CASE\("(.*)"\)', path.read_text(), re.M))


def tests_for(changed: Path) -> set[str]:
    if changed.match("tests/layouts/*.yaml") or changed.match("tests/unit/*.cpp"):
        return tests_in(changed)
    rows = [line.split() for line in (TOP / "tests/areas.txt").read_text().splitlines()]
    name = changed.relative_to(TOP).as_posix()
    own = next(row for row in rows if row and (row[0] == "*" or name.startswith(row[0])))
    return {test for file in own[1:] for test in tests_in(TOP / "tests" / file)}


def main(build: Path, jobs: str, pattern: str) -> int:
    # Until a first run has passed, changes count from when the tree was configured.
    stamp = build / "tested"
    since = float(stamp.read_text()) if stamp.exists() else (build / "CMakeCache.txt").stat().st_mtime
    now = time.time()
    files = [path for top in ("catalog", "engine", "tests", "tools") for path in (TOP / top).rglob("*")]
    changed = [path for path in files if path.is_file() and path.stat().st_mtime > since]
    names = sorted({test for path in changed or [TOP] for test in tests_for(path)})
    chosen = pattern or "|".join("^" + re.sub(r"[^\w ]", ".", name) + "$" for name in names)
    words = ["ctest", "--test-dir", str(build), "-j", jobs, "--output-on-failure", "--no-tests=error"]
    code = subprocess.run([*words, "-R", chosen]).returncode
    if code == 0 and not pattern:
        stamp.write_text(str(now))
    return code


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), sys.argv[2], "".join(sys.argv[3:])))
