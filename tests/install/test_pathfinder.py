"""nvfind.pathfinder, against the original and under a real client of it."""

from support import CLIENT, examples_of, run, script, stand_in, write


def test_cuda_bindings_compiles_a_kernel_through_us(tmp_path, client_python):
    checks = """
import cuda.pathfinder, sys
assert cuda.pathfinder is nvfind.pathfinder
assert not [name for name in sys.modules if name.startswith("cuda.pathfinder.")]
assert cuda.pathfinder.load_nvidia_dynamic_lib.cache_info().misses == 1
print(cuda.pathfinder.load_nvidia_dynamic_lib("nvrtc").found_via)
"""
    code = (examples_of("pathfinder.md", tmp_path) / "client.py").read_text() + checks
    output = script(client_python, code, CONDA_PREFIX=CLIENT)
    assert ".entry idle" in output
    assert output.endswith("conda\n")
    assert script(client_python, code).endswith("system-search\n")


def test_it_has_all_that_the_original_has_and_gives_the_same(client_python):
    code = """
        import dataclasses, inspect, warnings
        import cuda.pathfinder as theirs, nvfind.pathfinder as ours
        def shape(thing):
            if dataclasses.is_dataclass(thing):
                return [field.name for field in dataclasses.fields(thing)], thing.__dataclass_params__.frozen
            if inspect.isclass(thing):
                return [kind.__name__ for kind in thing.__mro__]
            if callable(thing):
                return list(inspect.signature(thing).parameters), hasattr(thing, "cache_clear")
            return type(thing)
        names = [name for name in vars(theirs) if not name.startswith("_")]
        assert len(names) > 20
        for name in names:
            old, new = getattr(theirs, name), getattr(ours, name)
            assert shape(old) == shape(new), (name, shape(old))
            assert not name.isupper() or set(old) <= set(new), name

        def answer(module, call, name):
            try:
                found = getattr(module, call)(name)
            except RuntimeError as error:
                return type(error).__name__
            return dataclasses.astuple(found) if dataclasses.is_dataclass(found) else found
        for question in [("locate_nvidia_header_directory", "nvrtc"), ("locate_bitcode_lib", "device"),
                         ("find_nvidia_header_directory", "nvrtc"), ("locate_static_lib", "cudadevrt")]:
            assert answer(ours, *question) == answer(theirs, *question), answer(theirs, *question)
        mine = ours.load_nvidia_dynamic_lib("nvJitLink")
        again = theirs.load_nvidia_dynamic_lib("nvJitLink")
        assert (mine.abs_path, mine._handle_uint) == (again.abs_path, again._handle_uint)

        with warnings.catch_warnings(record=True):
            warnings.simplefilter("always")
            ours.install()
        import cuda.pathfinder
        from cuda import bindings, pathfinder
        assert cuda.pathfinder is pathfinder is ours"""
    script(client_python, code, CONDA_PREFIX=CLIENT)


def test_a_fix_names_only_what_its_caller_can_do(python, tmp_path):
    stand_in(tmp_path / "lib64/stubs/libcurand.so", "-Wl,-soname,libcurand.so.10")
    code = """
        import nvfind, nvfind.pathfinder
        for load in nvfind.load, nvfind.pathfinder.load_nvidia_dynamic_lib:
            try:
                load("curand")
            except RuntimeError as error:
                print("--" in str(error), "prefixes=" in str(error) or "allow_stubs=" in str(error))"""
    assert script(python, code, CUDA_HOME=tmp_path) == "False True\nFalse False\n"


def test_results_misses_and_unknown_names(python, tmp_path):
    for path in [
        "lib64/libcublas.so.12",
        "lib64/libcublasLt.so.12",
        "lib64/libnvrtc.so.12",
        "early/libcudart.so.12",
    ]:
        stand_in(tmp_path / path)
    stand_in(tmp_path / "lib64/libcurand.so.10", code="int gone(void); int (*use)(void) = gone;")
    write(tmp_path / "lib64/real.a", "archive")
    (tmp_path / "lib64/libcudadevrt.a").symlink_to("real.a")
    write(tmp_path / "include/nvJitLink.h", "\n")
    code = """
        import ctypes, os, sys
        from nvfind.pathfinder import *
        import nvfind.pathfinder as module
        root = sys.argv[1]
        def raised(function, name):
            try:
                function(name)
            except Exception as error:
                return type(error).__name__

        load = load_nvidia_dynamic_lib
        assert load("cublas") is load("cublas")
        handle = load("cublasLt")._handle_uint
        assert load("cublasLt") == LoadedDL(root + "/lib64/libcublasLt.so.12", False, handle, "CUDA_PATH")
        early = ctypes.CDLL(root + "/early/libcudart.so.12")
        label = "was-already-loaded-from-elsewhere"
        assert load("cudart") == LoadedDL(early._name, True, early._handle, label)
        assert raised(load, "cudnn") == "DynamicLibNotFoundError"
        for name in ["nope", "CUBLAS", "CUDNN", "nvcc", "", "headers:cudart"]:
            assert raised(load, name) == "DynamicLibUnknownError", name
        assert raised(load, "curand") == "RuntimeError"
        assert raised(load, "nvrtc") == "RuntimeWarning"
        if os.uname().machine == "x86_64":
            assert raised(load, "cudla") == "DynamicLibNotAvailableError"
        for name in SUPPORTED_NVIDIA_LIBNAMES:
            assert raised(load, name) != "DynamicLibUnknownError", name

        assert locate_nvidia_header_directory("nvjitlink") == LocatedHeaderDir(root + "/include", "CUDA_PATH")
        assert set(map(find_nvidia_header_directory, SUPPORTED_HEADERS_CTK)) == {None, root + "/include"}
        assert {find_nvidia_binary_utility(name) for name in SUPPORTED_BINARY_UTILITIES} == {None}
        assert raised(find_nvidia_header_directory, "nope") == "RuntimeError"
        assert raised(find_nvidia_binary_utility, "nope") == "UnsupportedBinaryError"
        expected = LocatedStaticLib("cudadevrt", root + "/lib64/real.a", "libcudadevrt.a", "CUDA_PATH")
        assert locate_static_lib("cudadevrt") == expected
        assert [raised(find_static_lib, "nope"), raised(find_bitcode_lib, "nope")] == ["ValueError"] * 2
        for name in SUPPORTED_BITCODE_LIBS:
            assert raised(find_bitcode_lib, name) == "BitcodeLibNotFoundError"
        assert [len(getattr(module, name)) for name in module.__all__[:5]] == [16, 3, 17, 29, 1]

        assert get_cuda_path_or_home() == root
        get_cuda_path_or_home.cache_clear()
        os.environ["CUDA_PATH"] = root + "/early"
        assert raised(lambda _: get_cuda_path_or_home(), None) == "UserWarning"
        assert raised(locate_static_lib, "cudadevrt") == "StaticLibNotFoundError"
        """
    script(python, code, tmp_path, CUDA_HOME=tmp_path)

    saved = run(python.with_name("nvfind"), "plan", "headers:nvJitLink", "--json", CUDA_HOME=tmp_path)
    code = "import nvfind.pathfinder as p; print(p.find_nvidia_header_directory('nvjitlink'))"
    assert script(python, code, NVFIND_PLAN=write(tmp_path / "plan.json", saved)) == f"{tmp_path}/include\n"


def test_install_works_without_the_original_and_leaves_the_namespace_open(python, tmp_path):
    write(tmp_path / "cuda/later/__init__.py", "name = 'later'\n")
    code = """
        import importlib.util, sys, nvfind.pathfinder
        nvfind.pathfinder.install()
        nvfind.pathfinder.install()
        from cuda.pathfinder import load_nvidia_dynamic_lib
        import cuda
        assert cuda.pathfinder is nvfind.pathfinder and cuda.pathfinder.__spec__.name == "nvfind.pathfinder"
        assert importlib.util.find_spec("cuda.bindings") is None
        sys.path.append(sys.argv[1])
        import cuda.later
        print(cuda.later.name)"""
    assert script(python, code, tmp_path) == "later\n"
    assert run(python, "-c", "import nvfind.pathfinder, cuda", status=1).endswith("No module named 'cuda'\n")
