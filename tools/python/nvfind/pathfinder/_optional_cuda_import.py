"""A private module of the original, with which cuda.core asks whether NVVM or nvJitLink can be used."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from nvfind.pathfinder import DynamicLibNotFoundError


def _optional_cuda_import(
    fully_qualified_modname: str, *, probe_function: Callable[[ModuleType], object] | None = None
) -> ModuleType | None:
    """The module; or None if it is not installed, or the probe misses its library. Other faults raise."""
    parts = fully_qualified_modname.split(".")
    itself_and_its_packages = {".".join(parts[: count + 1]) for count in range(len(parts))}
    try:
        found = import_module(fully_qualified_modname)
    except ModuleNotFoundError as error:
        if error.name in itself_and_its_packages:
            return None
        raise
    try:
        if probe_function:
            probe_function(found)
    except DynamicLibNotFoundError:
        return None
    return found
