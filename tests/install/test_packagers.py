"""The manual's recipes, with the real NVRTC, CMake, auditwheel and PyInstaller."""

import shutil
import zipfile

import pytest
from support import (
    CLIENT,
    ENVS,
    HERE,
    PREFIX,
    SYSTEM_PATH,
    cmake_build,
    examples_of,
    run,
    stand_in,
    venv_with_wheel,
    write,
)

NVFIND = PREFIX / "bin/nvfind"
TOOLS = ENVS / "tools/bin"
PATH = f"{PREFIX}/bin:{TOOLS}:{SYSTEM_PATH}"

COMPILE = """
import ctypes, nvfind, os
found = nvfind.load("nvrtc", prefixes=os.getcwd())
nvrtc, program, ptx = found.cdll(), ctypes.c_void_p(), ctypes.create_string_buffer(65536)
source = b'extern "C" __global__ void idle() {}'
assert nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, b"idle.cu", 0, None, None) == 0
assert nvrtc.nvrtcCompileProgram(program, 0, None) == 0 and nvrtc.nvrtcGetPTX(program, ptx) == 0
print(found.path, nvfind.find("headers:nvrtc").path, ptx.value.decode())
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """NVRTC as a wheel has it: no unversioned name, and no run path."""
    site = tmp_path_factory.mktemp("wheels") / 'it\'s a "$site"'
    lib = site / "nvidia/cu13/lib"
    lib.mkdir(parents=True)
    for name in ["libnvrtc.so.13", "libnvrtc-builtins.so.13.2"]:
        run(TOOLS / "patchelf", "--remove-rpath", shutil.copy(CLIENT / "lib" / name, lib))
    write(site / "nvidia/cu13/include/nvrtc.h", next(CLIENT.glob("targets/*/include/nvrtc.h")).read_text())
    return site


@pytest.fixture
def recipes(tmp_path):
    shutil.copy(HERE / "kernel.c", tmp_path)
    return examples_of("packaging.md", tmp_path)


def test_flags_link_a_program_that_compiles_a_kernel(recipes, site):
    run("sh", "-e", "link.sh", cwd=recipes, PATH=PATH, PYTHONPATH=site)
    assert ".entry idle" in run(recipes / "kernel")


def test_nvfind_import_does_too(recipes, site):
    build = cmake_build(recipes, f"-DCMAKE_PREFIX_PATH={PREFIX}", PYTHONPATH=site)
    assert ".entry idle" in run(build / "kernel")


def test_nvfind_import_takes_a_range_and_leaves_it_out_of_the_name(recipes, site):
    project = (recipes / "CMakeLists.txt").read_text()
    write(recipes / "CMakeLists.txt", project.replace("nvfind_import(nvrtc)", 'nvfind_import("${request}")'))
    configure = "cmake", "-S", recipes, "-B", recipes / "build", f"-DCMAKE_PREFIX_PATH={PREFIX}"
    run(*configure, "-Drequest=nvrtc>=12", PYTHONPATH=site)
    assert "'nvidia-cuda-nvrtc-cu12<13'" in run(*configure, "-Drequest=nvrtc<13", PYTHONPATH=site, status=1)


def test_nvfind_toolkit_works_before_project(tmp_path):
    runtime = tmp_path / "site/nvidia/cuda_runtime"
    stand_in(runtime / "lib/libcudart.so.12")
    write(runtime / "include/cuda_runtime.h", "int answer(void);")
    (tmp_path / "site/nvidia_cuda_runtime_cu12-12.4.127.dist-info").mkdir()
    write(tmp_path / "app/main.c", "#include <cuda_runtime.h>\nint main(void) { return answer(); }")
    project = """cmake_minimum_required(VERSION 3.22)
        find_package(nvfind REQUIRED)
        nvfind_toolkit()
        project(app C)
        find_package(nvfind REQUIRED)
        get_target_property(known nvfind::nvfind TYPE)
        add_executable(app main.c)
        find_package(CUDAToolkit 12.4 EXACT REQUIRED)
        target_link_libraries(app CUDA::cudart)"""
    write(tmp_path / "app/CMakeLists.txt", project)
    variables = {"PYTHONPATH": tmp_path / "site", "HOME": tmp_path}
    run(cmake_build(tmp_path / "app", f"-DCMAKE_PREFIX_PATH={PREFIX}", **variables) / "app", status=42)


def test_nvfind_import_names_each_kind_and_says_what_is_wrong(tmp_path):
    for root in ["tk", "a;b"]:
        write(tmp_path / root / "include/cuda_runtime.h", "\n")
    write(tmp_path / "tk/lib/libcudart_static.a", "archive")
    write(tmp_path / "tk/bin/ptxas", "#!/bin/sh\n").chmod(0o755)
    project = """
        cmake_minimum_required(VERSION 3.22)
        project(user NONE)
        find_package(nvfind REQUIRED)
        nvfind_import(${requests} OPTIONS --cuda 12)
        foreach(name cudart_static cudart_headers ptxas)
          get_target_property(path nvfind::${name} NVFIND_PATH)
          message(STATUS "${name} is ${path}")
        endforeach()"""
    write(tmp_path / "CMakeLists.txt", project)

    def configure(requests, root, status):
        words = "cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={PREFIX}"
        return " ".join(
            run(*words, f"-Drequests={requests}", CUDA_HOME=tmp_path / root, status=status).split()
        )

    output = configure("static:cudart;headers:cudart;ptxas", "tk", 0)
    for line in ["cudart_static is {}/lib/", "cudart_headers is {}/include", "ptxas is {}/bin/ptxas"]:
        assert line.format(tmp_path / "tk") in output
    assert "nvfind_import: cudnn, headers:cudnn not found" in configure("cudnn", "tk", 1)
    assert "CMake cannot hold the path" in configure("headers:cudart", "a;b", 1)
    assert "write OPTIONS before --isolated" in configure("ptxas;--isolated", "tk", 1)
    write(tmp_path / "other/bin/ptxas", "#!/bin/sh\n").chmod(0o755)
    for root, status in [("tk", 0), ("other", 1)]:
        write(
            tmp_path / "CMakeLists.txt",
            f'{project}\nnvfind_import(ptxas OPTIONS --prefix "{tmp_path / root}")',
        )
        output = configure("static:cudart;headers:cudart;ptxas", "tk", status)
    assert "nvfind::ptxas is already" in output


def test_run_and_a_moved_bundle_serve_a_program_with_no_run_path(recipes, site):
    include, lib = site / "nvidia/cu13/include", site / "nvidia/cu13/lib"
    run("cc", "kernel.c", "-o", "kernel", f"-I{include}", lib / "libnvrtc.so.13", cwd=recipes)
    run(NVFIND, "bundle", "nvrtc", "--to", recipes / "first", PYTHONPATH=site)
    moved = (recipes / "first").rename(recipes / "moved")
    for options in [("--site-packages", site), ("--prefix", moved), ("--plan", moved / "nvfind-bundle.json")]:
        output = run(NVFIND, "run", "nvrtc", *options, "--", recipes / "kernel", LD_DEBUG="libs", stderr=True)
        assert ".entry idle" in output
        opened = [line for line in output.splitlines() if "calling init" in line and "nvrtc" in line]
        assert len(opened) == 2
        assert all("nvfind-run-" in line for line in opened)
    assert ".entry idle" in run(recipes / "kernel", LD_LIBRARY_PATH=moved / "lib")


def test_a_frozen_program_compiles_a_kernel(recipes, site):
    python = venv_with_wheel(TOOLS / "python", recipes / "venv", "--system-site-packages")
    write(recipes / "app.py", COMPILE)
    run(python, "-m", "PyInstaller", "app.spec", cwd=recipes, PYTHONPATH=site, HOME=recipes)
    moved = (recipes / "dist/app").rename(recipes / "moved")
    shutil.rmtree(recipes / "venv")
    output = run(moved / "app", CONDA_PREFIX=CLIENT, cwd=recipes)
    top = moved / "_internal"
    assert output.startswith(f"{top}/libnvrtc.so.13 {top}/include ")
    assert ".entry idle" in output
    assert len(list(moved.rglob("libnvrtc.so*"))) == 1


def test_auditwheel_takes_our_arguments_for_a_wheel_that_links_cudart(recipes):
    code = "int cudaRuntimeGetVersion(int*); int version(int* v) { return cudaRuntimeGetVersion(v); }"
    driver = stand_in(recipes / "driver/libcuda.so.1")
    stand_in(
        recipes / "tree/acme/_native.so",
        CLIENT / "lib/libcudart.so.13",
        "-Wl,--no-as-needed",
        driver,
        code=code,
    )
    write(recipes / "tree/acme-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1\n")
    machine = run("uname", "-m").strip()
    tags = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-linux_{machine}\n"
    write(recipes / "tree/acme-1.dist-info/WHEEL", tags)
    run("sh", "-e", "repair.sh", cwd=recipes, PATH=PATH, LD_LIBRARY_PATH=driver.parent, CONDA_PREFIX=CLIENT)
    assert (recipes / "requirements.txt").read_text() == "nvidia-cuda-runtime==13.*\n"

    # Unpacked beside NVIDIA's wheel, it finds cudart there.
    site = recipes / "site"
    (wheel,) = recipes.glob("wheelhouse/*manylinux*.whl")
    zipfile.ZipFile(wheel).extractall(site)
    assert [path.name for path in site.rglob("*.so*")] == ["_native.so"]
    (site / "nvidia/cu13/lib").mkdir(parents=True)
    shutil.copy(CLIENT / "lib/libcudart.so.13", site / "nvidia/cu13/lib")
    assert f"{site}/acme/../nvidia/cu13/lib/libcudart.so.13" in run("ldd", site / "acme/_native.so")


def test_the_manuals_lazy_program_runs_with_conda_with_wheels_and_with_neither(tmp_path):
    examples_of("embedding.md", tmp_path)
    build = cmake_build(tmp_path / "lazy", f"-DCMAKE_PREFIX_PATH={PREFIX}", CONDA_PREFIX=CLIENT)
    assert "nvrtc" not in run("readelf", "-d", build / "app")
    wheel = tmp_path / "site/nvidia/cu13/lib"
    wheel.mkdir(parents=True)
    for library in (CLIENT / "lib").glob("libnvrtc*.so.13*"):
        (wheel / library.name).symlink_to(library)
    assert run(build / "app", CONDA_PREFIX=CLIENT) == "compiled\n"
    assert run(build / "app", PYTHONPATH=tmp_path / "site") == "compiled\n"
    refusal = run(build / "app")
    assert refusal.startswith("libnvrtc.so.13 not found") and "fix: conda install" in refusal


def test_a_lazy_extension_passes_auditwheel_with_nothing_excluded(tmp_path):
    run(NVFIND, "lazy", "cudart", "--to", tmp_path / "gen", CONDA_PREFIX=CLIENT)
    code = "int cudaRuntimeGetVersion(int*); int version(void) { int v; return cudaRuntimeGetVersion(&v); }"
    with_nvfind = f"-I{PREFIX}/include", tmp_path / "gen/nvfind_lazy.c", PREFIX / "lib/libnvfind.so"
    stand_in(tmp_path / "tree/acme/_native.so", *with_nvfind, code=code)
    write(tmp_path / "tree/acme-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1\n")
    tags = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-linux_{run('uname', '-m')}"
    write(tmp_path / "tree/acme-1.dist-info/WHEEL", tags)
    repair = "python -m wheel pack tree && auditwheel repair acme-*.whl"
    run("sh", "-c", repair, cwd=tmp_path, PATH=PATH, LD_LIBRARY_PATH=PREFIX / "lib")
    wheel = zipfile.ZipFile(next(tmp_path.glob("wheelhouse/*manylinux*.whl")))
    assert not [name for name in wheel.namelist() if "cudart" in name]
    wheel.extractall(tmp_path / "site-packages")
    call = "import ctypes, sys; print(ctypes.CDLL(sys.argv[1]).version())"
    words = TOOLS / "python", "-c", call, tmp_path / "site-packages/acme/_native.so"
    assert (run(*words, CONDA_PREFIX=CLIENT), run(*words)) == ("0\n", "303\n")
