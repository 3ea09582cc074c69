"""Switches a whole environment, with a .pth file that Python runs at each start."""

from __future__ import annotations

import os
import py_compile
import site
import sysconfig
from pathlib import Path

from ._startup import _nvfind_switch

_MODULE = "_nvfind_switch"
_PTH = "nvfind-pathfinder.pth"


def site_directory() -> Path:
    """That of this interpreter's environment; or the user's own, after `pip install --user nvfind`."""
    users = Path(site.getusersitepackages())
    is_users = site.ENABLE_USER_SITE and Path(__file__).is_relative_to(users / "nvfind")
    return users if is_users else Path(sysconfig.get_path("purelib"))


def _replace(path: Path, content: bytes) -> None:
    """In one step. The hidden name is this call's own, since two may enable at once."""
    draft = path.with_name(f".nvfind-partial-{os.urandom(8).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def enable(directory: Path) -> None:
    # The .pth comes last, since other processes may be starting.
    module = directory / f"{_MODULE}.py"
    _replace(module, Path(_nvfind_switch.__file__).read_bytes())
    py_compile.compile(str(module), doraise=True)  # The environment's users may not be able to write there.
    _replace(directory / _PTH, f"import {_MODULE}; {_MODULE}.switch_on()\n".encode())


def disable(directory: Path) -> None:
    for path in [directory / _PTH, directory / f"{_MODULE}.py", *directory.glob(f"__pycache__/{_MODULE}.*")]:
        path.unlink(missing_ok=True)


def enabled_in() -> list[Path]:
    """The site directories that switch this interpreter. A venv may also have those of its base."""
    users = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    return [Path(path) for path in [*users, *site.getsitepackages()] if Path(path, _PTH).exists()]
