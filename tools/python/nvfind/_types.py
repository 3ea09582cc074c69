"""What resolving and loading give back.

These are plain classes because importing dataclasses and typing takes longer than a whole lookup.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ctypes


def printable(text: str) -> str:
    """With escapes for control characters, and for the bytes of a path that are not UTF-8."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class _Value:
    def __init__(self, **fields: object) -> None:
        self.__dict__.update(fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Cause(_Value):
    """Why something happened. Reasons and messages are worded from it."""

    code: str
    facts: dict[str, str]
    grounds: tuple[Cause, ...]
    """The causes behind this one."""

    def __hash__(self) -> int:
        return hash((self.code, *self.facts.items(), *self.grounds))


class Step(_Value):
    """One step of a fix. What its action does not use is None or empty."""

    action: str
    """Such as "install", "set" or "manual"."""
    text: str
    installer: str | None
    mode: str | None
    variable: str | None
    value: str | None
    path: str | None
    packages: tuple[tuple[str, str | None], ...]
    """Each one's name and range."""
    words: tuple[str, ...]
    alternatives: tuple[Step, ...]
    """Any one of these may be taken in its place."""


class Notice(_Value):
    """A warning. Nothing is printed or raised for one."""

    code: str
    message: str
    fix: str | None
    cause: Cause | None
    steps: tuple[Step, ...]


class Result(_Value):
    """The answer to one request. It can be used as a path."""

    name: str
    kind: str
    path: str
    """For headers, the directory to pass to -I."""
    found_via: str
    version: str | None
    cuda: str | None
    handle: int | None
    """From dlopen, or an HMODULE; None unless it is a library and was loaded. Never close it."""
    warnings: tuple[Notice, ...]
    """Those of the whole call."""

    def __fspath__(self) -> str:
        return self.path

    def cdll(self) -> ctypes.CDLL:
        """The loaded library, for calls through ctypes."""
        import ctypes

        if self.handle is None:
            raise ValueError(f"{self.path} was not loaded")
        return ctypes.CDLL(self.path, handle=self.handle)


class File(_Value):
    """One file of a plan."""

    name: str
    kind: str
    role: str
    path: str
    found_via: str
    soname: str | None
    needs: tuple[int, ...]
    """Its dependencies and companions, as indices of the plan's files."""
    driver: bool
    """It belongs to the driver, and must not be shipped."""
    preload: bool
    deepbind: bool
    loaded: bool
    """The process had it already."""
    stub: bool
    """It only serves to link against, and must not be shipped."""
    dll_directory: str | None
    request: str | None
    version: str | None
    cuda: str | None
    release: str | None
    """The version that a range is held to. It ends in ".*" if only that much is known."""
    late: bool
    """A library opens it only for some work, so it is run and shipped with, but not loaded."""


class Look(_Value):
    """One place that was looked at, or one file."""

    source: str
    found_via: str
    place: str | None
    path: str | None
    outcome: str
    flaw: str | None
    reason: str | None
    cause: Cause | None

    def __str__(self) -> str:
        about = " ".join(filter(None, (self.path, self.reason)))
        return printable(f"{self.found_via}: {self.outcome}: {about}")


class Search(_Value):
    """The search for one kind of one entry."""

    name: str
    kind: str
    file_names: tuple[str, ...]
    looks: tuple[Look, ...]

    def __str__(self) -> str:
        return "\n  ".join((f"{self.kind}:{self.name}", *map(str, self.looks)))


class Plan(_Value):
    """A set of files that work together."""

    results: tuple[Result, ...]
    """In the order of the requests."""
    files: tuple[File, ...]
    """In the order of loading."""
    warnings: tuple[Notice, ...]


class CheckedFile(_Value):
    """A library of the catalog's that a program or another library asks for."""

    name: str
    asked_as: str
    asked_by: str | None
    program: str
    pid: int | None
    path: str | None
    """None if the loader finds nothing."""
    version: str | None
    cuda: str | None
    needs: tuple[int, ...]
    reason: str | None
    """Why the loader takes this file."""
    cause: Cause | None


class Problem(_Value):
    """Something that `check` has found. `severity` is "error" or "warning"."""

    severity: str
    code: str
    message: str
    fix: str
    cause: Cause | None
    steps: tuple[Step, ...]


class Check(_Value):
    """What the system's loader gives a program, and what is wrong with that."""

    target: str
    checked: tuple[str, ...]
    files: tuple[CheckedFile, ...]
    problems: tuple[Problem, ...]
    """Worst first."""
    script: str
    """All their fixes as one script, as `--fix` prints it."""

    @property
    def ok(self) -> bool:
        """No problem is an error."""
        return all(problem.severity != "error" for problem in self.problems)


class Toolkit(str):
    """The path of a toolkit directory."""

    cuda: str | None
    compiler: str | None
    """None if it serves host code only."""
    variables: dict[str, str]
    """What builds read, with whole values: for `os.environ.update`."""
    warnings: tuple[Notice, ...]


class Error(RuntimeError):
    """Every failure. `code` is "not-found", "conflict" and so on, as on the command line."""

    def __init__(
        self,
        message: str,
        code: str = "usage",
        searches: tuple[Search, ...] = (),
        *,
        cause: Cause | None = None,
        fix: str | None = None,
        steps: tuple[Step, ...] = (),
    ) -> None:
        super().__init__(message)
        self.code = code
        self.searches = searches
        self.cause = cause
        self.fix = fix
        self.steps = steps


class Explanation(_Value):
    """Every place that was looked at, and the plan or why there is none. Print it."""

    plan: Plan | None
    error: Error | None
    searches: tuple[Search, ...]

    def __str__(self) -> str:
        ending = str(self.error).split("\n") if self.plan is None else [file.path for file in self.plan.files]
        return "\n".join((*map(str, self.searches), *map(printable, ending)))
