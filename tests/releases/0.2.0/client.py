"""Uses the Python package in the scenario's root. Each line is one JSON array: a label and a value."""

import importlib
import json
import os
import subprocess
import venv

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

# Ranges, whole plans, causes and the packages' CUDA major.
net = {"prefixes": ["net-3.1", "net-3.2", "stock"]}
show("whole", nvfind.plan("acme-net>=3.2", **net))
show("not whole", [file.name for file in nvfind.plan("acme-net", whole_plan=False, **net).files])
try:
    nvfind.find("acme-net>=3.3", caller="variables", **net)
except nvfind.Error as error:
    show("cause", {"code": error.code, "fix": error.fix, "cause": error.cause})
late = {"site_packages": "built-for-11", "environment": {**os.environ, "LATE": "late"}}
show("followed", nvfind.find("acme-base", **late).path)
show("not followed", nvfind.find("acme-base", follow_packages=False, **late).path)

for program in "bin/bound-3.1", "bin/bound-3.4":
    report = nvfind.check(program)
    show("check", {"ok": report.ok, **vars(report)})
# The site directory is one without wheels, since this interpreter may have some of NVIDIA's.
for keywords in {"to": "toolkits/copies", "copy": True, "prefixes": "stock"}, {"to": "new/host-only"}:
    tree = nvfind.toolkit("acme", site_packages="bin", **keywords)
    show("toolkit", {"path": tree, "has": sorted(os.listdir(tree)), **vars(tree)})

show("binaries", pyinstaller.binaries("acme"))
show("datas", pyinstaller.datas("headers:acme"))
show("load", nvfind.load("acme").cdll().answer())
show("load_all", [result.path for result in nvfind.load_all("acme-base", "acme-extra", local=True).results])
show("dynamic", pathfinder.load_nvidia_dynamic_lib("acme-base").abs_path)
show("headers", pathfinder.locate_nvidia_header_directory("acme"))
show("static", pathfinder.locate_static_lib("acme"))
show("bitcode", pathfinder.locate_bitcode_lib("acme"))
show("program", pathfinder.find_nvidia_binary_utility("acme"))
report = nvfind.check_process(os.getpid())
show("process", [report.ok, sorted([file.name, file.path, file.pid == os.getpid()] for file in report.files)])

# In place of cuda.pathfinder. A new environment is one that has no package of NVIDIA's, and may be switched.
venv.create("new/env", symlinks=True)
ASK = "import cuda.pathfinder as p; print(p.__name__, p.find_nvidia_binary_utility('acme'))"
CHILD = f"import subprocess, sys; sys.exit(subprocess.call([sys.executable, '-c', {ASK!r}]))"
INSTALL = "import nvfind.pathfinder; nvfind.pathfinder.install"


def python(label, *words, with_output=True):
    done = subprocess.run(["new/env/bin/python", *words], capture_output=True, text=True)
    show(label, [done.returncode, done.stdout if with_output else None])


with open("new/ask.py", "w") as script:
    script.write(f"{ASK}; import sys; print(sys.argv[1:]); sys.exit(5)")
python("not switched", "-c", ASK)
python("script", "-m", "nvfind.pathfinder", "new/ask.py", "--word")
python("module", "-m", "nvfind.pathfinder", "-m", "new.ask")
python("child", "-m", "nvfind.pathfinder", "-c", CHILD)
python("install", "-c", f"{INSTALL}(); {CHILD}")
python("no children", "-c", f"{INSTALL}(children=False); {ASK}; {CHILD}")
for option in "--status", "--enable", "--status":
    python(option, "-m", "nvfind.pathfinder", option, with_output=False)
python("enabled", "-c", ASK)
python("--disable", "-m", "nvfind.pathfinder", "--disable", with_output=False)
python("disabled", "-c", ASK)

pathfinder.install(children=False)
for module, names in {
    "_optional_cuda_import": ["_optional_cuda_import"],
    "_dynamic_libs.load_nvidia_dynamic_lib": ["load_nvidia_dynamic_lib"],
    "_dynamic_libs.load_dl_common": [
        "LoadedDL",
        "DynamicLibNotFoundError",
        "DynamicLibNotAvailableError",
        "DynamicLibUnknownError",
    ],
    "_utils.env_vars": ["get_cuda_path_or_home", "get_cuda_home_or_path"],
}.items():
    imported = importlib.import_module(f"cuda.pathfinder.{module}")
    show(module, [name for name in names if callable(getattr(imported, name))])
