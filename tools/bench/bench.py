"""Prints the figures, with their targets. usage: bench.py BUILD_DIR, as `make bench` leaves it."""

from __future__ import annotations

import json
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from measure import Meter, Words, in_turns

HERE = Path(__file__).resolve().parent


def row(work: str, ours: str, beside: str, target: str, met: bool) -> None:
    print(f"| {work} | {ours} | {beside} | {target} | {'yes' if met else 'no'} |", flush=True)


def faster(work: str, ours: float, theirs: float, least: float) -> None:
    beside = f"{theirs / ours:.1f} times faster than the reference's {theirs:.0f} ms"
    row(work, f"{ours:.1f} ms", beside, f"{least}", theirs / ours >= least)


def within(work: str, ours: float, base: float, name: str, most: float) -> None:
    beside = f"{ours / base:.2f} times the {name} {base:.1f} ms"
    row(work, f"{ours:.1f} ms", beside, f"{most}", ours / base <= most)


class Bench:
    def __init__(self, build: Path, work: Path) -> None:
        self.build, self.work = build, work
        self.conda = build / "real/cu124"
        self.python = build / "real/peer/bin/python"
        self.meter = Meter(
            {"PATH": os.defpath, "CONDA_PREFIX": str(self.conda), "PYTHONPATH": str(work / "site")}
        )
        self.nvfind = self.install(1)
        self.floor = work / "floor"
        self.meter.run("cc", "-O2", HERE / "floor.c", "-o", self.floor, "-ldl")
        with zipfile.ZipFile(max(build.glob("dist/*.whl"), key=os.path.getmtime)) as wheel:
            wheel.extractall(work / "site")

    def install(self, times: int) -> Path:
        """The program beside a catalog with this many times the entries."""
        prefix = self.work / f"times-{times}"
        catalog = prefix / "share/nvfind/catalog"
        shutil.copytree(HERE.parents[1] / "catalog", catalog)
        for entry in [path for path in catalog.glob("*/*.yaml") if path.parent.name != "search"]:
            for copy in range(1, times):
                shutil.copy(entry, entry.with_name(f"{entry.stem}_{copy}.yaml"))
        (prefix / "bin").mkdir()
        return Path(shutil.copy(self.build / "bin/nvfind", prefix / "bin"))

    def script(self, code: str) -> Words:
        return [self.python, "-c", code]

    def reference(self, call: str) -> Words:
        return self.script(f"import cuda.pathfinder as p; assert p.{call}")

    def bare_load(self, name: str) -> Words:
        lines = self.meter.run(self.nvfind, "plan", name).stdout.splitlines()
        return [self.floor, *lines]

    def lookups(self) -> None:
        find, load, floor, their_find, their_load, ours, start, listing, doctor = self.meter.milliseconds(
            [self.nvfind, "find", "headers:cudart"],
            [self.nvfind, "load", "cudart"],
            self.bare_load("cudart"),
            self.reference("find_nvidia_header_directory('cudart')"),
            self.reference("load_nvidia_dynamic_lib('cudart')"),
            self.script("import nvfind; nvfind.load('cudart')"),
            self.script("pass"),
            [self.nvfind, "list"],
            [self.nvfind, "doctor"],
        )
        solver, solver_floor = self.meter.milliseconds(
            [self.nvfind, "load", "cusolver"], self.bare_load("cusolver")
        )
        faster("`find headers:cudart`", find, their_find, 30)
        faster("`load cudart`", load, their_load, 30)
        within("`load cudart`", load, floor, "floor's", 2.2)
        within("`load cusolver`", solver, solver_floor, "floor's", 1.05)
        faster("Python: import and load, less the start", ours - start, their_load - start, 15)
        faster("`list`", listing, min(their_find, their_load), 4)
        faster("`doctor`", doctor, min(their_find, their_load), 4)

    def with_driver(self) -> None:
        """Stand-ins for the driver's libraries, on the library path as in a container."""
        directory = self.work / "driver"
        directory.mkdir()
        for name in ["libcuda.so", "libnvidia-ml.so", "libnvidia-ptxjitcompiler.so"]:
            real = directory / f"{name}.580.65.06"
            self.meter.run("cc", "-shared", "-xc", os.devnull, f"-Wl,-soname,{name}.1", "-o", real)
            (directory / f"{name}.1").symlink_to(real.name)
        meter = Meter({**self.meter.variables, "LD_LIBRARY_PATH": str(directory)})
        load, floor, theirs = meter.milliseconds(
            [self.nvfind, "load", "cudart"],
            self.bare_load("cudart"),
            self.reference("load_nvidia_dynamic_lib('cudart')"),
        )
        faster("`load cudart`, with a driver", load, theirs, 30)
        within("`load cudart`, with a driver", load, floor, "floor's", 2.2)

    def with_gpu(self) -> None:
        """Two layers that point at stand-ins for /proc and /sys: one with an H100, and one with no driver."""
        top = self.work / "machine"
        device = "0000:01:00.0"
        for directory in [top / "gpus" / device, top / "bus" / device]:
            directory.mkdir(parents=True)
        (top / "bus" / device / "device").write_text("0x2330\n")
        (top / "version").write_text("NVRM version: NVIDIA UNIX x86_64 Kernel Module  580.65.06\n")
        for name, module in [("with", "version"), ("without", "none")]:
            search = top / name / "search"
            search.mkdir(parents=True)
            (search / "rules.yaml").write_text(f"extends: true\ndriver: {{module: {top / module}}}\n")
            (search / "rules.gpus.yaml").write_text(
                f"extends: true\ndevices: {{bus: {top / 'bus'}, in_use: {top / 'gpus'}}}\n"
            )
        for request in ["cudart", "cusolver", "cudnn"]:
            present, absent = self.meter.milliseconds(
                *[(self.nvfind, "find", request, "--catalog", top / name) for name in ["with", "without"]]
            )
            within(f"`find {request}`, with a GPU", present, absent, "one without", 1.1)

    def with_layers(self) -> None:
        layer = self.work / "layer"
        layer.mkdir()
        (layer / "VERSION").write_text("9999.1")
        (layer / "nccl.yaml").write_text("extends: true\nroots: /apps/nccl/*\n")
        (layer / "acme.yaml").write_text("library: libacme.so.1\n")
        shutil.copytree(self.nvfind.parents[1], self.work / "updated")
        updated = self.work / "updated/bin/nvfind"
        self.meter.run(updated, "catalog", "install", layer)
        for words in [("find", "headers:cudart"), ("load", "cudart")]:
            usual, update, site = self.meter.milliseconds(
                [self.nvfind, *words], [updated, *words], [self.nvfind, *words, "--catalog", layer]
            )
            within(f"`{' '.join(words)}`, with an update", update, usual, "usual", 1.15)
            within(f"`{' '.join(words)}`, with a site's layer", site, usual, "usual", 1.15)

    def long_library_path(self) -> None:
        # Short names, since a variable holds only 128 KiB.
        with tempfile.TemporaryDirectory() as top:
            directories = [Path(top, str(number)) for number in range(2000)]
            for directory in directories:
                directory.mkdir()
            words: Words = ["env", f"LD_LIBRARY_PATH={':'.join(map(str, directories))}", self.nvfind, "list"]
            (time,) = self.meter.milliseconds(words, rounds=5)
            memory = self.meter.megabytes(*words)
        row(
            "`list`, 2,000 directories on the library path",
            f"{time:.0f} ms",
            f"{memory:.0f} MB",
            "1000",
            time < 1000,
        )

    def other_programs(self) -> None:
        """The children are started by hyperfine, with the variables that `run` would give them."""
        nvfind = self.build / "bin/nvfind"
        launch = json.loads(self.meter.run(nvfind, "run", "--dry-run", "--json", "--", "true").stdout)
        watched = Meter({**self.meter.variables, **launch["variables"]})
        loop = self.work / "hot_loop"
        self.meter.run("cc", "-O2", "-fno-builtin", HERE / "hot_loop.c", "-o", loop)
        children: list[tuple[str, Words, float]] = [
            ("`true`", ["/bin/true"], 1.6),
            ("`python3 -c pass`", self.script("pass"), 1.1),
            ("A hot loop of calls into a library", [loop], 1.02),
        ]
        for name, words, most in children:
            own, ours = in_turns([(self.meter, words), (watched, words)])
            within(f"{name}, as a child under `run --`", ours, own, "plain", most)

        (cudart,) = self.bare_load("cudart")[1:]
        with_path = Meter({**watched.variables, "LD_LIBRARY_PATH": os.path.dirname(cudart)})
        opening: Words = [self.floor, os.path.basename(cudart)]
        own, ours = in_turns([(self.meter, [self.floor, cudart]), (with_path, opening)])
        row("A lookup that a watched program causes", f"{ours - own:.1f} ms", "", "5", ours - own <= 5)

        source, user = self.work / "user.c", self.work / "user"
        source.write_text("int main(void) { return 0; }")
        lib = self.conda / "lib"
        needs = ("-Wl,--no-as-needed", f"{lib}/libcusolver.so.11", f"-Wl,-rpath,{lib}")
        self.meter.run("cc", source, "-o", user, *needs)
        check, plan, start, plain = self.meter.milliseconds(
            [nvfind, "check", user], [nvfind, "plan", "cusolver"], [nvfind, "run", "--", "true"], ["true"]
        )
        within("`check` of a program that needs cuSOLVER", check, plan, "`plan cusolver`'s", 1.5)
        print(f"| `run` itself, once for a command | {start - plain:.1f} ms | | | |")

    def framework(self) -> None:
        meter = Meter({"PATH": os.defpath, "CONDA_PREFIX": str(self.build / "frameworks/torch")})
        check: Words = [self.nvfind, "check", "torch"]
        time, stated = meter.milliseconds(check, [*check, "--gpu", "H100", "--driver", "580"], rounds=5)
        row("`check torch`", f"{time:.0f} ms", "", "500", time < 500)
        within("`check torch`, with a stated GPU", stated, time, "plain", 1.5)

    def lazy(self) -> None:
        """lazy.c makes as many calls as its argument says."""
        gen, lib = self.work / "gen", self.conda / "lib"
        with_headers = Meter({"PATH": os.defpath, "CONDA_PREFIX": str(self.build / "real/statuses")})
        with_headers.run(self.nvfind, "lazy", "cublas", "--cuda", "12", "--to", gen)
        lazy, linked = self.work / "lazy", self.work / "linked"
        ours = f"-I{HERE.parents[1]}/engine/include", f"-L{self.build}/lib", f"-Wl,-rpath,{self.build}/lib"
        self.meter.run("cc", "-O2", HERE / "lazy.c", gen / "nvfind_lazy.c", *ours, "-lnvfind", "-o", lazy)
        theirs = f"{lib}/libcublas.so.12", f"-Wl,-rpath,{lib}"
        self.meter.run("cc", "-O2", HERE / "lazy.c", *theirs, "-o", linked)
        idle, eager, first, load = self.meter.milliseconds(
            [lazy, "0"], [linked, "0"], [lazy, "1"], [self.nvfind, "load", "cublas"]
        )
        beside = f"{eager / idle:.1f} times faster than the linked one's {eager:.0f} ms"
        row("A lazy program that makes no call", f"{idle:.1f} ms", beside, "20", eager / idle >= 20)
        within("A lazy program's first call of cuBLAS", first, load, "`load cublas`", 1.05)
        many, plain = self.meter.milliseconds([lazy, "200000000"], [linked, "200000000"], rounds=10)
        within("200 million later calls", many - first, plain - eager, "PLT's", 1.02)

    def toolkit(self) -> None:
        tree = self.work / "tree"
        making: Words = [self.nvfind, "toolkit", "--to", tree]
        files = json.loads(self.meter.run(*making, "--json").stdout)["files"]
        requests = [file["request"] for file in files if file["request"]]
        anew = ["sh", "-c", 'rm -r "$0" && exec "$@"', tree, *making]
        made, reused, plan = self.meter.milliseconds(
            anew, making, [self.nvfind, "plan", *requests], rounds=10
        )
        row(f"`toolkit` of {len(requests)} components", f"{made:.1f} ms", "", "1000", made < 1000)
        within("`toolkit`, when the tree is there", reused, plan, "`plan` of its set's", 1.5)

    def growth(self) -> None:
        programs = [self.nvfind, self.install(10), self.install(100)]
        usual, ten, hundred = self.meter.milliseconds(*[(program, "find", "cudart") for program in programs])
        within("`find cudart`, 10 times the entries", ten, usual, "usual", 1.2)
        within("`find cudart`, 100 times the entries", hundred, usual, "usual", 3)
        # Unlike the bundled layer, a site's is always listed.
        layers = [program.parents[1] / "share/nvfind/catalog" for program in programs]
        usual, ten, hundred = self.meter.milliseconds(
            *[(self.nvfind, "find", "cudart", "--catalog", layer) for layer in layers]
        )
        within("`find cudart`, 10 times the entries, in a site's layer", ten, usual, "usual", 1.2)
        within("`find cudart`, 100 times the entries, in a site's layer", hundred, usual, "usual", 3)
        roots = [self.toolkits(2), self.toolkits(20)]
        for command in ["list", "doctor"]:
            usual, ten = self.meter.milliseconds(*[(program, command) for program in programs[:2]], rounds=5)
            within(f"`{command}`, 10 times the entries", ten, usual, "usual", 10)
            usual, ten = self.meter.milliseconds(
                *[(self.nvfind, command, "--isolated", "--sysroot", root) for root in roots], rounds=5
            )
            within(f"`{command}`, 20 toolkits for 2", ten, usual, "usual", 10)

    def toolkits(self, count: int) -> Path:
        """A sysroot with this many toolkits of hard links."""
        root = self.work / f"toolkits-{count}"
        (root / "usr/local").mkdir(parents=True)
        for number in range(count):
            self.meter.run("cp", "-al", self.build / "real/toolkit", root / f"usr/local/cuda-12.4.{number}")
        return root

    def counts(self) -> None:
        calls = self.meter.calls("all", self.build / "bin/load_twice", "cudart")
        first, second = [i for i, call in enumerate(calls) if '"/mark"' in call]
        row("A repeated load", f"{second - first - 1} system calls", "", "0", second == first + 1)
        size = (self.conda / "lib/libcublasLt.so.12").stat().st_size / 1e6
        memory = self.meter.megabytes(self.nvfind, "find", "cublas")
        row("Memory of `find cublas`", f"{memory:.1f} MB", f"cuBLASLt has {size:.0f} MB", "10", memory < 10)

        print("\n| Work | Instructions, in millions |\n|---|---|")
        plan = self.work / "plan.json"
        self.meter.run(self.nvfind, "plan", "cudart", "--output", plan)
        works: dict[str, Words] = {
            "The floor for cudart": self.bare_load("cudart"),
            "`load --plan`": [self.nvfind, "load", "--plan", plan],
            **{
                f"`{line}`": [self.nvfind, *line.split()]
                for line in ["find headers:cudart", "load cudart", "find cusolver", "list", "doctor"]
            },
        }
        for work, command in works.items():
            print(f"| {work} | {self.meter.instructions(*command) / 1e6:.2f} |")

        print("\n| Calls that name a file | nvfind | The reference |\n|---|---|---|")
        for words, call in [
            (["find", "headers:cudart"], "find_nvidia_header_directory('cudart')"),
            (["load", "cudart"], "load_nvidia_dynamic_lib('cudart')"),
            (["load", "cusolver"], "load_nvidia_dynamic_lib('cusolver')"),
        ]:
            ours = self.meter.calls("%file", self.nvfind, *words)
            theirs = self.meter.calls("%file", *self.reference(call))
            start = self.meter.calls("%file", *self.script("pass"))
            print(f"| `{' '.join(words)}` | {len(ours)} | {len(theirs) - len(start)} |")


def main(build: Path) -> None:
    with tempfile.TemporaryDirectory(dir=build) as work:
        bench = Bench(build, Path(work))
        print("| Work | nvfind | Ratio | Target | Met |\n|---|---|---|---|---|")
        bench.lookups()
        bench.with_driver()
        bench.with_gpu()
        bench.with_layers()
        bench.long_library_path()
        bench.other_programs()
        bench.framework()
        bench.lazy()
        bench.toolkit()
        bench.growth()
        bench.counts()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
