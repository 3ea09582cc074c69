"""The C API, through ctypes."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p

HOME = os.path.dirname(os.path.abspath(__file__))
LIBRARY = os.path.join(HOME, "lib", "_nvfind.dll" if sys.platform == "win32" else "_nvfind.so")


class Fact(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("value", c_char_p))


class Cause(ctypes.Structure):
    pass


Cause._fields_ = (
    ("code", c_char_p),
    ("facts", POINTER(Fact)),
    ("fact_count", c_size_t),
    ("grounds", POINTER(POINTER(Cause))),
    ("ground_count", c_size_t),
)


class Package(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("range", c_char_p))


class Step(ctypes.Structure):
    pass


Step._fields_ = (
    *((name, c_char_p) for name in ("action", "text", "installer", "mode", "variable", "value", "path")),
    ("packages", POINTER(Package)),
    ("package_count", c_size_t),
    ("words", POINTER(c_char_p)),
    ("word_count", c_size_t),
    ("alternatives", POINTER(POINTER(Step))),
    ("alternative_count", c_size_t),
)


class Result(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("name", "kind", "path", "found_via", "version", "cuda")),
        ("handle", c_void_p),
    )


class File(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("name", "kind", "role", "path", "found_via", "soname")),
        ("needs", POINTER(c_size_t)),
        ("need_count", c_size_t),
        *((name, c_int) for name in ("driver", "preload", "deepbind", "loaded")),
        *((name, c_char_p) for name in ("dll_directory", "request", "version", "cuda")),
        ("stub", c_int),
        ("release", c_char_p),
        ("late", c_int),
    )


class Notice(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("code", "message", "fix")),
        ("cause", POINTER(Cause)),
        ("steps", POINTER(POINTER(Step))),
        ("step_count", c_size_t),
    )


class Look(ctypes.Structure):
    _fields_ = (
        *((name, c_char_p) for name in ("source", "found_via", "place", "path", "outcome", "flaw", "reason")),
        ("cause", POINTER(Cause)),
    )


class Search(ctypes.Structure):
    _fields_ = (
        ("name", c_char_p),
        ("kind", c_char_p),
        ("file_names", POINTER(c_char_p)),
        ("file_name_count", c_size_t),
        ("looks", POINTER(POINTER(Look))),
        ("look_count", c_size_t),
    )


# ctypes lets go of the GIL during each call, so a library's constructor may call Python.
lib = ctypes.CDLL(LIBRARY)


def _declare(names: str, returns: type | None, *takes: type) -> None:
    for name in names.split():
        function = getattr(lib, "nvfind_" + name)
        function.restype = returns
        function.argtypes = takes


_declare("version", c_char_p)
_declare("status_name", c_char_p, c_int)
_declare("error_message error_fix", c_char_p, c_void_p)
_declare("error_step", POINTER(Step), c_void_p, c_size_t)
_declare("error_cause", POINTER(Cause), c_void_p)
_declare("options_new", c_void_p)
_declare("options_set", c_int, c_void_p, c_int, c_char_p)
_declare("options_set_flag", c_int, c_void_p, c_int, c_int)
_declare("options_set_environment", c_int, c_void_p, c_void_p, c_size_t)
_declare("resolver_new", c_int, c_void_p, c_void_p, c_void_p)
_declare("resolve explain resolve_and_load", c_int, c_void_p, c_void_p, c_size_t, c_void_p, c_void_p)
_declare("check", c_int, c_void_p, c_void_p, c_size_t, c_void_p, c_void_p)
_declare("toolkit", c_int, c_void_p, c_void_p, c_size_t, c_char_p, c_int, c_int, c_void_p, c_void_p)
_declare("check_process", c_int, c_void_p, c_int, c_void_p, c_void_p)
_declare("bundle", c_int, c_void_p, c_void_p, c_size_t, c_char_p, c_int, c_void_p, c_void_p)
_declare("options_free resolver_free plan_free error_free text_free", None, c_void_p)
_declare("plan_result", POINTER(Result), c_void_p, c_size_t)
_declare("plan_file", POINTER(File), c_void_p, c_size_t)
_declare("plan_warning", POINTER(Notice), c_void_p, c_size_t)
_declare("plan_search error_search", POINTER(Search), c_void_p, c_size_t)

# The values of nvfind_option and of nvfind_flag, by the names of the keyword arguments.
LISTS = {"catalogs": 0, "prefixes": 1, "site_packages": 2, "program_prefixes": 3, "gpus": 9}
TEXTS = {"cuda": 4, "target": 5, "sysroot": 6, "plan": 7, "caller": 8, "driver": 10}
FLAGS = {
    "allow_stubs": 0,
    "isolated": 1,
    "local": 2,
    "this_process": 3,
    "follow_packages": 4,
    "whole_plan": 5,
    "probe": 6,
}
