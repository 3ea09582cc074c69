"""Switching programs and environments to nvfind.pathfinder with no edit, and the real clients under it."""

import re
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import CLIENT, ENVS, examples_of, run, script, stand_in, venv_with_wheel, write

SWITCH = "-m", "nvfind.pathfinder"
WHO = "import cuda.pathfinder; print(cuda.pathfinder.__name__)"
OURS, THEIRS = "nvfind.pathfinder\n", "cuda.pathfinder\n"

FAMILY = """
import multiprocessing, subprocess, sys

def who():
    import cuda.pathfinder
    return cuda.pathfinder.__name__

if __name__ == "__main__":
    {first}
    print(who(), flush=True)
    for method in ["spawn", "forkserver", "fork"]:
        context = multiprocessing.get_context(method)
        context.set_forkserver_preload(["cuda.pathfinder"])
        with context.Pool(1) as pool:
            print(pool.apply(who), flush=True)
    subprocess.run([sys.executable, "-c", {who!r}])
"""


def test_children_get_the_switch(client_python, tmp_path):
    def family(first, *options):
        return run(client_python, *options, write(tmp_path / "a.py", FAMILY.format(first=first, who=WHO)))

    install = "import nvfind.pathfinder; nvfind.pathfinder.install"
    assert family("pass") == THEIRS * 5
    assert family("pass", *SWITCH) == OURS * 5
    assert family(install + "()") == OURS * 5
    assert family(install + "(children=False)") == OURS + THEIRS * 2 + OURS + THEIRS


@pytest.mark.parametrize("way", [["app/it's.py"], ["-m", "app.it's"], ["app"]])
def test_the_program_sees_what_it_would_see_without_us(python, tmp_path, way):
    code = """
        import sys
        print(__name__, __file__, sys.argv, sys.path, sys.flags, sys.warnoptions, sys.stdout.write_through)
        print(sys.modules["sitecustomize"].mark, "nvfind" in sys.modules)
        sys.exit(3)"""
    for name in ["it's.py", "__main__.py"]:
        write(tmp_path / "app" / name, textwrap.dedent(code))
    write(tmp_path / "own/sitecustomize.py", "mark = 'the user has one too'\n")
    options, words = ["-u", "-O", "-Werror"], [*way, "--enable", "-m", "a b"]
    settings = {"cwd": tmp_path, "status": 3, "PYTHONPATH": tmp_path / "own"}
    assert run(python, *options, *SWITCH, *words, **settings) == run(python, *options, *words, **settings)


def test_a_child_in_an_environment_without_nvfind_keeps_the_original(python):
    code = f"import subprocess, sys; subprocess.run([sys.argv[1], '-c', {WHO!r}])"
    assert run(python, *SWITCH, "-c", code, CLIENT / "bin/python", stderr=True) == THEIRS


def test_mistakes_are_told(python):
    assert "usage:" in run(python, *SWITCH, status=2)
    assert "cannot use '--enable now'" in run(python, *SWITCH, "--enable", "now", status=2)
    assert "use --enable" in run(python, "-I", *SWITCH, "-c", WHO, status=2)
    assert "can't open file" in run(python, *SWITCH, "missing.py", status=2)


def test_enable_and_disable_switch_an_environment(tmp_path):
    python = venv_with_wheel(CLIENT / "bin/python", tmp_path, "--system-site-packages")
    (site,) = tmp_path.glob("lib/python*/site-packages")
    before = set(site.iterdir())
    assert {path.name.split("-")[0] for path in before} == {"nvfind"}
    assert run(python, "-c", WHO) == THEIRS
    assert run(python, *SWITCH, "--status", status=1).startswith("off")

    for _ in range(2):
        assert run(python, *SWITCH, "--enable").startswith("on")
    assert run(python, "-I", "-c", WHO) == OURS
    assert run(python, *SWITCH, "--status").startswith("on")
    modules = "import sys; print(*sys.modules)"
    switched = set(run(python, "-c", modules).split())
    # The least of many, since the machine may be busy. The .pth file's one line is the rest of the cost.
    logs = [run(python, "-X", "importtime", "-c", "pass", stderr=True) for _ in range(20)]
    assert min(int(re.search(r"(\d+) \| +_nvfind_switch", log)[1]) for log in logs) < 1000

    for _ in range(2):
        assert run(python, *SWITCH, "--disable").startswith("off")
    assert run(python, "-c", WHO) == THEIRS
    assert switched - set(run(python, "-c", modules).split()) == {"_nvfind_switch"}
    assert {path for path in site.iterdir() if path.name != "__pycache__"} == before

    run(python, *SWITCH, "--enable")
    run(python, "-m", "pip", "uninstall", "-y", "nvfind")
    assert run(python, "-c", WHO, stderr=True) == THEIRS


def test_enable_on_the_oldest_python_and_where_it_cannot_write(tmp_path):
    python = venv_with_wheel(ENVS / "oldest/bin/python", tmp_path)
    (site,) = tmp_path.glob("lib/python*/site-packages")
    (site / "_nvfind_switch.py").mkdir()  # File modes would not stop root.
    assert f"cannot change {site}" in run(python, *SWITCH, "--enable", status=1)
    (site / "_nvfind_switch.py").rmdir()
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"nvfind"}
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda _: run(python, *SWITCH, "--enable").startswith("on"), range(20)))
    assert run(python, "-c", WHO) == OURS


def test_a_late_install_warns_and_names_the_clients(client_python):
    code = """
        import cuda.bindings.nvrtc, cuda.pathfinder._optional_cuda_import, nvfind.pathfinder, warnings
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            nvfind.pathfinder.install()
            nvfind.pathfinder.install()
        (warning,) = caught
        print(warning.category.__name__, warning.filename, warning.message)
        from cuda.pathfinder._optional_cuda_import import DynamicLibNotFoundError
        assert DynamicLibNotFoundError is nvfind.pathfinder.DynamicLibNotFoundError
        assert cuda.bindings.nvrtc.nvrtcVersion()[1] == 13"""
    output = script(client_python, code, CONDA_PREFIX=CLIENT)
    assert output.startswith("RuntimeWarning <string> cuda.pathfinder was imported before")
    assert "stays in use in cuda.bindings." in output


def test_the_private_names_that_clients_import(python, tmp_path):
    write(tmp_path / "broken.py", "import no_such_dependency\n")
    code = """
        import json, nvfind.pathfinder as ours
        from cuda.pathfinder._dynamic_libs import load_nvidia_dynamic_lib as module
        from cuda.pathfinder._dynamic_libs.load_dl_common import DynamicLibNotFoundError, LoadedDL
        from cuda.pathfinder._optional_cuda_import import _optional_cuda_import as optional
        from cuda.pathfinder._utils.env_vars import get_cuda_home_or_path
        load = module.load_nvidia_dynamic_lib
        assert load is ours.load_nvidia_dynamic_lib and get_cuda_home_or_path() == "/cuda"
        assert (DynamicLibNotFoundError, LoadedDL) == (ours.DynamicLibNotFoundError, ours.LoadedDL)
        assert optional("json") is optional("json", probe_function=id) is json
        assert optional("json.absent") is optional("cuda.bindings.nvvm") is None
        assert optional("json", probe_function=lambda _: load("cudnn")) is None
        for name, probe in [("broken", None), ("json", lambda _: 1 / 0)]:
            try:
                optional(name, probe_function=probe)
            except Exception as error:
                print(type(error).__name__)"""
    output = run(python, *SWITCH, "-c", textwrap.dedent(code), cwd=tmp_path, CUDA_HOME="/cuda")
    assert output == "ModuleNotFoundError\nZeroDivisionError\n"


def switched(python, code, **variables):
    """Runs a client, which must have asked us and have imported nothing of the original."""
    proof = """
        import sys, cuda.pathfinder
        files = [vars(module).get("__file__") for module in list(sys.modules.values())]
        assert not [file for file in files if "/cuda/pathfinder/" in str(file)]
        assert cuda.pathfinder.load_nvidia_dynamic_lib.cache_info().currsize > 0"""
    return run(python, *SWITCH, "-c", textwrap.dedent(code) + textwrap.dedent(proof), **variables)


def test_cuda_core_compiles_the_manuals_kernel(client_python, tmp_path):
    code = (examples_of("pathfinder.md", tmp_path) / "kernel.py").read_text()
    # cuda-core asks the driver for its version, even to compile.
    version = "int cuDriverGetVersion(int* version) { *version = 13020; return 0; }"
    stand_in(tmp_path / "driver/libcuda.so.1", code=version)
    assert (
        switched(client_python, code, LD_LIBRARY_PATH=tmp_path / "driver")
        == f"ELF from {CLIENT}/lib/libnvrtc.so.13\n"
    )


def test_cuda_cores_probe_of_real_bindings(client_python):
    code = """
        from cuda.pathfinder._optional_cuda_import import _optional_cuda_import as optional
        print(optional("cuda.bindings.nvvm", probe_function=lambda nvvm: nvvm.version()).__name__)
        print(optional("cuda.bindings.nvfatbin", probe_function=lambda fatbin: fatbin.version()))"""
    assert switched(client_python, code) == "cuda.bindings.nvvm\nNone\n"


def test_cupy_compiles_a_kernel(client_python, tmp_path):
    code = """
        import cupy
        from cupy_backends.cuda.libs import nvrtc
        program = nvrtc.createProgram('extern "C" __global__ void idle() {}', "idle.cu", [], [])
        nvrtc.compileProgram(program, [])
        print(nvrtc.getVersion(), b".entry idle" in nvrtc.getPTX(program))"""
    assert switched(client_python, code, CONDA_PREFIX=CLIENT, HOME=tmp_path) == "(13, 2) True\n"
