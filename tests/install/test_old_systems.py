"""The packages on RHEL 8's glibc and libstdc++, and the audit module on an older glibc, by their loaders."""

import re
import shutil
import zipfile

import pytest
from support import (
    CLIENT,
    ENVS,
    TOOLCHAIN,
    TOP,
    examples_of,
    run,
    the_one,
    unpacked_tarball,
    write,
)

TRIPLE = "x86_64-conda-linux-gnu"
RHEL8 = TOOLCHAIN / "compilers" / TRIPLE / "sysroot"
CENTOS7 = ENVS / "old-system" / TRIPLE / "sysroot"
RUNTIME = f"{TOOLCHAIN}/runtime/lib:{ENVS}/old-system/lib"  # GCC 8's libstdc++, and a libgcc for old glibc.
JEMALLOC = ENVS / "old-system/lib/libjemalloc.so.2"
NVRTC = f"{CLIENT}/lib/libnvrtc.so.13\n"


def build_for(system, source, *flags, compiler="gcc"):
    """A program whose loader and libraries are the old system's."""
    output = source.with_suffix("")
    loader = f"-Wl,--dynamic-linker={system}/lib64/ld-linux-x86-64.so.2"
    libraries = f"-Wl,--disable-new-dtags,-rpath,{system}/lib64"
    compiler = TOOLCHAIN / f"compilers/bin/{TRIPLE}-{compiler}"
    run(compiler, f"--sysroot={system}", source, "-o", output, loader, libraries, *flags)
    return output


def with_rhel8s_loader(program):
    patchelf = ENVS / "tools/bin/patchelf"
    run(patchelf, "--set-interpreter", RHEL8 / "lib64/ld-linux-x86-64.so.2", program)
    run(patchelf, "--force-rpath", "--set-rpath", RHEL8 / "lib64", program)
    return program


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The tarball, with a command that runs on RHEL 8's glibc, also when the audit module starts it."""
    prefix = unpacked_tarball(tmp_path_factory.mktemp("tarball"))
    with_rhel8s_loader(prefix / "bin/nvfind")
    return prefix


def test_auditwheel_confirms_the_wheels_tag():
    wheel = the_one("nvfind-*-cp39-abi3-manylinux*.whl")
    report = " ".join(run(ENVS / "tools/bin/auditwheel", "show", wheel).split())
    tag, minor = re.search(r'following platform tag: "(manylinux_2_(\d+)_x86_64)"', report).groups()
    assert tag in wheel.name
    assert int(minor) <= 28


def test_no_binary_needs_more_than_rhel8_has_or_has_a_run_path(tmp_path):
    unpacked_tarball(tmp_path)
    zipfile.ZipFile(the_one("*.whl")).extractall(tmp_path)
    files = [path for path in tmp_path.rglob("*") if path.is_file() and not path.is_symlink()]
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    assert len(binaries) == 6
    newest = {"GLIBC": [2, 28], "GLIBCXX": [3, 4, 25], "CXXABI": [1, 3, 11], "GCC": [7, 0, 0]}
    tables = run("readelf", "-dVW", *binaries)
    versions = set(re.findall(r"Name: ([A-Z]+)_([0-9.]+)", tables))
    assert {kind for kind, _ in versions} == set(newest)
    assert not [(kind, text) for kind, text in versions if list(map(int, text.split("."))) > newest[kind]]
    assert not re.search("RPATH|RUNPATH", tables)


def test_the_command_loads_nvrtc(prefix):
    log = run(prefix / "bin/nvfind", "load", "nvrtc", CONDA_PREFIX=CLIENT, LD_DEBUG="libs", stderr=True)
    assert log.startswith(NVRTC)
    assert f"calling init: {RHEL8}/lib64/libc.so.6" in log
    assert not re.search("calling init: /(usr/)?lib", log)


@pytest.mark.parametrize(("source", "compiler"), [("versions.c", "gcc"), ("versions.cpp", "g++")])
def test_the_manuals_examples_with_the_shared_library(prefix, tmp_path, source, compiler):
    flags = (
        f"-I{prefix}/include",
        f"-L{prefix}/lib",
        f"-L{TOOLCHAIN}/lib",
        "-lnvfind",
        f"-Wl,-rpath-link,{RUNTIME}",
    )
    source = examples_of("embedding.md", tmp_path) / source
    program = build_for(RHEL8, source, *flags, f"-Wl,-rpath,{prefix}/lib:{RUNTIME}", compiler=compiler)
    log = run(program, CONDA_PREFIX=CLIENT, LD_DEBUG="libs", stderr=True)
    assert log.startswith(f"NVRTC 13.2 from {NVRTC}")
    assert f"calling init: {TOOLCHAIN}/runtime/lib/libstdc++.so.6" in log
    assert compiler == "gcc" or "not-found: cudnn not found" in log  # It has caught our exception.


def test_the_wheel_in_a_python_on_that_glibc(python):
    # Started so, the loader takes the program's run path from the real file.
    loader = RHEL8 / "lib64/ld-linux-x86-64.so.2", "--library-path", f"{RHEL8}/lib64:{ENVS}/oldest/lib"
    code = "import os, nvfind; print(os.confstr('CS_GNU_LIBC_VERSION'), nvfind.load('nvrtc').path)"
    assert run(*loader, python, "-c", code, CONDA_PREFIX=CLIENT) == f"glibc 2.28 {NVRTC}"


def opener(system, directory, *flags):
    """Exits with 42 if it can open libacme, which only the options lead to."""
    write(directory / "layer/acme.yaml", "library: libacme.so.1\n")
    library = build_for(system, write(directory / "acme/lib/acme.c", "int answer = 42;"), "-shared", "-fPIC")
    library.rename(library.with_name("libacme.so.1"))
    code = """#include <dlfcn.h>
        #include <stdlib.h>
        int main(void) {
          void* acme = malloc(1) ? dlopen("libacme.so.1", RTLD_NOW) : 0;
          return acme ? *(int*)dlsym(acme, "answer") : 7;
        }"""
    program = build_for(system, write(directory / "opener.c", code), "-ldl", *flags)
    return "--catalog", directory / "layer", "--prefix", directory / "acme", "--", program


@pytest.mark.parametrize("system", [RHEL8, CENTOS7], ids=["2.28", "2.17"])
def test_run_supplies_a_library_and_trace_sees_the_miss(prefix, tmp_path, system):
    words = opener(system, tmp_path)
    assert "libacme.so.1: gave" in run(prefix / "bin/nvfind", "run", *words, status=42)
    assert "libacme.so.1" in run(prefix / "bin/nvfind", "trace", *words, status=7)


def with_static_tls(system, directory):
    """Links a library with as much static thread-local data as Debian's jemalloc."""
    code = """__thread char data[4096] __attribute__((tls_model("initial-exec")));
        char* use(void) { return data; }"""
    return "-Wl,--no-as-needed", build_for(system, write(directory / "tls.c", code), "-shared", "-fPIC")


def test_a_program_with_much_static_tls_is_served_on_rhel8(prefix, tmp_path):
    words = opener(RHEL8, tmp_path, *with_static_tls(RHEL8, tmp_path))
    assert "libacme.so.1: gave" in run(prefix / "bin/nvfind", "run", *words, status=42)


def test_it_runs_unwatched_and_says_so_where_the_loader_has_no_tunable(prefix, tmp_path):
    words = opener(CENTOS7, tmp_path, *with_static_tls(CENTOS7, tmp_path))
    assert run(prefix / "bin/nvfind", "run", *words, status=7).count("runs without nvfind") == 1


def test_a_program_with_condas_jemalloc_runs_unwatched(prefix, tmp_path):
    words = opener(RHEL8, tmp_path, JEMALLOC, f"-Wl,-rpath,{JEMALLOC.parent}")
    assert run(prefix / "bin/nvfind", "run", *words, status=7).count("runs without nvfind") == 1


@pytest.mark.parametrize("system", [RHEL8, CENTOS7], ids=["2.28", "2.17"])
def test_a_hot_loop_of_library_calls_gives_its_result(prefix, tmp_path, system):
    """Old loaders send each such call through their profiler when there is an audit module."""
    source = tmp_path / "hot_loop.c"
    shutil.copy(TOP / "tools/bench/hot_loop.c", source)
    assert (
        run(prefix / "bin/nvfind", "run", "--", build_for(system, source, "-fno-builtin"), stderr=True) == ""
    )
