"""Freezing a program that uses nvfind. PyInstaller finds the hook in this directory by itself."""

from __future__ import annotations

import json
import os
import posixpath
import tempfile
import warnings
from typing import TYPE_CHECKING

from .._calls import bundle_report
from .._types import Error, printable

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._options import Options


def _pairs(requests: tuple[str, ...], options: Options, want_binaries: bool) -> list[tuple[str, str]]:
    # What PyInstaller's own process has loaded says nothing of the frozen program.
    with tempfile.TemporaryDirectory() as unused:
        report = json.loads(bundle_report(requests, unused, {"this_process": False, **options}))
    for warning in report["warnings"] if want_binaries else []:
        if warning["code"] != "no-driver":
            warnings.warn(printable(warning["message"]), RuntimeWarning, stacklevel=3)
    pairs = []
    for file in report["contents"]:
        folder, name = posixpath.split(file["path"])
        is_library = name.endswith(".dll") or (folder == "lib" and not name.endswith((".a", ".bc")))
        if (is_library or folder == "bin") != want_binaries:
            continue
        source = os.fsdecode(bytes.fromhex(file.get("source_bytes", ""))) or file["source"]
        if os.path.basename(source) != name:
            raise Error(printable(f"{source} has to be named {name}, and PyInstaller cannot rename a file"))
        # The program looks in its top folder, where PyInstaller also puts the libraries that it finds.
        pairs.append((source, "." if is_library else folder or "."))
    return pairs


def binaries(*requests: str, **options: Unpack[Options]) -> list[tuple[str, str]]:
    """For `Analysis(binaries=...)`: the plan's libraries, companions and programs. Never the driver."""
    return _pairs(requests, options, want_binaries=True)


def datas(*requests: str, **options: Unpack[Options]) -> list[tuple[str, str]]:
    """For `Analysis(datas=...)`: the plan's headers, bitcode, static libraries and licences."""
    return _pairs(requests, options, want_binaries=False)


def hook_directories() -> list[str]:
    """For PyInstaller's entry point."""
    return [os.path.dirname(__file__)]
