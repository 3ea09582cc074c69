"""Makes a conda environment into one of wheels, as hard links: NVIDIA's files move, and the records go."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

# For each conda package: the wheel's name between nvidia- and -cu12, which is also its folder's.
WHEELS = {
    "cuda-cudart_linux-64": "cuda_runtime",
    "cuda-cupti": "cuda_cupti",
    "cuda-nvrtc": "cuda_nvrtc",
    "libcublas": "cublas",
    "libcudnn": "cudnn",
    "libcudss": "cudss",
    "libcufft": "cufft",
    "libcufile": "cufile",
    "libcurand": "curand",
    "libcusolver": "cusolver",
    "libcusparse": "cusparse",
    "libnvjitlink": "nvjitlink",
    "nccl": "nccl",
}
FOLDERS = {"cudss": "cu12"}
# conda's have a DT_RPATH. The wheels' DT_RUNPATH lets the library path come first.
RUN_PATHS = {
    "libcublas.so.12": "$ORIGIN",
    "libcudnn.so.9": "$ORIGIN",
    "libcusparse.so.12": "$ORIGIN:$ORIGIN/../../nvjitlink/lib",
}


def rewrite(path: Path, text: str) -> None:
    """Without touching the other links to the file."""
    path.unlink(missing_ok=True)
    path.write_text(text)


def list_files(record: Path, paths: list[Path]) -> None:
    rewrite(record / "RECORD", "".join(f"{path.relative_to(record.parent)},,\n" for path in paths))


def link_runtime(folder: Path, prefix: Path) -> None:
    """conda-forge's builds need a newer libstdc++ than the system may have."""
    for name in ["libstdc++.so.6", "libgcc_s.so.1"]:
        (folder / name).symlink_to(prefix / "lib" / name)


def add_stand_ins(site: Path) -> None:
    """PyTorch insists on loading these two wheels, which conda-forge's build does not use."""
    for folder, name in [("cusparselt", "libcusparseLt.so.0"), ("nvshmem", "libnvshmem_host.so.3")]:
        path = site / "nvidia" / folder / "lib" / name
        path.parent.mkdir(parents=True)
        subprocess.run(["cc", "-shared", "-xc", "/dev/null", f"-Wl,-soname,{name}", "-o", path], check=True)


def make_wheel(site: Path, name: str, version: str, sources: list[Path]) -> None:
    folder = site / "nvidia" / FOLDERS.get(name, name) / "lib"
    folder.mkdir(parents=True)
    for source in sources:
        if not re.fullmatch(r"lib.*\.so\.\d+|libnvrtc-builtins\.so\.\d+\.\d+", source.name):
            continue
        path = folder / source.name
        if path.name in RUN_PATHS:
            subprocess.run(
                ["patchelf", "--set-rpath", RUN_PATHS[path.name], "--output", path, source], check=True
            )
        elif not path.exists():
            path.hardlink_to(source.resolve())
    record = site / f"nvidia_{name}_cu12-{version}.dist-info"
    record.mkdir()
    list_files(record, sorted(folder.iterdir()))
    link_runtime(folder, site.parents[2])


def state_needs(site: Path, versions: dict[str, str]) -> None:
    """As the wheels on PyPI do: PyTorch pins each, and JAX has its extra already."""
    for record in site.glob("torch-*.dist-info"):
        pins = "".join(
            f'Requires-Dist: nvidia-{name.replace("_", "-")}-cu12=={version}; platform_system == "Linux"\n'
            for name, version in versions.items()
        )
        first, rest = (record / "METADATA").read_text().split("\n", 1)
        rewrite(record / "METADATA", f"{first}\n{pins}{rest}")
        for link in (site / "torch/lib").glob("*.so"):
            if link.is_symlink():
                link.resolve().replace(link)
        list_files(record, sorted((site / "torch").glob("**/*.so")))
        link_runtime(site / "torch/lib", site.parents[2])
        add_stand_ins(site)
        (site / "torch/lib/libcudss.so.0").symlink_to(
            site / "nvidia/cu12/lib/libcudss.so.0"
        )  # It does not load that.


def main(source: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    subprocess.run(["cp", "-al", source, target], check=True)
    site = next(path for path in target.glob("lib/python3.*/site-packages") if not path.parent.is_symlink())
    versions = {}
    for path in sorted(source.glob("conda-meta/*.json")):
        record = json.loads(path.read_text())
        if name := WHEELS.get(record["name"]):
            versions[name] = record["version"]
            make_wheel(site, name, record["version"], [source / each for each in record["files"]])
        if re.match("cuda-|cudnn|libcu(?!rl)|libnvjitlink|nccl", record["name"]):
            for each in record["files"]:
                (target / each).unlink(missing_ok=True)
    shutil.rmtree(target / "conda-meta")
    state_needs(site, versions)
    (target / ".done").touch()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
