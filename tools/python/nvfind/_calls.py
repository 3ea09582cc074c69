"""Python's values to the C API's and back."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import byref, c_char_p, c_void_p

from . import _capi
from ._capi import lib
from ._types import (
    Cause,
    Check,
    CheckedFile,
    Error,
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from typing import Any

_FILE_FLAGS = ("driver", "preload", "deepbind", "loaded", "stub", "late")


def _encode(text: str | bytes | os.PathLike[str]) -> bytes:
    if not isinstance(text, (str, bytes, os.PathLike)):
        raise TypeError(f"expected a string or a path, not the {type(text).__name__} {text!r}")
    raw = os.fsencode(text)
    if b"\0" in raw:
        raise Error(f"{text!r} has a NUL in it")
    return raw


def _array(texts: Iterable[str]) -> ctypes.Array[c_char_p]:
    raw = [_encode(text) for text in texts]
    return (c_char_p * len(raw))(*raw)


def _texts(view: ctypes.Structure) -> dict[str, Any]:
    raw = ((field[0], getattr(view, field[0])) for field in view._fields_ if field[1] is c_char_p)
    return {name: None if value is None else os.fsdecode(value) for name, value in raw}


def _views(getter: Callable[[c_void_p, int], Any], handle: c_void_p) -> Iterator[Any]:
    index = 0
    while view := getter(handle, index):
        yield view.contents
        index += 1


def _cause(pointer: Any) -> Cause | None:
    if not pointer:
        return None
    view = pointer.contents
    return Cause(
        code=view.code.decode(),
        facts={fact.name.decode(): os.fsdecode(fact.value) for fact in view.facts[: view.fact_count]},
        grounds=tuple(map(_cause, view.grounds[: view.ground_count])),
    )


def _reasoned(view: Any) -> dict[str, Any]:
    return {**_texts(view), "cause": _cause(view.cause)}


def _step(view: Any) -> Step:
    return Step(
        **_texts(view),
        packages=tuple(tuple(_texts(each).values()) for each in view.packages[: view.package_count]),
        words=tuple(map(os.fsdecode, view.words[: view.word_count])),
        alternatives=tuple(_step(each.contents) for each in view.alternatives[: view.alternative_count]),
    )


def _searches(getter: Callable[[c_void_p, int], Any], handle: c_void_p) -> tuple[Search, ...]:
    return tuple(
        Search(
            **_texts(view),
            file_names=tuple(map(os.fsdecode, view.file_names[: view.file_name_count])),
            looks=tuple(Look(**_reasoned(look.contents)) for look in view.looks[: view.look_count]),
        )
        for view in _views(getter, handle)
    )


def _plan(handle: c_void_p) -> Plan:
    warnings = tuple(
        Notice(**_reasoned(view), steps=tuple(_step(each.contents) for each in view.steps[: view.step_count]))
        for view in _views(lib.nvfind_plan_warning, handle)
    )
    results = tuple(
        Result(**_texts(view), handle=view.handle, warnings=warnings)
        for view in _views(lib.nvfind_plan_result, handle)
    )
    files = tuple(
        File(
            **_texts(view),
            needs=tuple(view.needs[: view.need_count]),
            **{name: bool(getattr(view, name)) for name in _FILE_FLAGS},
        )
        for view in _views(lib.nvfind_plan_file, handle)
    )
    return Plan(results=results, files=files, warnings=warnings)


def _produce(function: Callable[..., int], *arguments: object) -> c_void_p:
    output, error = c_void_p(), c_void_p()
    status = function(*arguments, byref(output), byref(error))
    if status == 0:
        return output
    try:
        fix = lib.nvfind_error_fix(error)
        raise Error(
            os.fsdecode(lib.nvfind_error_message(error)),
            lib.nvfind_status_name(status).decode(),
            _searches(lib.nvfind_error_search, error),
            cause=_cause(lib.nvfind_error_cause(error)),
            fix=fix and os.fsdecode(fix),
            steps=tuple(map(_step, _views(lib.nvfind_error_step, error))),
        )
    finally:
        lib.nvfind_error_free(error)


def _items(value: Any) -> list[Any]:
    return [value] if isinstance(value, (str, bytes, os.PathLike)) else list(value)


def _own_target() -> str:
    import sysconfig

    name = sysconfig.get_platform()
    return {"win-amd64": "windows-x86_64", "win-arm64": "windows-aarch64"}.get(name, name)


def _with_own_places(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """Adds the interpreter's own directories, unless the search is not for it."""
    if given.get("sysroot") or (given.get("target") and given["target"] != _own_target()):
        return given
    # The empty element is the working directory, which is never searched unasked.
    sites = [path for path in sys.path if isinstance(path, str) and path and os.path.isdir(path)]
    places = {"site_packages": sites, "program_prefixes": dict.fromkeys((sys.prefix, sys.base_prefix))}
    # A frozen program's top folder has NVIDIA's files.
    bundles = [sys._MEIPASS] if hasattr(sys, "_MEIPASS") else []
    prefixes = [*_items(given.get("prefixes", ())), *bundles]
    return {**places, "follow_packages": True, **given, "prefixes": prefixes}


def _set_option(options: int, name: str, value: Any) -> None:
    if name in _capi.LISTS:
        for item in _items(value):
            lib.nvfind_options_set(options, _capi.LISTS[name], _encode(item))
    elif name in _capi.TEXTS:
        lib.nvfind_options_set(
            options, _capi.TEXTS[name], _encode(str(value) if type(value) is int else value)
        )
    elif name in _capi.FLAGS:
        lib.nvfind_options_set_flag(options, _capi.FLAGS[name], bool(value))
    elif name == "environment":
        variables = _array(f"{key}={text}" for key, text in value.items() if key)
        lib.nvfind_options_set_environment(options, variables, len(variables))
    else:
        known = ", ".join((*_capi.LISTS, *_capi.TEXTS, *_capi.FLAGS, "environment"))
        raise TypeError(f"unknown option {name!r}; the options are {known}")


def _new_resolver(given: Mapping[str, Any]) -> c_void_p:
    given = {"caller": "python", **{name: value for name, value in given.items() if value is not None}}
    options = lib.nvfind_options_new()
    try:
        for name, value in _with_own_places(given).items():
            _set_option(options, name, value)
        return _produce(lib.nvfind_resolver_new, options)
    finally:
        lib.nvfind_options_free(options)


def call(
    action: str, requests: Iterable[str], options: Mapping[str, Any], with_searches: bool = False
) -> tuple[Plan, tuple[Search, ...]]:
    """Runs nvfind_ACTION with a resolver of its own, since sys.path and the variables may have changed."""
    words = _array(requests)
    resolver = _new_resolver(options)
    handle = c_void_p()
    try:
        handle = _produce(getattr(lib, "nvfind_" + action), resolver, words, len(words))
        return _plan(handle), _searches(lib.nvfind_plan_search, handle) if with_searches else ()
    finally:
        lib.nvfind_plan_free(handle)
        lib.nvfind_resolver_free(resolver)


def adopt_path() -> None:
    """On Windows a load may put a directory on PATH, which a write of Python's old copy would undo."""
    if sys.platform == "win32":
        value = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetEnvironmentVariableW("PATH", value, len(value)):
            os.environ["PATH"] = value.value


def _report(function: Callable[..., int], options: Mapping[str, Any], *arguments: object) -> bytes:
    resolver = _new_resolver(options)
    text = c_void_p()
    try:
        text = _produce(function, resolver, *arguments)
        return ctypes.string_at(text)
    finally:
        lib.nvfind_text_free(text)
        lib.nvfind_resolver_free(resolver)


def bundle_report(requests: Iterable[str], directory: str, options: Mapping[str, Any]) -> bytes:
    """The JSON of a dry run of `nvfind bundle`."""
    words = _array(requests)
    return _report(lib.nvfind_bundle, options, words, len(words), _encode(directory), True)


def _cause_in(fields: Mapping[str, Any]) -> Cause | None:
    if fields["cause"] is None:
        return None
    return Cause(
        code=fields["cause"], facts=fields["facts"], grounds=tuple(map(_cause_in, fields["grounds"]))
    )


def _steps_in(steps: Iterable[Mapping[str, Any]]) -> tuple[Step, ...]:
    texts = "action", "text", "installer", "mode", "variable", "value", "path"
    return tuple(
        Step(
            **{name: step.get(name) for name in texts},
            packages=tuple((each["name"], each["range"]) for each in step.get("packages", ())),
            words=tuple(step.get("words", ())),
            alternatives=_steps_in(step.get("alternatives", ())),
        )
        for step in steps
    )


def _check(report: bytes) -> Check:
    import json

    def own(fields: dict[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in fields.items() if name not in ("facts", "grounds")}
        return {**kept, "cause": _cause_in(fields)}

    document = json.loads(report)
    return Check(
        target=document["target"],
        checked=tuple(document["checked"]),
        files=tuple(
            CheckedFile(**{**own(file), "needs": tuple(file["needs"])}) for file in document["files"]
        ),
        problems=tuple(
            Problem(**{**own(each), "steps": _steps_in(each["steps"])}) for each in document["problems"]
        ),
        script=document["repair"]["script"],
    )


def make_toolkit(requests: Iterable[str], to: Any, copy: bool, options: Mapping[str, Any]) -> Toolkit:
    import json

    words = _array(requests)
    directory = None if to is None else _encode(to)
    report = json.loads(_report(lib.nvfind_toolkit, options, words, len(words), directory, copy, False))
    raw = report.get("directory_bytes")
    tree = Toolkit(os.fsdecode(bytes.fromhex(raw)) if raw else report["directory"])

    def exact(path: str) -> str:
        return path.replace(report["directory"], tree, 1)

    tree.cuda = report["cuda"]
    tree.compiler = report["compiler"] and exact(report["compiler"])
    tree.variables = {name: exact(value) for name, value in report["variables"].items()}
    old = options.get("environment") or os.environ
    for setting in report["settings"]:
        elements = [*map(exact, setting["prepend"]), old.get(setting["variable"])]
        tree.variables[setting["variable"]] = os.pathsep.join(filter(None, elements))
    tree.warnings = tuple(
        Notice(
            **{name: each[name] for name in ("code", "message", "fix")},
            cause=_cause_in(each),
            steps=_steps_in(each["steps"]),
        )
        for each in report["warnings"]
    )
    return tree


def check_paths(paths: Iterable[Any], options: Mapping[str, Any]) -> Check:
    words = _array(paths)
    return _check(_report(lib.nvfind_check, options, words, len(words)))


def check_process(pid: int, options: Mapping[str, Any]) -> Check:
    return _check(_report(lib.nvfind_check_process, options, pid))
