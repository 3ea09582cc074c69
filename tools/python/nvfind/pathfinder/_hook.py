"""Puts nvfind.pathfinder in the place of `cuda.pathfinder`, in this process and in those that it starts."""

from __future__ import annotations

import os
import sys
import warnings
from types import ModuleType

from ._startup import _nvfind_switch
from ._startup._nvfind_switch import NAME


def switch_children() -> None:
    """Python processes that inherit our variables run _startup/sitecustomize.py before their own code."""
    startup = os.path.dirname(os.path.abspath(_nvfind_switch.__file__))
    paths = os.environ.get("PYTHONPATH")
    others = [path for path in paths.split(os.pathsep) if path != startup] if paths else []
    os.environ["PYTHONPATH"] = os.pathsep.join([startup, *others])


def _clients_of(original: ModuleType) -> list[str]:
    """The packages whose modules hold the original, or one of its functions or classes."""
    held = {id(original)} | {id(value) for value in vars(original).values() if callable(value)}
    clients = set()
    for name, module in sys.modules.copy().items():
        # A subclass may be a lazy module, which a look at its variables would import.
        if type(module) is not ModuleType or name == "cuda" or f"{name}.".startswith(f"{NAME}."):
            continue
        if not held.isdisjoint(map(id, vars(module).copy().values())):
            clients.add(".".join(name.split(".")[: 2 if name.startswith("cuda.") else 1]))
    return sorted(clients)


def install(*, children: bool = True) -> None:
    """From now on `import cuda.pathfinder` gives nvfind.pathfinder. Other `cuda.*` packages are left alone.

    Call it before importing the packages that use it. Those that have imported the original keep that, and
    there is a RuntimeWarning. Python processes that this one starts get the switch through PYTHONPATH, unless
    `children` is false.
    """
    _nvfind_switch.switch_on()
    if children:
        switch_children()
    ours = sys.modules["nvfind.pathfinder"]
    original = sys.modules.get(NAME) or ours
    if original is ours:
        return
    sys.modules[NAME] = vars(sys.modules["cuda"])["pathfinder"] = ours
    # It catches the original's errors and not ours. The original still needs its other private modules.
    sys.modules.pop(f"{NAME}._optional_cuda_import", None)
    clients = ", ".join(_clients_of(original)) or "the code that imported it"
    warnings.warn(
        f"cuda.pathfinder was imported before nvfind.pathfinder.install(), so NVIDIA's finder stays in use "
        f"in {clients}. Call install() first, or start the program with `python -m nvfind.pathfinder`.",
        RuntimeWarning,
        stacklevel=2,
    )
