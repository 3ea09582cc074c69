"""Where the original defines these. Its tracebacks and pickles name them so."""

from nvfind.pathfinder import (
    DynamicLibNotAvailableError,
    DynamicLibNotFoundError,
    DynamicLibUnknownError,
    LoadedDL,
)

__all__ = ["DynamicLibNotAvailableError", "DynamicLibNotFoundError", "DynamicLibUnknownError", "LoadedDL"]
