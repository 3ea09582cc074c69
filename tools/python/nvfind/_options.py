"""The keyword arguments, for type checkers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TypedDict, Union

Path = Union[str, bytes, "os.PathLike[str]"]


class Options(TypedDict, total=False):
    catalogs: Path | Iterable[Path] | None
    prefixes: Path | Iterable[Path] | None
    site_packages: Path | Iterable[Path] | None
    """In place of sys.path."""
    program_prefixes: Path | Iterable[Path] | None
    """In place of sys.prefix and sys.base_prefix."""
    cuda: str | int | None
    gpus: str | Iterable[str] | None
    """Such as "sm_90" or "H100", in place of this machine's."""
    driver: str | int | None
    """Such as "570.86" or 580, in place of this machine's."""
    probe: bool
    """`doctor` also asks the driver itself, in a child process."""
    target: str | None
    sysroot: Path | None
    plan: Path | None
    """A saved plan, which answers in place of any search."""
    allow_stubs: bool
    isolated: bool
    local: bool
    this_process: bool
    """False ignores what this process has loaded."""
    follow_packages: bool
    """False ignores the CUDA major that the installed Python packages were built for."""
    whole_plan: bool
    """Add what the libraries may open later. It is on for `plan` alone."""
    caller: str
    """With "variables", a fix is worded for a user who cannot pass options."""
    environment: Mapping[str, str] | None
    """In place of the process's variables."""
