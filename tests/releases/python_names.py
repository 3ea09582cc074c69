"""Prints the public names of the nvfind package on sys.path, as JSON."""

import inspect
import json

import nvfind
from nvfind import _options, pathfinder, pyinstaller


def parameters(function):
    """Each one as a caller depends on it: by its position, its name or both."""
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"#{position}"
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield parameter.name
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield "*" if parameter.kind == parameter.VAR_POSITIONAL else "**"
        if parameter.default is not parameter.empty:
            yield f"{parameter.name}="


def names_under(value):
    if inspect.isclass(value):
        for base in value.__mro__:
            if base is not value and base is not object and not base.__name__.startswith("_"):
                yield f" is a {base.__name__}"
            if base.__module__.startswith("nvfind"):
                members = [*vars(base), *getattr(base, "__annotations__", {})]
                yield from (f".{name}" for name in members if not name.startswith("_"))
    elif callable(value):
        yield from (f"({parameter})" for parameter in parameters(value))
        if hasattr(value, "cache_clear"):
            yield ".cache_clear"


names = {f"keyword {name}" for name in _options.Options.__annotations__}
for module in nvfind, pathfinder, pyinstaller:
    own = [name for name, value in vars(module).items() if inspect.isfunction(value) and name[0] != "_"]
    own = [name for name in own if getattr(module, name).__module__ == module.__name__]
    for name in [*getattr(module, "__all__", own), *({"__version__"} & set(vars(module)))]:
        names |= {f"{module.__name__}.{name}{rest}" for rest in ["", *names_under(getattr(module, name))]}
print(json.dumps(sorted(names)))
