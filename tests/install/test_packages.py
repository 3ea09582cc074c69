"""The install tree, the .deb and the .tar.gz."""

import re
import shutil
import tempfile
from pathlib import Path

import pytest
from support import (
    CLIENT,
    PREFIX,
    SYSTEM_PATH,
    WORK,
    beyond_glibc,
    check_supplies,
    exports,
    run,
    the_one,
    unpacked_tarball,
    write,
)

NVRTC = f"{CLIENT}/lib/libnvrtc.so.13\n"


def check_tree(prefix):
    program = prefix / "bin/nvfind"
    assert f"(bundled, {prefix}/share/nvfind/catalog)" in run(program, "--version")
    assert run(program, "load", "nvrtc", CONDA_PREFIX=CLIENT) == NVRTC
    with tempfile.TemporaryDirectory() as directory:
        check_supplies(program, Path(directory))
    assert beyond_glibc(program) == set()
    assert beyond_glibc(prefix / "lib/libnvfind.so") == {"libstdc++.so.6", "libgcc_s.so.1"}
    assert "--site-packages DIR" in run("man", "-l", prefix / "share/man/man1/nvfind.1")
    for completion in ["bash-completion/completions/nvfind", "zsh/vendor-completions/_nvfind"]:
        assert "nvfind list" in (prefix / "share" / completion).read_text()
    for text_file in [*prefix.glob("lib/cmake/nvfind/*"), prefix / "lib/pkgconfig/nvfind.pc"]:
        assert not re.search("checkout|/first", text_file.read_text())


def test_the_install_can_be_moved():
    check_tree(PREFIX)


@pytest.mark.parametrize("folder", ["it's a prefix", "staging area/opt/nv find"])
def test_make_install_gives_the_same_tree(folder):
    def files(top):
        return {path.relative_to(top) for path in top.rglob("*")}

    assert files(WORK / folder) == files(PREFIX)
    check_tree(WORK / folder)


def test_the_tarball_runs_where_it_is_unpacked(tmp_path):
    check_tree(unpacked_tarball(tmp_path))


def test_dpkg_installs_the_deb_beside_debian_10s_runtimes_and_removes_it(tmp_path):
    def dpkg(*words, libc="2.28-10", status=0):
        root = tmp_path / libc
        if not root.exists():
            record = "Package: {}\nVersion: {}\nStatus: install ok installed\nArchitecture: all\n\n"
            runtimes = {"libc6": libc, "libgcc1": "1:8.3.0-6", "libstdc++6": "8.3.0-6"}
            write(root / "var/lib/dpkg/status", "".join(record.format(*item) for item in runtimes.items()))
        # The throwaway root has no shell for the package's ldconfig scripts, and this machine's must not run.
        write(tmp_path / "bin/ldconfig", "#!/bin/sh\n").chmod(0o755)
        options = f"--root={root}", f"--log={tmp_path}/log", "--force-not-root", "--force-script-chrootless"
        run("dpkg", *options, *words, status=status, PATH=f"{tmp_path}/bin:/usr/sbin:/sbin:{SYSTEM_PATH}")
        return root

    root = dpkg("-i", the_one("*.deb"))
    check_tree(root / "usr")
    assert not (dpkg("-r", "nvfind") / "usr/bin/nvfind").exists()
    dpkg("-i", the_one("*.deb"), libc="2.27-3", status=1)


def test_the_shared_library_has_a_soname_and_exports_only_ours():
    library = PREFIX / "lib/libnvfind.so"
    assert "[libnvfind.so.0]" in run("readelf", "-d", library)
    symbols = exports(library)
    declared = set(re.findall(r"(nvfind_\w+)\(", (PREFIX / "include/nvfind/nvfind.h").read_text()))
    assert {name for name in symbols if not re.match(r"_Z(NK?|T[ISV]N)6nvfind", name)} == declared
    assert not [name for name in symbols if re.search("YAML|boost|7Catalog|7Session", name)]


def test_a_lone_program_has_the_catalog_in_it_and_reads_the_layers(tmp_path):
    program = shutil.copy(PREFIX / "bin/nvfind", tmp_path)
    assert "(built in)" in run(program, "--version")
    write(tmp_path / "config/nvfind/catalog/nvrtc.yaml", f"extends: true\nroots: {CLIENT}\n")
    assert run(program, "load", "nvrtc", XDG_CONFIG_HOME=tmp_path / "config") == NVRTC


def test_a_catalog_directory_shuts_out_the_embedded_text(tmp_path):
    shutil.copytree(PREFIX, tmp_path / "copy", symlinks=True)
    (tmp_path / "copy/share/nvfind/catalog/toolkit/nvrtc.yaml").unlink()
    assert "unknown name" in run(tmp_path / "copy/bin/nvfind", "find", "nvrtc", status=2)
