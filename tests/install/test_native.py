"""C and C++ programs, built in each way that the manual gives."""

import json
import shutil

from support import (
    CLIENT,
    ENVS,
    GIT_URL,
    HERE,
    HERMETIC,
    JOBS,
    PREFIX,
    beyond_glibc,
    cmake_build,
    run,
    stand_in,
    write,
)

NVRTC = f"{CLIENT}/lib/libnvrtc.so.13\n"
GREETING = f"NVRTC 13.2 from {NVRTC}"
STRICT_C = ("cc", "-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Werror", f"-I{PREFIX}/include")
SHARED = (f"-L{PREFIX}/lib", f"-Wl,-rpath,{PREFIX}/lib", "-lnvfind")
QUICK = "-DCMAKE_CXX_COMPILER=clang++-19"  # It compiles the engine in half of GCC's time.
BARE = (
    QUICK,
    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON",
    "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON",
)


def pkg_config(*options):
    return run("pkg-config", *options, "nvfind", PKG_CONFIG_PATH=PREFIX / "lib/pkgconfig").split()


def test_the_cpp_example_with_find_package(examples):
    build = cmake_build(examples / "installed", f"-DCMAKE_PREFIX_PATH={PREFIX}")
    output = run(build / "versions", CONDA_PREFIX=CLIENT)
    assert output.startswith(GREETING + f"no cuDNN\nheaders in {CLIENT}/targets/")
    assert "not-found: cudnn not found" in output
    assert beyond_glibc(build / "versions") == set()


def test_each_target_serves_a_c_project_and_a_cpp17_one(examples):
    for language, source in [("C", "versions.c"), ("CXX", "versions.cpp")]:
        project = f"""
            cmake_minimum_required(VERSION 3.22)
            project(user {language})
            set(CMAKE_CXX_STANDARD 17)
            find_package(nvfind 0.1 REQUIRED)
            foreach(target nvfind shared)
              add_executable(${{target}} ../{source})
              target_link_libraries(${{target}} PRIVATE nvfind::${{target}})
            endforeach()
            add_library(plugin SHARED ../{source})
            target_link_libraries(plugin PRIVATE nvfind::nvfind)
            target_link_options(plugin PRIVATE LINKER:--no-undefined)"""
        write(examples / language / "CMakeLists.txt", project)
        build = cmake_build(examples / language, f"-DCMAKE_PREFIX_PATH={PREFIX}")
        for program in ["nvfind", "shared"]:
            assert run(build / program, CONDA_PREFIX=CLIENT).startswith(GREETING)
        assert "libnvfind.so.0" in beyond_glibc(build / "shared")


def test_the_headers_include_no_dependency(examples):
    headers = run("c++", "-std=c++17", "-M", *pkg_config("--cflags"), examples / "versions.cpp")
    assert "nvfind/resolver.hpp" in headers
    assert not [name for name in ["boost/", "yaml-cpp/", "nlohmann/"] if name in headers]


def test_the_c_example_with_pkg_config(examples):
    run("sh", "-e", "build.sh", cwd=examples, PKG_CONFIG_PATH=PREFIX / "lib/pkgconfig")
    assert run(examples / "shared", CONDA_PREFIX=CLIENT, LD_LIBRARY_PATH=PREFIX / "lib") == GREETING
    assert run(examples / "static", CONDA_PREFIX=CLIENT) == GREETING
    assert "nvrtc==13.* not found" in run(examples / "static", status=1)


def test_a_program_with_no_shared_library_at_all(tmp_path):
    code = """#include <nvfind/nvfind.h>
        #include <stdio.h>
        int main(void) {
          nvfind_plan* plan;
          return nvfind_find("nvrtc", &plan, 0) || puts(nvfind_plan_result(plan, 0)->path) < 0;
        }"""
    flags = pkg_config("--cflags", "--libs", "--static")
    run("cc", "-static", write(tmp_path / "a.c", code), "-o", tmp_path / "a", *flags)
    assert run(tmp_path / "a", CONDA_PREFIX=CLIENT) == NVRTC


def test_the_whole_c_api(tmp_path):
    # The catalog that it installs goes under the library's own prefix, so that is a copy.
    shutil.copytree(PREFIX, tmp_path / "copy", symlinks=True)
    library = stand_in(tmp_path / "home/lib/libacme.so.1")
    write(tmp_path / "catalog/acme.yaml", "roots: $ACME_HOME\nlibrary: libacme.so.1\n")
    flags = [flag.replace(str(PREFIX), str(tmp_path / "copy")) for flag in SHARED]
    run(*STRICT_C, "-fsanitize=leak", HERE / "c_api.c", "-o", tmp_path / "c_api", *flags)
    assert run(tmp_path / "c_api", tmp_path / "catalog", HERMETIC, tmp_path / "home", library) == "done\n"


def test_constructors_threads_and_two_copies(tmp_path):
    """Threads race to load rival files through two copies of nvfind, and each constructor calls it too."""
    constructor = """#include <nvfind/nvfind.h>
        #include <stdlib.h>
        __attribute__((constructor)) static void start(void) {
          nvfind_plan* plan;
          if (nvfind_load("inner", &plan, 0) || nvfind_load("outer", &plan, 0)) abort();
        }"""
    for name in ["outer", "inner"]:
        write(tmp_path / f"catalog/{name}.yaml", f"roots: {tmp_path}/a\nlibrary: lib{name}.so.1\n")
    stand_in(tmp_path / "a/libinner.so.1")
    for root in "ab":
        stand_in(tmp_path / root / "libouter.so.1", f"-I{PREFIX}/include", *SHARED, code=constructor)
    second = shutil.copy(PREFIX / "lib/libnvfind.so.0", tmp_path / "second.so")
    run(*STRICT_C, "-pthread", HERE / "race.c", "-o", tmp_path / "race", *SHARED, "-ldl")
    layers = f"{tmp_path}/catalog:{HERMETIC}"
    for _ in range(100):
        paths = run(tmp_path / "race", second, tmp_path / "a", tmp_path / "b", NVFIND_CATALOG_PATH=layers)
        assert len(paths.split()) == 8
        assert len(set(paths.split())) == 1


def check_nothing_came_along(build):
    commands = json.loads((build / "compile_commands.json").read_text())
    (own,) = [entry["command"] for entry in commands if "/versions.c" in entry["file"]]
    assert not [flag for flag in own.split() if flag.startswith(("-W", "-D", "-f", "-O", "-std", "-isystem"))]
    assert not [entry for entry in commands if "/tests/" in entry["file"] or "nvfind_cli" in entry["command"]]
    assert "Total Tests: 0" in run("ctest", "-N", "--test-dir", build)
    run("cmake", "--install", build, "--prefix", build / "installed")
    assert not (build / "installed").exists()
    assert run(build / "versions", CONDA_PREFIX=CLIENT).startswith(GREETING)


def test_fetchcontent_from_a_git_url_and_add_subdirectory(examples):
    user = examples / "fetched"
    build = cmake_build(user, f"-DNVFIND_URL={GIT_URL}", *BARE)
    check_nothing_came_along(build)
    # In the folders that FetchContent used, so that the engine is not compiled again.
    project = f"""
        cmake_minimum_required(VERSION 3.22)
        project(user C CXX)
        enable_testing()
        add_subdirectory({build}/_deps/nvfind-src {build}/_deps/nvfind-build)
        add_executable(versions ../versions.cpp)
        target_link_libraries(versions PRIVATE nvfind::nvfind)"""
    write(user / "CMakeLists.txt", project)
    check_nothing_came_along(cmake_build(user, *BARE))


def test_it_builds_against_the_newest_dependencies(examples):
    source, newest = examples / "source", ENVS / "newest"
    run("git", "clone", "-q", GIT_URL, source)
    # Their libraries need the libstdc++ beside them.
    link = f"-DCMAKE_EXE_LINKER_FLAGS=-L{newest}/lib -Wl,-rpath,{newest}/lib"
    build = cmake_build(source, f"-DCMAKE_PREFIX_PATH={newest}", link, QUICK, "-DCMAKE_BUILD_TYPE=None")
    cache = (build / "CMakeCache.txt").read_text()
    for package in ["yaml-cpp", "Boost", "CLI11", "Catch2"]:
        assert f"{package}_DIR:PATH={newest}/" in cache
    chosen = "layouts: (order|layers|damage)|however it was saved|names the cause|has help"
    run("ctest", "--test-dir", build, "-j", JOBS, "-R", chosen, "--output-on-failure", "--no-tests=error")

    run("cmake", "--install", build, "--prefix", examples / "prefix")
    shutil.rmtree(source)
    assert run(examples / "prefix/bin/nvfind", "find", "nvrtc", CONDA_PREFIX=CLIENT) == NVRTC
    user = cmake_build(examples / "installed", f"-DCMAKE_PREFIX_PATH={examples}/prefix", link)
    assert run(user / "versions", CONDA_PREFIX=CLIENT).startswith(GREETING)
