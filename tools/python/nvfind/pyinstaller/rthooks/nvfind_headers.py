"""Runs as a frozen program starts. CuPy would otherwise compile with the machine's headers."""

import os
import sys

_top = getattr(sys, "_MEIPASS", "")
if os.path.exists(os.path.join(_top, "include", "cuda_runtime.h")):
    os.environ["CUDA_PATH"] = _top
