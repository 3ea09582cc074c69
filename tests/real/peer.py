"""Prints cuda-pathfinder's answer to one request as JSON: its path and label, or null."""

import json
import sys

from cuda import pathfinder


def answer(kind, name):
    if kind == "library":
        found = pathfinder.load_nvidia_dynamic_lib(name)
    elif kind == "headers":
        found = pathfinder.locate_nvidia_header_directory(name)
    elif kind == "static":
        found = pathfinder.locate_static_lib(name)
    elif kind == "bitcode":
        found = pathfinder.locate_bitcode_lib(name)
    else:
        path = pathfinder.find_nvidia_binary_utility(name)
        return path and {"path": path}
    return found and {"path": found.abs_path, "found_via": found.found_via}


try:
    print(json.dumps(answer(*sys.argv[1].split(":"))))
except (RuntimeError, ValueError) as error:  # It does not know the name, or finds no file that loads.
    print(error, file=sys.stderr)
    print("null")
