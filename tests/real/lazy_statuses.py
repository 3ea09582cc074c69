"""Holds each entry's `lazy` against NVIDIA's own files. usage: lazy_statuses.py NVFIND ENVIRONMENT"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

nvfind, environment = sys.argv[1:]
HEADERS = {
    "cudart": "cuda_runtime_api.h",
    "cuda": "cuda.h",
    "nvml": "nvml.h",
    "cublas": "cublas_v2.h cublas.h",
    "cublasLt": "cublasLt.h",
    "nvrtc": "nvrtc.h",
    "cufft": "cufft.h cufftXt.h",
    "curand": "curand.h",
    "cusparse": "cusparse.h",
    "cusolver": "cusolverDn.h cusolverSp.h",
    "nvJitLink": "nvJitLink.h",
    "nvjpeg": "nvjpeg.h",
    "nvvm": "nvvm.h",
    "nccl": "nccl.h",
    "cudnn": "cudnn.h",
}
FOLDERS = [
    f"-I{environment}/{folder}" for folder in ("include", "targets/x86_64-linux/include", "nvvm/include")
]


def output(*words, text=""):
    done = subprocess.run(words, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check(entry, work):
    lazy = json.loads(output(nvfind, "catalog", "show", entry, "--json"))["content"]["library"]["lazy"]
    statuses = [
        each for key in ("absent", "too_old") for each in as_list(lazy.get(key, [])) if "for" not in each
    ]
    claims = "".join(
        f'_Static_assert({each["name"]} == {each["value"]}, "{each["name"]}");' for each in statuses
    )
    returns = {}
    for header in HEADERS[entry].split():
        flags = "-w", "-fsyntax-only", "-aux-info", work / "aux", "-include", header, *FOLDERS
        output("gcc", *flags, "-xc", "-", text=claims)
        returns |= {
            name: kind for kind, name in re.findall(r"extern (.*?) ?(\w+) \(", (work / "aux").read_text())
        }
    output(nvfind, "lazy", entry, "--prefix", environment, "--to", work)
    ways = re.findall(r'X\(\d+, 0, (\w+), "(\w+)"\)', (work / "nvfind_lazy.c").read_text())
    kinds = [returns[name] for way, name in ways if name in returns]
    status = max(kinds, key=kinds.count)
    for way, name in ways:
        kind = returns.get(name)
        right = {"STATUS": kind == status, "POINTER": kind == status, "REASON": kind == "const char *"}
        # The legacy cublasGetVersion does return a status.
        right["FATAL"] = kind != status or name == "cublasGetVersion"
        assert kind is None or right.get(way, True), f"{name} returns {kind}, and is taken for {way}"


def as_list(value):
    return value if isinstance(value, list) else [value]


with_statuses = {
    path.stem
    for path in (Path(__file__).parents[2] / "catalog").rglob("*.yaml")
    if " lazy:" in path.read_text()
}
assert with_statuses == set(HEADERS), with_statuses ^ set(HEADERS)
with tempfile.TemporaryDirectory() as scratch:
    for each in HEADERS:
        check(each, Path(scratch))
print(len(HEADERS), "entries agree")
