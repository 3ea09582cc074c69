"""The public API of NVIDIA's `cuda.pathfinder`, answered by nvfind. `install()` puts it in its place."""

from __future__ import annotations

import functools
import os
import warnings

from .. import Error, Notice, Result, load_all
from .._calls import call
from .._types import printable
from ._constants import (
    SUPPORTED_BINARY_UTILITIES,
    SUPPORTED_BITCODE_LIBS,
    SUPPORTED_HEADERS_CTK,
    SUPPORTED_NVIDIA_LIBNAMES,
    SUPPORTED_STATIC_LIBS,
)
from ._hook import install
from ._types import (
    BitcodeLibNotFoundError,
    DynamicLibNotAvailableError,
    DynamicLibNotFoundError,
    DynamicLibUnknownError,
    LoadedDL,
    LocatedBitcodeLib,
    LocatedHeaderDir,
    LocatedStaticLib,
    StaticLibNotFoundError,
    UnsupportedArchError,
    UnsupportedBinaryError,
)

__all__ = [
    "SUPPORTED_BINARY_UTILITIES",
    "SUPPORTED_BITCODE_LIBS",
    "SUPPORTED_HEADERS_CTK",
    "SUPPORTED_NVIDIA_LIBNAMES",
    "SUPPORTED_STATIC_LIBS",
    "BitcodeLibNotFoundError",
    "DynamicLibNotAvailableError",
    "DynamicLibNotFoundError",
    "DynamicLibUnknownError",
    "LoadedDL",
    "LocatedBitcodeLib",
    "LocatedHeaderDir",
    "LocatedStaticLib",
    "StaticLibNotFoundError",
    "UnsupportedArchError",
    "find_bitcode_lib",
    "find_nvidia_binary_utility",
    "find_nvidia_header_directory",
    "find_static_lib",
    "get_cuda_path_or_home",
    "install",
    "load_nvidia_dynamic_lib",
    "locate_bitcode_lib",
    "locate_nvidia_header_directory",
    "locate_static_lib",
]

__version__ = "1.9.1"
"""The release of cuda-pathfinder whose API this is."""

_ALREADY_LOADED = "was-already-loaded-from-elsewhere"
# These functions take no options, so a fix names variables.
_CALLER = "variables"
_MISSES = ("not-found", "not-available", "conflict")

# Where each library was found that this module loaded, as a request or as a dependency.
_found_via: dict[str, str] = {}


def _pass_on(notices: tuple[Notice, ...]) -> None:
    """Only the kinds of warning that the original has, since its clients may treat warnings as errors."""
    for notice in notices:
        if notice.code == "variables-differ":
            get_cuda_path_or_home()
        elif notice.code.endswith("-companion"):
            warnings.warn(printable(notice.message), RuntimeWarning, stacklevel=3)


def _look_up(kind: str, name: str) -> tuple[Result, str]:
    """The result, and the file name that was searched for. Here the letter case counts."""

    def check_case(spelled: str) -> None:
        if name != spelled and not (kind == "headers" and name in SUPPORTED_HEADERS_CTK):
            raise Error(f"unknown name {name!r}; did you mean {spelled!r}?", "unknown-name")

    if not name or "\0" in name:
        raise Error(f"unknown name {name!r}", "unknown-name")
    try:
        plan, searches = call("resolve", [f"{kind}:{name}"], {"caller": _CALLER}, with_searches=True)
    except Error as error:
        if error.searches:
            check_case(error.searches[0].name)
        raise
    check_case(plan.results[0].name)
    if kind != "library":
        _pass_on(plan.warnings)
    # A saved plan answers with no search.
    return plan.results[0], searches[0].file_names[0] if searches else os.path.basename(plan.results[0].path)


def _find_or_none(kind: str, name: str, unknown: Exception) -> Result | None:
    try:
        return _look_up(kind, name)[0]
    except Error as error:
        if error.code in _MISSES:
            return None
        if error.code == "unknown-name":
            raise unknown from error
        raise


def _locate(kind: str, name: str, missing: type[Exception]) -> tuple[str, str, str, str]:
    try:
        result, file_name = _look_up(kind, name)
    except Error as error:
        if error.code == "unknown-name" or error.code in _MISSES:
            raise (missing if error.code in _MISSES else ValueError)(str(error)) from None
        raise
    return name, result.path, file_name, result.found_via


@functools.cache
def load_nvidia_dynamic_lib(libname: str) -> LoadedDL:
    """Loads a library and what it needs. Files that will not load or fit are a plain RuntimeError."""
    try:
        if libname not in SUPPORTED_NVIDIA_LIBNAMES:
            _look_up("library", libname)
        plan = load_all("library:" + libname, caller=_CALLER)
    except Error as error:
        kinds = {
            "unknown-name": DynamicLibUnknownError,
            "not-available": DynamicLibNotAvailableError,
            "not-found": DynamicLibNotFoundError,
        }
        raise kinds.get(error.code, RuntimeError)(str(error)) from None
    _pass_on(plan.warnings)
    for file in plan.files:
        _found_via.setdefault(file.path, file.found_via)
    result = plan.results[0]
    found_via = _found_via[result.path]
    # To CuPy, "conda" means that CONDA_PREFIX holds the file. The original finds the others by a run path.
    active = os.environ.get("CONDA_PREFIX")
    if found_via == "conda" and not (active and result.path.startswith(os.path.join(active, ""))):
        found_via = "system-search"
    return LoadedDL(result.path, found_via == _ALREADY_LOADED, result.handle or 0, found_via)


@functools.cache
def locate_nvidia_header_directory(libname: str) -> LocatedHeaderDir | None:
    """The directory that has a library's headers and how it was found, or None."""
    result = _find_or_none("headers", libname, RuntimeError(f"unknown headers {libname!r}"))
    return None if result is None else LocatedHeaderDir(result.path, result.found_via)


def find_nvidia_header_directory(libname: str) -> str | None:
    """The directory that has a library's headers, or None."""
    located = locate_nvidia_header_directory(libname)
    return None if located is None else located.abs_path


_find_nvidia_header_directory = find_nvidia_header_directory


@functools.cache
def find_nvidia_binary_utility(utility_name: str) -> str | None:
    """The path of a program, which is named without `.exe`, or None."""
    result = _find_or_none("program", utility_name, UnsupportedBinaryError(utility_name))
    return None if result is None else result.path


def locate_static_lib(name: str) -> LocatedStaticLib:
    """A static library, and how it was found."""
    return LocatedStaticLib(*_locate("static", name, StaticLibNotFoundError))


@functools.cache
def find_static_lib(name: str) -> str:
    """The path of a static library."""
    return locate_static_lib(name).abs_path


def locate_bitcode_lib(name: str) -> LocatedBitcodeLib:
    """A bitcode library, and how it was found."""
    return LocatedBitcodeLib(*_locate("bitcode", name, BitcodeLibNotFoundError))


@functools.cache
def find_bitcode_lib(name: str) -> str:
    """The path of a bitcode library."""
    return locate_bitcode_lib(name).abs_path


@functools.cache
def get_cuda_path_or_home() -> str | None:
    """CUDA_PATH as it is written, or else CUDA_HOME. Warns once if both are set and differ."""
    path, home = os.environ.get("CUDA_PATH"), os.environ.get("CUDA_HOME")
    if path and home and os.path.normcase(os.path.realpath(path)) != os.path.normcase(os.path.realpath(home)):
        message = f"CUDA_PATH ({path}) and CUDA_HOME ({home}) differ; only CUDA_PATH is used"
        warnings.warn(printable(message), stacklevel=2)
    return path or home or None
