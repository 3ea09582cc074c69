"""`python -m nvfind.pathfinder`: runs a program with the switch on, or switches an environment."""

from __future__ import annotations

import subprocess
import sys

from ..__main__ import become
from . import _environment
from ._hook import switch_children

USAGE = """\
usage: python -m nvfind.pathfinder SCRIPT [ARGUMENT...]
       python -m nvfind.pathfinder -m MODULE [ARGUMENT...]
       python -m nvfind.pathfinder -c CODE [ARGUMENT...]
       python -m nvfind.pathfinder --enable | --disable | --status

Runs a Python program so that `import cuda.pathfinder` gives nvfind, in its child processes too.

  --enable   Do that for every program of this environment from now on
  --disable  Undo --enable
  --status   Tell whether this environment is switched, and exit with 1 if it is not"""


def complain(text: str) -> None:
    print(f"nvfind.pathfinder: {text}", file=sys.stderr)


def run(words: list[str]) -> int:
    """In a new interpreter, so that the program is `__main__` exactly as it is without us."""
    if sys.flags.ignore_environment or sys.flags.no_site:
        complain("with -E, -I or -S, Python ignores the switch; leave the option out, or use --enable")
        return 2
    switch_children()
    # What multiprocessing gives its children. It lacks -u.
    options: list[str] = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
    if getattr(sys.stdout, "write_through", False):
        options.append("-u")
    become([sys.executable, *options, *words])


def switch_environment(option: str) -> int:
    directory = _environment.site_directory()
    try:
        if option == "--enable":
            _environment.enable(directory)
        elif option == "--disable":
            _environment.disable(directory)
    except OSError as error:
        complain(f"cannot change {directory}: {error.strerror}")
        complain("ask its owner, or start your program with `python -m nvfind.pathfinder SCRIPT`")
        return 1
    places = _environment.enabled_in()
    if not places:
        print("off: cuda.pathfinder is left alone")
        return 0 if option == "--disable" else 1
    print(f"on: cuda.pathfinder is nvfind, by a .pth file in {places[0]}")
    if option == "--disable":
        complain("that is another environment's directory, so run --disable with its Python")
        return 1
    return 0


def main(words: list[str]) -> int:
    if words in (["-h"], ["--help"]):
        print(USAGE)
        return 0
    if words in (["--enable"], ["--disable"], ["--status"]):
        return switch_environment(words[0])
    if words and (not words[0].startswith("-") or words[0].startswith(("-m", "-c"))):
        return run(words)
    complain(f"cannot use {' '.join(words)!r}" if words else "a program or an option is needed")
    print(USAGE, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
