"""The wheel, and the package `nvfind`."""

import os
import zipfile

from support import (
    CLIENT,
    ENVS,
    PREFIX,
    WORK,
    beyond_glibc,
    check_supplies,
    exports,
    run,
    script,
    stand_in,
    the_one,
    venv_with_wheel,
    write,
)

NVRTC = f"{CLIENT}/lib/libnvrtc.so.13\n"


def check_self_contained(package):
    for binary in ["lib/_nvfind.abi3.so", "bin/nvfind"]:
        assert beyond_glibc(package / binary) == set()
    others = [name for name in exports(package / "lib/_nvfind.abi3.so") if not name.startswith("nvfind_")]
    assert others == ["PyInit__nvfind"]
    assert (package / "share/nvfind/catalog/toolkit/nvrtc.yaml").is_file()
    assert (package / "py.typed").is_file()


def test_the_wheel_is_one_for_every_python_and_self_contained(tmp_path):
    zipfile.ZipFile(the_one("nvfind-*-cp39-abi3-manylinux*.whl")).extractall(tmp_path)
    check_self_contained(tmp_path / "nvfind")
    assert {path.name.split("-")[0] for path in tmp_path.iterdir()} == {"nvfind"}


def test_pip_builds_a_wheel_from_a_git_url_with_the_systems_compiler(tmp_path):
    (wheel,) = (WORK / "from-git").glob("nvfind-*-cp39-abi3-linux_*.whl")
    python = venv_with_wheel(ENVS / "oldest/bin/python", tmp_path, wheel=wheel)
    check_self_contained(next(tmp_path.glob("lib/python*/site-packages/nvfind")))
    assert script(python, "import nvfind; print(nvfind.load('nvrtc').path)", CONDA_PREFIX=CLIENT) == NVRTC


def test_a_load_imports_no_module_beside_the_package(python):
    code = """
        import sys
        before = set(sys.modules)
        import nvfind
        nvfind.load("nvrtc")
        print(*{name.split(".")[0] for name in set(sys.modules) - before} - {"__future__"})"""
    assert script(python, code, CONDA_PREFIX=CLIENT) == "nvfind\n"


def test_the_example_finds_its_interpreters_conda_environment(examples, client_python):
    output = run(client_python, examples / "versions.py")
    assert output.startswith(f"NVRTC 13.2 from {NVRTC}requested {CLIENT}/lib/libnvJitLink")
    assert "not-found\nlibrary:cudnn\n" in output
    assert f"conda: no-file: {CLIENT}/lib\n" in output


def test_the_example_passes_a_type_checker(examples, python):
    write(examples / "wrong.py", "import nvfind\nnvfind.find('x', prefix='/').pth\n")
    mypy = (ENVS / "tools/bin/mypy", "--strict", "--python-executable", python)
    run(*mypy, "versions.py", cwd=examples)
    complaints = run(*mypy, "wrong.py", cwd=examples, status=1)
    assert '"prefix"' in complaints
    assert '"pth"' in complaints


def test_the_command_knows_its_environment_and_the_packages_catalog(tmp_path):
    python = venv_with_wheel(ENVS / "tools/bin/python", tmp_path / "venv")
    (site,) = tmp_path.glob("venv/lib/python*/site-packages")
    library = stand_in(site / "nvidia/curand/lib/libcurand.so.10")
    command = python.with_name("nvfind")
    assert run(command, "load", "curand") == f"{library}\n"
    check_supplies(command, tmp_path / "supply")
    assert "unknown name" in run(command, "find", "acme", status=2)
    write(tmp_path / "release/acme.yaml", "wheel: nvidia/curand\nlibrary: libcurand.so.10\n")
    run(command, "catalog", "install", tmp_path / "release")
    assert script(python, "import nvfind; print(nvfind.find('acme').path)") == f"{library}\n"


def test_sys_path_is_searched_as_it_is_now_and_any_bytes_survive(python, tmp_path):
    site = tmp_path / os.fsdecode(b"caf\xe9\x1b")
    stand_in(site / "nvidia/curand/lib/libcurand.so.10")
    stand_in(tmp_path / "nvidia/curand/lib/libcurand.so.10")
    code = """
        import os, sys, nvfind.pyinstaller
        assert sys.path[0] == "" and nvfind.explain("curand").error.code == "not-found"
        sys.path.append(sys.argv[1])
        path = sys.argv[1] + "/nvidia/curand/lib/libcurand.so.10"
        found = nvfind.find("curand")
        assert (found.path, found.found_via, found.cuda, found.handle) == (path, "site-packages", None, None)
        assert b"caf\\xe9" in os.fsencode(found) and found == nvfind.plan("CURAND").results[0]
        assert nvfind.find("curand", target="linux-" + os.uname().machine) == found
        assert r"/caf\\udce9\\x1b/" in str(nvfind.explain("curand"))
        assert nvfind.pyinstaller.binaries("curand") == [(path, ".")]
        assert path in [look.path for look in nvfind.explain("curand").searches[0].looks]
        assert nvfind.load("curand").cdll().answer() == 42
        assert nvfind.load("curand").found_via == "site-packages"
        assert nvfind.plan("curand").files[0].loaded
        assert not nvfind.plan("curand", this_process=False).files[0].loaded"""
    script(python, code, site, cwd=tmp_path)


def test_options_and_errors(python, tmp_path):
    stand_in(tmp_path / "lib/libcudart.so.12")
    code = """
        import os, pathlib, pickle, sys, nvfind
        root = pathlib.Path(sys.argv[1])
        def code_of(*requests, **options):
            try:
                nvfind.plan(*requests, **options)
            except nvfind.Error as error:
                assert pickle.loads(pickle.dumps(error)).code == error.code
                return error.code
        assert nvfind.find("cudart", prefixes=root).found_via == "prefix"
        own = {**os.environ, "CUDA_HOME": f"{root}:"}
        assert nvfind.find("cudart", environment=own).warnings[0].code == "bad-variable"
        assert code_of("cudart", prefixes=[root], cuda=13) == "conflict"
        assert nvfind.find("cudart", prefixes=root, gpus="K80").warnings[0].code == "gpu"
        assert nvfind.find("cudart", prefixes=root, driver=470).warnings[0].code == "driver-too-old"
        assert code_of("cudart", sysroot=root, prefixes="/") is None
        assert code_of("nccl", target="windows-x86_64") == "not-available"
        assert [code_of(), code_of("cudart\\0"), code_of("nope")] == ["usage", "usage", "unknown-name"]
        for wrong in [{"prefix": root}, {"cuda": 12.4}]:
            try:
                nvfind.find("cudart", **wrong)
            except TypeError as error:
                print(error)"""
    output = script(python, code, tmp_path)
    assert "unknown option 'prefix'" in output
    assert "expected a string or a path, not the float 12.4" in output


def test_check_of_files_and_of_this_process(python, tmp_path):
    library = stand_in(tmp_path / "lib/libnccl.so.2")
    user = stand_in(tmp_path / "user.so", "-Wl,--no-as-needed", library)
    other = stand_in(tmp_path / "other/libnccl.so.2")
    code = """
        import ctypes, os, pathlib, sys, nvfind
        report = nvfind.check(pathlib.Path(sys.argv[1]))
        (file,) = report.files
        print(report.ok, file.name, file.path, file.cause.code)
        for path in sys.argv[2:]:
            ctypes.CDLL(path)
        report = nvfind.check_process(os.getpid())
        print(report.ok, [problem.cause.code for problem in report.problems])"""
    output = script(python, code, user, library, other, LD_LIBRARY_PATH=library.parent)
    assert output == f"True nccl {library} by-library-path\nFalse ['two-copies']\n"


def test_toolkit_gives_a_path_and_its_variables(python, tmp_path):
    library = stand_in(tmp_path / "site/nvidia/cuda_runtime/lib/libcudart.so.12")
    code = """
        import os, nvfind
        tree = nvfind.toolkit("cudart>=12")
        print(os.path.realpath(tree + "/lib64/libcudart.so"), tree.compiler, tree.warnings[0].code)
        assert tree.variables["CUDA_HOME"] == tree
        assert tree.variables["PATH"] == f"{tree}/bin:{os.environ['PATH']}"
        assert nvfind.toolkit(to=os.fsdecode(b"caf\\xe9"), copy=True).endswith("caf\\udce9")"""
    output = script(python, code, PYTHONPATH=tmp_path / "site", HOME=tmp_path, cwd=tmp_path)
    assert output == f"{library} None no-compiler\n"


def test_a_range_and_an_errors_cause_and_fix(python, tmp_path):
    stand_in(tmp_path / "nvidia/nccl/lib/libnccl.so.2")
    (tmp_path / "nvidia_nccl_cu12-2.21.5.dist-info").mkdir()
    code = """
        import nvfind
        assert nvfind.plan("nccl >=2.20, <3").files[0].release == "2.21.5"
        error = nvfind.explain("nccl>=2.27").error
        (refused,) = [look.cause for look in error.searches[0].looks if look.outcome == "refused"]
        assert (refused.code, refused.facts["version"]) == ("other-version", "2.21.5")
        try:
            nvfind.find("nccl>=2.27", cuda=12)
        except nvfind.Error as error:
            (step,) = error.steps
            ways = {way.installer: way.packages for way in (step, *step.alternatives)}
            assert (step.action, ways["pip"]) == ("install", (("nvidia-nccl-cu12", ">=2.27"),))
            print(error.code, error.cause.code, error.fix)"""
    output = script(python, code, PYTHONPATH=tmp_path)
    assert output.startswith("not-found not-found ")
    assert "pip install 'nvidia-nccl-cu12>=2.27'" in output


def test_the_major_that_the_packages_were_built_for_is_preferred(python, tmp_path):
    stand_in(tmp_path / "nvidia/cu13/lib/libcudart.so.13")
    stand_in(tmp_path / "nvidia/cuda_runtime/lib/libcudart.so.12")
    code = """
        import nvfind
        for options in [{}, {"cuda": 13}, {"follow_packages": False}]:
            print(nvfind.find("cudart", **options).cuda)"""
    assert script(python, code, PYTHONPATH=tmp_path).split() == ["13", "13", "13"]
    (tmp_path / "torch-2.8.0+cu128.dist-info").mkdir()
    assert script(python, code, PYTHONPATH=tmp_path).split() == ["12", "13", "13"]


def test_python_threads_and_a_second_copy_agree(python, tmp_path):
    stand_in(tmp_path / "a/libcurand.so.10")
    stand_in(tmp_path / "b/libcurand.so.10")
    code = """
        import concurrent.futures, ctypes, sys, nvfind
        other = ctypes.CDLL(sys.argv[1], ctypes.RTLD_GLOBAL)
        assert other.nvfind_load(b"curand", ctypes.byref(ctypes.c_void_p()), None) == 0
        with concurrent.futures.ThreadPoolExecutor(8) as pool:
            print(*set(pool.map(lambda _: nvfind.load("curand", prefixes=sys.argv[2]).path, range(32))))"""
    output = script(python, code, PREFIX / "lib/libnvfind.so", tmp_path / "b", NVFIND_PREFIX=tmp_path / "a")
    assert output == f"{tmp_path}/a/libcurand.so.10\n"
