"""Makes `cuda.pathfinder` another name for nvfind.pathfinder, which is not imported until then.

`python -m nvfind.pathfinder --enable` copies this file into site-packages, and `--disable` removes it.
Every start of Python then pays for it, so each import waits until it is needed.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec

NAME = "cuda.pathfinder"


def _has_nvfind() -> bool:
    """It may have been uninstalled, or this may be a child that runs another environment's Python."""
    from importlib.util import find_spec

    return find_spec("nvfind") is not None


class _Portions:
    """The path of the namespace `cuda`, which follows sys.path as that of a real one does."""

    def __iter__(self) -> "Iterator[str]":
        import os

        return (os.path.join(path, "cuda") for path in sys.path if isinstance(path, str))


class _Alias:
    """Comes before all other finders, and answers for one name."""

    is_nvfind_switch = True  # A process can have this file under two names, so isinstance cannot tell.

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name != NAME or not _has_nvfind():
            return None
        from importlib.machinery import ModuleSpec

        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: object) -> None:
        from importlib import import_module

        # An import gives what sys.modules holds after this, so our module keeps its own name and spec.
        sys.modules[NAME] = import_module("nvfind.pathfinder")


class _EmptyNamespace:
    """Comes after all other finders, so it makes `cuda` only where no other package has."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name != "cuda" or not _has_nvfind():
            return None
        from importlib.machinery import ModuleSpec

        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = _Portions()  # type: ignore[assignment]
        return spec


def switch_on() -> None:
    if not any(hasattr(finder, "is_nvfind_switch") for finder in sys.meta_path):
        sys.meta_path.insert(0, _Alias())
        sys.meta_path.append(_EmptyNamespace())
