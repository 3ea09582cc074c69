"""The original's private way to CUDA_PATH and CUDA_HOME, under its present and its earlier name."""

from nvfind.pathfinder import get_cuda_path_or_home

__all__ = ["get_cuda_home_or_path", "get_cuda_path_or_home"]

get_cuda_home_or_path = get_cuda_path_or_home
