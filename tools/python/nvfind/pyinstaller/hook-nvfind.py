"""PyInstaller's hook: nvfind's catalog, with any installed update."""

import os

import nvfind

HOME = os.path.dirname(os.path.abspath(nvfind.__file__))

datas = [
    (os.path.join(HOME, folder), "nvfind/" + folder)
    for folder in ("share", "var/lib/nvfind/catalog")
    if os.path.isdir(os.path.join(HOME, folder))
]
