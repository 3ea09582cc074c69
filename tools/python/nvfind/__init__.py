"""Finds and loads NVIDIA libraries, headers and tools wherever they were installed.

A request is "[KIND:]NAME[RANGE]". Wheels are looked for on this interpreter's `sys.path`, and conda's
packages under its prefix too. The keywords are the command line's options, which _options.py lists.
"""

from __future__ import annotations

from ._calls import adopt_path as _adopt_path
from ._calls import call as _call
from ._calls import check_paths as _check_paths
from ._calls import check_process as _check_process
from ._calls import make_toolkit as _make_toolkit
from ._types import (
    Cause,
    Check,
    CheckedFile,
    Error,
    Explanation,
    File,
    Look,
    Notice,
    Plan,
    Problem,
    Result,
    Search,
    Step,
    Toolkit,
)
from .lib import _nvfind

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os

    from typing_extensions import Unpack

    from ._options import Options

__all__ = [
    "Cause",
    "Check",
    "CheckedFile",
    "Error",
    "Explanation",
    "File",
    "Look",
    "Notice",
    "Plan",
    "Problem",
    "Result",
    "Search",
    "Step",
    "Toolkit",
    "check",
    "check_process",
    "explain",
    "find",
    "load",
    "load_all",
    "plan",
    "toolkit",
]

__version__: str = _nvfind.version()

_loaded: dict[str, Result] = {}


def find(request: str, /, **options: Unpack[Options]) -> Result:
    """Where one thing is. Loads nothing."""
    return _call("resolve", [request], options)[0].results[0]


def plan(*requests: str, **options: Unpack[Options]) -> Plan:
    """The first set of files that answers all the requests and fits together. Loads nothing."""
    return _call("resolve", requests, {"whole_plan": True, **options})[0]


def load(request: str, /, **options: Unpack[Options]) -> Result:
    """Loads one library and what it needs. Without options, asking again makes no search."""
    if options:
        return load_all(request, **options).results[0]
    return _loaded.get(request) or _loaded.setdefault(request, load_all(request).results[0])


def load_all(*requests: str, **options: Unpack[Options]) -> Plan:
    """Solves the requests together, and loads the libraries among them."""
    try:
        return _call("resolve_and_load", requests, options)[0]
    finally:
        _adopt_path()


def explain(*requests: str, **options: Unpack[Options]) -> Explanation:
    """As `plan`, with every place and each file's verdict. A failure is returned, not raised."""
    try:
        found, searches = _call("explain", requests, options, with_searches=True)
    except Error as error:
        return Explanation(plan=None, error=error, searches=error.searches)
    return Explanation(plan=found, error=None, searches=searches)


def toolkit(
    *requests: str, to: str | os.PathLike[str] | None = None, copy: bool = False, **options: Unpack[Options]
) -> Toolkit:
    """The path of one toolkit directory, made of whatever is installed, with the requests in it."""
    return _make_toolkit(requests, to, copy, options)


def check(*paths: str | os.PathLike[str], **options: Unpack[Options]) -> Check:
    """What the loader would give these programs, libraries or directories of them. Runs nothing."""
    return _check_paths(paths, options)


def check_process(pid: int, /, **options: Unpack[Options]) -> Check:
    """Judges what a running process has mapped, which may be this one. Linux only."""
    return _check_process(pid, options)
