"""conda-forge's PyTorch, JAX and onnxruntime for CUDA 12, beside a toolkit of CUDA 13.

The answers are model-labelled.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

NVFIND = Path(os.environ["NVFIND"]).resolve()
TOP = Path(os.environ["FRAMEWORKS"]).resolve()
NAMES = ["torch", "jax", "onnxruntime"]
MAPPED = "; print(*sorted({line.split()[-1] for line in open('/proc/self/maps')}))"


class Case(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.scratch = Path(directory.name)

    def activate(self, name):
        self.prefix = TOP / name
        self.site = next(
            path for path in self.prefix.glob("lib/python3.*/site-packages") if not path.parent.is_symlink()
        )
        self.variables = {
            "VIRTUAL_ENV" if name.endswith("-wheels") else "CONDA_PREFIX": str(self.prefix),
            "PATH": f"{self.prefix}/bin:{TOP}/cu13/bin:/usr/bin:/bin",
            "CUDA_HOME": str(TOP / "cu13"),
            "HOME": str(self.scratch),
            "PYTHONDONTWRITEBYTECODE": "1",
        }

    def start(self, *words):
        return subprocess.run(
            words, env=self.variables, cwd=self.scratch, capture_output=True, text=True, check=False
        )

    def report(self, *words):
        return json.loads(self.start(NVFIND, words[0], "--json", *words[1:]).stdout)

    def trace(self, code):
        self.start(NVFIND, "trace", "--json", "--output", "report", "--", "python", "-c", code)
        return json.loads((self.scratch / "report").read_text())

    def under_run(self, code):
        return self.start(NVFIND, "run", "--", "python", "-c", code)

    def errors(self, report):
        return [problem for problem in report["problems"] if problem["severity"] == "error"]

    def one_error(self, report):
        errors = self.errors(report)
        self.assertEqual(len(errors), 1, [error["message"] for error in errors])
        return errors[0]

    def folder_with(self, environment, pattern):
        folder = self.scratch / "lib"
        folder.mkdir(exist_ok=True)
        for path in (TOP / environment / "lib").glob(pattern):
            (folder / path.name).symlink_to(path)
        return folder

    def hide_behind(self, folder):
        """The wheels' directories stand for the DT_RUNPATH that the files on PyPI have."""
        self.variables["LD_LIBRARY_PATH"] = ":".join(map(str, [folder, *self.site.glob("nvidia/*/lib")]))


class Healthy(Case):
    def each_environment(self):
        for name in NAMES:
            for environment in [name, f"{name}-wheels"]:
                self.activate(environment)
                yield name

    def test_doctor_has_no_error_and_sets_no_variable_of_nvfinds(self):
        for _ in self.each_environment():
            problems = self.report("doctor")["problems"]
            self.assertEqual([each["message"] for each in problems if each["code"] != "compiler-input"], [])
            self.assertNotIn("NVFIND_", str([each["fix"] for each in problems]))

    def test_check_finds_the_environments_own_libraries(self):
        for name in self.each_environment():
            report = self.report("check", name)
            self.assertEqual(
                [each["message"] for each in report["problems"] if each["code"] != "no-driver"], []
            )
            found = {file["name"]: file["path"] for file in report["files"] if file["path"]}
            self.assertLessEqual({"cublas", "cudnn", "cudart"}, set(found))
            self.assertEqual([path for path in found.values() if not path.startswith(f"{self.prefix}/")], [])

    def test_a_failure_of_the_script_is_not_blamed_on_cuda(self):
        for name in self.each_environment():
            report = self.trace(f"import {name}; 1/0")
            self.assertEqual((report["exit_code"], self.errors(report)), (1, []))
            self.assertEqual(report["coverage"]["unchecked"][0]["cause"], "failure-unexplained")

    def test_run_gives_the_same_libraries(self):
        for name in self.each_environment():
            alone, watched = (
                self.start("python", "-c", f"import {name}{MAPPED}"),
                self.under_run(f"import {name}{MAPPED}"),
            )
            self.assertEqual((alone.returncode, watched.returncode), (0, 0), alone.stderr + watched.stderr)
            added = set(watched.stdout.split()) - set(alone.stdout.split())
            self.assertEqual([path for path in added if "/lib" in path and "nvfind" not in path], [])

    def test_an_answer_of_another_major_is_a_warning(self):
        self.activate("torch-wheels")
        report = self.report(
            "find", "headers:cublas" if (TOP / "cu13/include/cublas.h").exists() else "headers:cudart"
        )
        self.assertIn("torch 2.10.0 is built for CUDA 12", report["warnings"][0]["message"])


class Broken(Case):
    def setUp(self):
        super().setUp()
        self.activate("torch-wheels")

    def test_a_refused_cudnn_is_not_replaced_by_that_of_cuda_13(self):
        (self.scratch / "site").mkdir()
        (self.scratch / "site/cudnn.yaml").write_text("extends: true\nrefuse: {version: '==9.10.*'}\n")
        self.variables["NVFIND_CATALOG_PATH"] = str(self.scratch / "site")
        self.hide_behind(self.scratch)
        done = self.under_run(f"import torch{MAPPED}")
        self.assertEqual(
            [path for path in done.stdout.split() if "libcudnn.so" in path],
            [f"{self.site}/nvidia/cudnn/lib/libcudnn.so.9"],
        )
        self.assertIn("all the same", done.stderr)

    def test_an_old_cudnn_on_the_library_path_is_told_and_mended(self):
        self.hide_behind(self.folder_with("old-cudnn", "libcudnn*.so.9"))
        code = "import torch; print(torch.backends.cudnn.version())"
        self.assertIn("version incompatibility", self.start("python", "-c", code).stderr)
        self.assertEqual(self.one_error(self.trace(code))["steps"][0]["action"], "run")
        for report in [self.report("check", "torch"), self.report("doctor")]:
            error = self.one_error(report)
            self.assertIn("torch 2.10.0 needs nvidia-cudnn-cu12==9.10.2.21", error["message"])
            self.assertEqual(error["steps"][0]["action"], "run")
        self.assertEqual(self.under_run(code).stdout, "91002\n")

    def test_a_cublaslt_of_another_release_is_mended(self):
        for environment, name in [("torch-wheels", "torch"), ("jax-wheels", "jax")]:
            self.activate(environment)
            self.variables["LD_LIBRARY_PATH"] = str(self.scratch / "lib")
            if name == "torch":
                self.folder_with("old", "libcublasLt.so.12")
            code = f"import ctypes; ctypes.CDLL('{self.site}/nvidia/cublas/lib/libcublas.so.12'){MAPPED}"
            self.assertIn(f"{TOP}/old/", self.start("python", "-c", code).stdout)
            self.assertNotIn(f"{TOP}/old/", self.under_run(code).stdout)
            self.assertIn("libcublasLt", self.errors(self.report("check", name))[0]["message"])

    def test_a_newer_library_that_the_user_has_put_first_stays(self):
        self.activate("jax-wheels")
        self.variables["LD_LIBRARY_PATH"] = str(self.folder_with("torch", "libnccl.so.2"))
        code = f"import jax_cuda12_plugin._versions, ctypes; ctypes.CDLL('libnccl.so.2'){MAPPED}"
        self.assertIn(f"{TOP}/torch/lib/libnccl", self.under_run(code).stdout)

    def test_an_old_nccl_wheel_gets_the_upgrade_and_no_promise(self):
        copy = self.scratch / "old-wheels"
        subprocess.run(["cp", "-a", "--symbolic-link", self.site, copy], check=True)
        for path in (copy / "torch/lib").glob("*.so"):
            real = path.resolve()
            path.unlink()
            subprocess.run(["cp", "--reflink=auto", real, path], check=True)
        record = next(copy.glob("nvidia_nccl_cu12-*"))
        pinned = record.stem.split("-")[1]
        record.rename(copy / "nvidia_nccl_cu12-2.26.2.dist-info")
        (copy / "nvidia/nccl/lib/libnccl.so.2").unlink()
        (copy / "nvidia/nccl/lib/libnccl.so.2").symlink_to(TOP / "old/lib/libnccl.so.2")
        self.variables["PYTHONPATH"] = str(copy)
        self.variables["NVFIND_CATALOG_PATH"] = str(self.scratch / "site")
        (self.scratch / "site").mkdir()
        (self.scratch / "site/nccl.yaml").write_text(f"extends: true\nrefuse: {{under: '{self.site}'}}\n")
        self.site = copy
        self.hide_behind(self.scratch)
        self.assertIn("undefined symbol: nccl", self.start("python", "-c", "import torch").stderr)
        self.assertEqual(
            self.one_error(self.trace("import torch"))["fix"], f"pip install 'nvidia-nccl-cu12=={pinned}'"
        )
        done = self.under_run("import torch")
        self.assertIn("torch 2.10.0 needs nvidia-nccl-cu12", done.stderr)

    def test_an_old_preloaded_nvjitlink_gets_the_variable_to_unset(self):
        self.variables["LD_PRELOAD"] = str(TOP / "older/lib/libnvJitLink.so.12")
        self.assertIn("__nvJitLink", self.start("python", "-c", "import torch").stderr)
        self.assertEqual(
            {error["fix"] for error in self.errors(self.trace("import torch"))}, {"unset LD_PRELOAD"}
        )
        self.assertIn("nvfind: ", self.under_run("import torch").stderr)
        del self.variables["LD_PRELOAD"]
        self.assertEqual(self.start("python", "-c", "import torch").returncode, 0)

    def test_a_compiler_of_another_major_is_told(self):
        for environment in ["torch", "torch-wheels"]:
            self.activate(environment)
            done = self.start(NVFIND, "run", "--toolkit", "--", "true")
            self.assertIn("torch 2.10.0 will refuse", done.stderr)
            self.assertIn("cuda-version=12", done.stderr)


class Compilers(Case):
    def test_triton_links_its_helper_where_the_driver_has_no_link(self):
        self.activate("triton")
        driver = self.scratch / "driver"
        driver.mkdir()
        library = driver / "libcuda.so.1"
        source = "int cuInit(void) { return 0; }"
        subprocess.run(
            ["cc", "-shared", "-xc", "-", "-Wl,-soname,libcuda.so.1", "-o", library],
            input=source,
            text=True,
            check=True,
        )
        self.variables.update(LD_LIBRARY_PATH=str(driver), CC="/usr/bin/gcc")
        code = (
            "import triton.backends.nvidia.driver as d, triton.runtime.build as b;"
            "b._build('helper', d.dirname + '/driver.c', '.', d.library_dirs(), d.include_dirs, d.libraries)"
        )
        self.assertIn("cannot find -lcuda", self.start("python", "-c", code).stderr)
        (problem,) = self.report("doctor")["problems"]
        self.assertEqual(problem["cause"], "linker-misses")
        done = self.start(NVFIND, "run", *problem["steps"][0]["words"], "--", "python", "-c", code)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_clang_takes_the_tree(self):
        self.activate("triton")
        tree = self.report("toolkit", "--cuda", "12", "--to", "tree")["directory"]
        self.variables["PATH"] = f"{tree}/bin:/usr/bin:/bin"
        self.assertIn(f"Found CUDA installation: {tree},", self.start("clang++-19", "-v").stderr)


class Gpus(Case):
    def for_gpus(self, name, gpus, driver="580"):
        self.activate(name)
        return self.report("check", name, "--gpu", gpus, "--driver", driver)

    def test_no_alarm_for_the_gpus_that_a_build_targets(self):
        for name in NAMES:
            report = self.for_gpus(name, "V100,T4,A100,A10,L4,H100,B200,RTX 5090")
            self.assertEqual([each["message"] for each in report["problems"]], [])

    def test_onnxruntime_has_no_code_for_sm_103(self):
        error = self.one_error(self.for_gpus("onnxruntime", "sm_103"))
        self.assertIn("libonnxruntime_providers_cuda.so has no code for sm_103", error["message"])
        doctors = self.one_error(self.report("doctor", "--gpu", "sm_103", "--driver", "580"))
        self.assertEqual(doctors["message"], error["message"])
        needs = self.report("check", "onnxruntime")["machine_needs"]
        self.assertEqual(
            [gpu["name"][3:] for gpu in needs["gpus"]], ["70", "75", "80", "86", "89", "90", "100", "120"]
        )

    def test_a_driver_that_is_too_old_is_told_once(self):
        error = self.one_error(self.for_gpus("torch", "A100", "470"))
        self.assertEqual(error["code"], "driver-too-old")
