"""Turns the switch on in a child process, which has this directory first on PYTHONPATH.

The child can be any Python, such as the system's 3.6, so this file keeps to syntax that all of them have.
"""

import os
import sys

if sys.version_info >= (3, 9):  # noqa: UP036
    __import__("_nvfind_switch").switch_on()

# The sitecustomize that this one hides must still run. An import gives what sys.modules holds afterwards.
here = os.path.dirname(os.path.abspath(__file__))
sys.path[:] = [path for path in sys.path if os.path.abspath(path) != here]
ours = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError as error:
    if getattr(error, "name", __name__) != __name__:
        raise
finally:
    sys.modules.setdefault(__name__, ours)
