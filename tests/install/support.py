"""What run.sh has made, and ways to run it."""

import os
import re
import subprocess
import textwrap
from pathlib import Path

HERE = Path(__file__).parent
TOP = HERE.parent.parent
WORK = Path(os.environ["INSTALL_WORK"])
ENVS = Path(os.environ["INSTALL_ENVS"])
TOOLCHAIN = Path(os.environ["INSTALL_TOOLCHAINS"]) / f"manylinux-{os.uname().machine}"
PREFIX = WORK / "moved"
GIT_URL = (WORK / "nvfind.git").as_uri()
CLIENT = ENVS / "client"
JOBS = str(os.cpu_count())
SYSTEM_PATH = "/usr/bin:/bin"

# The sources that would see this machine's own NVIDIA files.
MACHINE_SOURCES = """wsl loader-cache driver-directories toolkit-root system-include hpc-sdk usr-local
    distribution system-python"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


HERMETIC = WORK / "hermetic"
for source in MACHINE_SOURCES.split():
    write(HERMETIC / f"search/sources/{source}.yaml", "disabled: true\n")
write(HERMETIC / "search/rules.yaml", "extends: true\ndriver: {module: /no/such/file}\n")


def run(*words, cwd=None, status=0, stderr=False, **variables):
    """The command's output. It sees only the given variables, and no NVIDIA files but theirs."""
    environment = {"PATH": SYSTEM_PATH, "NVFIND_CATALOG_PATH": HERMETIC, "PYTHONUTF8": "1", **variables}
    done = subprocess.run(
        words,
        cwd=cwd or WORK,
        env={name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        errors="surrogateescape",
        timeout=900,
    )
    assert done.returncode == status, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout + done.stderr if status or stderr else done.stdout


def script(python, code, *arguments, **variables):
    return run(python, "-W", "error", "-c", textwrap.dedent(code), *arguments, **variables)


def cmake_build(source, *flags, **variables):
    build = source / "build"
    variables["CMAKE_CXX_COMPILER_LAUNCHER"] = os.environ.get("CMAKE_CXX_COMPILER_LAUNCHER", "")
    run("cmake", "-S", source, "-B", build, "-G", "Ninja", *flags, **variables)
    run("cmake", "--build", build, "-j", JOBS)
    return build


def beyond_glibc(binary):
    needs = re.findall(r"\(NEEDED\).*\[(.*)\]", run("readelf", "-d", binary))
    return {name for name in needs if not re.match(r"lib(c|m|dl|pthread)\.so|ld-linux", name)}


def exports(library):
    return [line.split()[-1] for line in run("nm", "-Dg", "--defined-only", library).splitlines()]


def unpacked_tarball(directory):
    run("tar", "-xf", the_one("*.tar.gz"), "-C", directory)
    (prefix,) = directory.glob("nvfind-*")
    return prefix


def stand_in(path, *flags, code="int answer(void) { return 42; }"):
    """A shared library whose SONAME is its name."""
    source = write(path.with_name("stand-in.c"), code)
    run("cc", "-shared", "-fPIC", source, "-o", path, f"-Wl,-soname,{path.name}", *flags)
    source.unlink()
    return path


def check_supplies(command, directory):
    """The command finds its audit module, and a program gets a library that only the prefix has."""
    write(directory / "layer/acme.yaml", "library: libacme.so.1\n")
    library = stand_in(directory / "acme/lib/libacme.so.1")
    source = write(directory / "user.c", "int answer(void); int main(void) { return answer(); }")
    run("cc", source, library, "-o", directory / "user")
    options = "--catalog", directory / "layer", "--prefix", directory / "acme"
    assert f"gave {library}" in run(command, "run", *options, "--", directory / "user", status=42)


def examples_of(page, directory):
    """Writes each code block of a manual page that has a `file:` comment above it."""
    blocks = re.findall(r"<!-- file: (\S+) -->\n```\w*\n(.*?)```", (TOP / "docs" / page).read_text(), re.S)
    assert blocks
    for name, code in blocks:
        write(directory / name, code)
    return directory


def the_one(pattern):
    (path,) = (WORK / "dist").glob(pattern)
    return path


def venv_with_wheel(python, directory, *options, wheel=None):
    run(python, "-m", "venv", "--without-pip", *options, directory)
    pip = python, "-m", "pip", "--python", directory / "bin/python"
    run(*pip, "install", "--no-index", wheel or the_one("*.whl"))
    return directory / "bin/python"
