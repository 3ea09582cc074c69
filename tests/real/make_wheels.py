"""Packs real libraries as the wheels that a fix names. usage: make_wheels.py LIBRARIES TO"""

import sys
import zipfile
from pathlib import Path

libraries, to = map(Path, sys.argv[1:])
to.mkdir()
for folder, library, version in [
    ("cuda_runtime", "libcudart.so.12", "12.4.127"),
    ("nvjpeg", "libnvjpeg.so.12", "12.3.1.117"),
]:
    name = f"nvidia_{folder}_cu12"
    record = f"{name}-{version}.dist-info"
    files = {
        f"nvidia/{folder}/lib/{library}": (libraries / library).read_bytes(),
        f"{record}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{record}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{record}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{record}/RECORD"])
    with zipfile.ZipFile(to / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
