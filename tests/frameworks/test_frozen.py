"""conda-forge's CuPy, frozen by the manual's recipe."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).parents[2]
BUILD = Path(os.environ["NVFIND"]).resolve().parents[1]
CUPY = Path(os.environ["FRAMEWORKS"]).resolve() / "cupy"
APP = """
import os, cupy
from cupy.cuda import compiler
code = '#include <cuda_fp16.h>\\nextern "C" __global__ void twice(__half* x) { x[0] = __hadd(x[0], x[0]); }'
options = (f"-I{cupy.cuda.get_cuda_path()}/include", "-arch=compute_80")
ptx, _ = compiler._NVRTCProgram(code).compile(options)
print(".entry twice" in str(ptx), cupy.cuda.get_cuda_path())
print(*sorted({line.split()[-1] for line in open("/proc/self/maps") if "nvrtc" in line and "/lib" in line}))
"""


def package_in(site):
    """nvfind's Python package, as its wheel would install it."""
    package = shutil.copytree(SOURCE / "tools/python/nvfind", site / "nvfind")
    includes = f"-I{SOURCE}/engine/include", f"-I{next(CUPY.glob('include/python3*'))}"
    engine = f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lnvfind"
    command = "cc", "-shared", "-fPIC", *includes, SOURCE / "tools/python/extension.c"
    subprocess.run([*command, *engine, "-o", package / "lib/_nvfind.so"], check=True)
    (site / "nvfind-0.dist-info").mkdir()
    (site / "nvfind-0.dist-info/METADATA").write_text("Name: nvfind\nVersion: 0\n")
    entry_points = "[pyinstaller40]\nhook-dirs = nvfind.pyinstaller:hook_directories\n"
    (site / "nvfind-0.dist-info/entry_points.txt").write_text(entry_points)
    return site


class Frozen(unittest.TestCase):
    def test_cupy_has_each_library_once_and_compiles_with_its_own_files(self):
        with tempfile.TemporaryDirectory(dir=CUPY.parent) as scratch:
            work = Path(scratch)
            spec = re.search(
                r"file: app.spec -->\n```python\n(.*?)```", (SOURCE / "docs/packaging.md").read_text(), re.S
            )[1]
            spec = spec.replace('"headers:nvrtc"', '"headers:cudart", "cublas"')
            # CuPy's compiled modules import others, which PyInstaller cannot see.
            hidden = 'sum(map(collect_submodules, ["cupy", "cupy_backends", "fastrlock"]), ["graphlib"])'
            spec = spec.replace("datas=datas", f"hiddenimports={hidden}, datas=datas")
            (work / "app.spec").write_text("from PyInstaller.utils.hooks import collect_submodules\n" + spec)
            (work / "app.py").write_text(APP)
            variables = {"PATH": "/usr/bin:/bin", "HOME": scratch}
            building = {**variables, "CONDA_PREFIX": str(CUPY), "PYTHONPATH": str(package_in(work / "site"))}
            words = CUPY / "bin/python", "-B", "-m", "PyInstaller", "app.spec"
            made = subprocess.run(words, cwd=work, env=building, capture_output=True, text=True)
            self.assertEqual(made.returncode, 0, made.stderr[-3000:])

            top = work / "dist/app/_internal"
            for name in "libnvrtc.so.12", "libcublas.so.12", "libcublasLt.so.12":
                self.assertEqual([path for path in top.rglob(name) if not path.is_symlink()], [top / name])
            hidden_at = CUPY.rename(work / "hidden")
            try:
                done = subprocess.run([top.parent / "app"], env=variables, capture_output=True, text=True)
            finally:
                hidden_at.rename(CUPY)
            self.assertEqual(done.returncode, 0, done.stderr[-3000:])
            compiled, mapped = done.stdout.splitlines()
            self.assertEqual(compiled, f"True {top}")
            self.assertIn(f"{top}/libnvrtc-builtins.so.12.9", mapped)
            self.assertTrue(all(path.startswith(str(top)) for path in mapped.split()))
