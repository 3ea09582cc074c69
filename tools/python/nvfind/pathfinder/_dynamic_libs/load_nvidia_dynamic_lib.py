"""Where the original defines this function."""

from nvfind.pathfinder import load_nvidia_dynamic_lib

__all__ = ["load_nvidia_dynamic_lib"]
