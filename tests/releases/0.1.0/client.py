"""Uses the Python package in the scenario's root. Each line is one JSON array: a label and a value."""

import json
import os

import nvfind
from nvfind import pathfinder, pyinstaller


def show(label, value):
    print(json.dumps([label, value], default=vars))


options = {"catalogs": "layer", "prefixes": ["damaged"], "cuda": 12, "this_process": False}
show("plan", nvfind.plan("acme", "headers:acme", **options))
show("find", os.fspath(nvfind.find("acme-base", site_packages="wheels")))
show("saved", nvfind.find("acme", plan="plans/whole.json"))
show("stub", nvfind.find("acme", catalogs="layer", prefixes="stubs", allow_stubs=True, isolated=True))
show("explain", nvfind.explain("acme-extra", site_packages="wheels").searches)
show("missing", nvfind.explain("acme-driver").error.code)
try:
    nvfind.find("no-such-name")
except nvfind.Error as error:
    show("error", error.code)
show("binaries", pyinstaller.binaries("acme"))
show("datas", pyinstaller.datas("headers:acme"))
show("load", nvfind.load("acme").cdll().answer())
show("load_all", [result.path for result in nvfind.load_all("acme-base", "acme-extra", local=True).results])
show("dynamic", pathfinder.load_nvidia_dynamic_lib("acme-base").abs_path)
show("headers", pathfinder.locate_nvidia_header_directory("acme"))
show("static", pathfinder.locate_static_lib("acme"))
show("bitcode", pathfinder.locate_bitcode_lib("acme"))
show("program", pathfinder.find_nvidia_binary_utility("acme"))
