"""The `nvfind` command: starts the program that lies inside the package, beside the catalog."""

from __future__ import annotations

import os
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


def become(command: list[str]) -> NoReturn:
    """Runs the command in place of this process, or on Windows as a child whose exit code becomes ours."""
    if sys.platform == "win32":
        import subprocess

        # The console sends Ctrl+C to the child too, which decides what comes of it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        # Python ignores these, and so would the program and whatever it runs.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execv(command[0], command)


def main() -> None:
    name = "nvfind.exe" if sys.platform == "win32" else "nvfind"
    become([os.path.join(os.path.dirname(os.path.abspath(__file__)), "bin", name), *sys.argv[1:]])


if __name__ == "__main__":
    main()
