"""Python's values to the C API's and back."""

from __future__ import annotations

import os
import sys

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
from .lib import _nvfind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping
    from typing import Any

# The values of nvfind_option and of nvfind_flag, by the names of the keyword arguments.
_LISTS = {"catalogs": 0, "prefixes": 1, "site_packages": 2, "program_prefixes": 3, "gpus": 9}
_TEXTS = {"cuda": 4, "target": 5, "sysroot": 6, "plan": 7, "caller": 8, "driver": 10}
_FLAGS = {
    "allow_stubs": 0,
    "isolated": 1,
    "local": 2,
    "this_process": 3,
    "follow_packages": 4,
    "whole_plan": 5,
    "probe": 6,
}


def _encode(text: str | bytes | os.PathLike[str]) -> bytes:
    if not isinstance(text, (str, bytes, os.PathLike)):
        raise TypeError(f"expected a string or a path, not the {type(text).__name__} {text!r}")
    raw = os.fsencode(text)
    if b"\0" in raw:
        raise Error(f"{text!r} has a NUL in it")
    return raw


def _notice(fields: Mapping[str, Any], cause: Cause | None) -> Notice:
    texts = {name: fields[name] for name in ("code", "message", "fix")}
    return Notice(**texts, cause=cause, steps=_steps_in(fields["steps"]))


def _searches(outcome: Mapping[str, Any]) -> tuple[Search, ...]:
    return tuple(
        Search(
            name=search["name"],
            kind=search["kind"],
            file_names=tuple(search["file_names"]),
            looks=tuple(Look(**{**look, "cause": _cause_in(look["cause"])}) for look in search["looks"]),
        )
        for search in outcome["searches"]
    )


def _plan(outcome: Mapping[str, Any]) -> Plan:
    warnings = tuple(_notice(each, _cause_in(each["cause"])) for each in outcome["warnings"])
    return Plan(
        results=tuple(Result(**each, warnings=warnings) for each in outcome["results"]),
        files=tuple(File(**{**each, "needs": tuple(each["needs"])}) for each in outcome["files"]),
        warnings=warnings,
    )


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


def _settings(given: Mapping[str, Any]) -> Iterator[tuple[int, bytes | bool | tuple[bytes, ...]]]:
    given = {"caller": "python", **{name: value for name, value in given.items() if value is not None}}
    for name, value in _with_own_places(given).items():
        if name in _LISTS:
            yield from ((_LISTS[name], _encode(item)) for item in _items(value))
        elif name in _TEXTS:
            yield _TEXTS[name], _encode(str(value) if type(value) is int else value)
        elif name in _FLAGS:
            yield _FLAGS[name], bool(value)
        elif name == "environment":
            yield 0, tuple(_encode(f"{key}={text}") for key, text in value.items() if key)
        else:
            known = ", ".join((*_LISTS, *_TEXTS, *_FLAGS, "environment"))
            raise TypeError(f"unknown option {name!r}; the options are {known}")


def _run(
    action: str, options: Mapping[str, Any], words: Iterable[Any] = (), to: Any = None, number: int = 0
) -> dict[str, Any]:
    """With a resolver of its own, since sys.path and the variables may have changed."""
    encoded, directory = tuple(map(_encode, words)), None if to is None else _encode(to)
    outcome = _nvfind.call(action, tuple(_settings(options)), encoded, directory, number)
    if "error" not in outcome:
        return outcome
    raise Error(
        outcome["message"],
        outcome["error"],
        _searches(outcome),
        cause=_cause_in(outcome["cause"]),
        fix=outcome["fix"],
        steps=_steps_in(outcome["steps"]),
    )


def call(
    action: str, requests: Iterable[str], options: Mapping[str, Any], with_searches: bool = False
) -> tuple[Plan, tuple[Search, ...]]:
    """Runs nvfind_ACTION."""
    outcome = _run(action, options, requests, number=with_searches)
    return _plan(outcome), _searches(outcome)


def adopt_path() -> None:
    """On Windows a load may put a directory on PATH, which a write of Python's old copy would undo."""
    if sys.platform == "win32":
        import ctypes

        value = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetEnvironmentVariableW("PATH", value, len(value)):
            os.environ["PATH"] = value.value


def bundle_report(requests: Iterable[str], directory: str, options: Mapping[str, Any]) -> bytes:
    """The JSON of a dry run of `nvfind bundle`."""
    return bytes(_run("bundle", options, requests, directory)["report"])


def _cause_in(fields: Mapping[str, Any]) -> Cause | None:
    if fields["cause"] is None:
        return None
    return Cause(
        code=fields["cause"], facts=dict(fields["facts"]), grounds=tuple(map(_cause_in, fields["grounds"]))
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

    report = json.loads(_run("toolkit", options, requests, to, bool(copy))["report"])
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
    tree.warnings = tuple(_notice(each, _cause_in(each)) for each in report["warnings"])
    return tree


def check_paths(paths: Iterable[Any], options: Mapping[str, Any]) -> Check:
    return _check(_run("check", options, paths)["report"])


def check_process(pid: int, options: Mapping[str, Any]) -> Check:
    return _check(_run("check_process", options, number=pid)["report"])
