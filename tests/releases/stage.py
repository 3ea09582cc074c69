"""A release's scenario, set up in a directory and run with one build of nvfind."""

import contextlib
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
INDEX = HERE / "released.txt"
MANIFEST = "nvfind-bundle.json"
TOOLKIT_MANIFEST = "nvfind-toolkit.json"
# Each store of catalog releases: its folder under stored/, and its place in the scenario.
STORES = {"installed": "prefix/var/lib/nvfind", "installed-user": "home/.local/share/nvfind/update"}

# A saved plan has each file's size and time, so neither may depend on the compiler or the day.
LIBRARY_SIZE = 1 << 19
FILE_TIME = 1_700_000_000_123_456_789


@dataclass
class Build:
    program: Path
    library: Path
    source: Path
    cc: str
    cxx: str
    sanitize: str = ""


def released():
    """Each version's commit, oldest first."""
    return dict(line.split() for line in INDEX.read_text().splitlines())


def read_json(path):
    return json.loads(path.read_text())


def digests(release):
    """Of every file of a release's folder, but the list itself."""
    return {
        path.relative_to(release).as_posix(): hashlib.sha256(
            os.fsencode(os.readlink(path)) if path.is_symlink() else path.read_bytes()
        ).hexdigest()
        for path in sorted(release.rglob("*"))
        if (path.is_symlink() or path.is_file()) and path != release / "digests.json"
    }


def catalog_files(layer):
    """Each file, with the name of its schema and its name for `catalog show`."""
    for path in sorted(layer.rglob("*.y*ml")):
        parts = path.relative_to(layer).parts
        if parts[0] != "search":
            yield path, "entry", path.stem
        else:
            family = parts[1].split(".")[0]
            name = "/".join([*parts[:-1], path.stem])
            yield path, {"sources": "source", "layouts": "layout"}.get(family, family), name


def tool(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=300, **options)
    if done.returncode != 0:
        raise AssertionError(f"{words[0]} exits with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


class Stage:
    def __init__(self, release, build, root):
        self.release, self.build, self.root = release, build, Path(root).resolve()
        self.scenario = yaml.safe_load((release / "scenario.yaml").read_text())
        self.placeholders = {
            "@ROOT@": str(self.root),
            "@ROOT_BYTES@": os.fsencode(self.root).hex(),
            "@TARGET@": f"linux-{platform.machine()}",
        }
        for folder in "layer", "update", "floor", "broken":
            shutil.copytree(release / folder, self.root / folder)
        for copy, folder in self.scenario.get("copies", {}).items():
            shutil.copytree(self.root / folder, self.root / copy)
        self._make_files()
        if folder := self.scenario.get("archive"):
            archive = Path(shutil.make_archive(self.root / folder, "gztar", self.root, folder))
            self.placeholders["@SHA256@"] = hashlib.sha256(archive.read_bytes()).hexdigest()
        # A prefix of its own, since the update lies under the prefix of the program or the library.
        self.program = shutil.copy(build.program, self.place("prefix/bin/nvfind"))
        self.soname = re.search(r"SONAME.*\[(.*)\]", tool("readelf", "-d", build.library))[1]
        self.library = shutil.copy(build.library, self.place(f"prefix/lib/{self.soname}"))
        self.place("prefix/share/nvfind/catalog").symlink_to(build.source / "catalog")
        # The audit module, which 0.1.0 does not have.
        if (modules := build.program.parents[1] / "lib/nvfind").exists():
            shutil.copytree(modules, self.root / "prefix/lib/nvfind")

    def place(self, relative):
        (self.root / relative).parent.mkdir(parents=True, exist_ok=True)
        return self.root / relative

    def _make_files(self):
        by_name = {}
        for relative, spec in self.scenario["libraries"].items():
            path = self.place(relative)
            soname = spec.get("soname", path.name)
            needs = [by_name[name] for name in spec.get("needs", [])]
            flags = ["-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{soname}", "-Wl,--no-as-needed"]
            flags += ["-Wl,--enable-new-dtags,-rpath,$ORIGIN"] if needs else []
            code = spec.get("code", "int answer(void) { return 42; }")
            tool(self.build.cc, *flags, "-o", path, *needs, "-x", "c", "-", input=code)
            assert path.stat().st_size <= LIBRARY_SIZE
            os.truncate(path, LIBRARY_SIZE)
            by_name[soname] = path
            if soname != path.name:
                path.with_name(soname).symlink_to(path.name)
        for relative, spec in self.scenario.get("programs", {}).items():
            needs = [by_name[name] for name in spec.get("needs", [])]
            flags = ["-Wl,--allow-shlib-undefined,--disable-new-dtags"]
            flags += [f"-Wl,-rpath,{self.root / spec['rpath']}"] if "rpath" in spec else []
            source = ["-x", "c", "-", "-x", "none"]
            tool(
                self.build.cc, *flags, "-o", self.place(relative), *source, *needs, "-ldl", input=spec["code"]
            )
        for relative, target in self.scenario.get("links", {}).items():
            self.place(relative).symlink_to(target)
        for relative, text in self.scenario["texts"].items():
            self.place(relative).write_text(text)
            self.place(relative).chmod(0o755 if text.startswith("#!") else 0o644)
        for relative in [*self.scenario["libraries"], *self.scenario["texts"]]:
            os.utime(self.root / relative, ns=(FILE_TIME, FILE_TIME))

    def fill(self, text):
        for placeholder, value in self.placeholders.items():
            text = text.replace(placeholder, value)
        return text

    def blank(self, text, has_target=True):
        """The reverse of `fill`. The target is blanked only as a whole value, and not as a catalog's key."""
        for placeholder in "@ROOT@", "@ROOT_BYTES@":
            text = text.replace(self.placeholders[placeholder], placeholder)
        own = f'"{self.placeholders["@TARGET@"]}"'
        return re.sub(rf'(target(?:\(plan\))?"[:,] ?){own}', r'\1"@TARGET@"', text) if has_target else text

    def restore(self):
        """Puts what the release stored where it had written it."""
        stored = self.release / "stored"
        for folder in *STORES.values(), "bundle", "toolkits", "gone", "new":
            shutil.rmtree(self.root / folder, ignore_errors=True)
        for folder, place in STORES.items():
            if (stored / folder).exists():
                shutil.copytree(stored / folder, self.root / place, symlinks=True)
        for name in self.scenario.get("toolkits", {}):
            self._restore_toolkit(name)
        for plan in (stored / "plans").iterdir():
            self.place(f"plans/{plan.name}").write_text(self.fill(plan.read_text()))
        self.place(f"bundle/{MANIFEST}").write_text(self.fill((stored / MANIFEST).read_text()))
        sources = read_json(stored / "bundle-sources.json")
        for item in read_json(stored / MANIFEST)["contents"]:
            copy = shutil.copy(self.fill(sources[item["path"]]), self.place(f"bundle/{item['path']}"))
            os.utime(copy, ns=(int(item["modified"]),) * 2)

    def _restore_toolkit(self, name):
        stored, tree = self.release / "stored/toolkits" / name, f"toolkits/{name}"
        manifest = self.fill((stored / TOOLKIT_MANIFEST).read_text())
        self.place(f"{tree}/{TOOLKIT_MANIFEST}").write_text(manifest)
        sources = read_json(self.release / "stored/toolkit-sources.json")[name]
        for item in json.loads(manifest)["contents"]:
            path = self.place(f"{tree}/{item['path']}")
            if "link_bytes" in item:
                path.symlink_to(os.fsdecode(bytes.fromhex(item["link_bytes"])))
            elif "link" in item:
                path.symlink_to(item["link"])
            else:
                shutil.copy(self.fill(sources.get(item["path"], "")) or stored / item["path"], path)
            os.utime(path, ns=(int(item["modified"]),) * 2, follow_symlinks=False)

    @contextlib.contextmanager
    def _process_for(self, line):
        """Gives the line with its @PID@ filled in, and keeps the scenario's process running meanwhile."""
        if "@PID@" not in line:
            yield line
            return
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(self.fill(self.scenario["process"]).split(), env={}, **pipes) as process:
            assert process.stdout.readline(), "the scenario's process has not started"
            yield line.replace("@PID@", str(process.pid))

    def start(self, words, variables=()):
        environment = {name: self.fill(value) for name, value in self.scenario["env"].items()}
        environment.update(variables, TMPDIR=str(self.root))
        return subprocess.run(
            words, cwd=self.root, env=environment, input="", capture_output=True, text=True, timeout=60
        )

    def nvfind(self, line, as_json=True):
        """Runs "NAME=value ... COMMAND ...", and gives the exit code and the output."""
        with self._process_for(line) as filled:
            words = [self.fill(word) for word in filled.split()]
            variables = []
            while "=" in words[0]:
                variables.append(words.pop(0).split("=", 1))
            if as_json:
                words.insert(words.index("--") if "--" in words else len(words), "--json")
            done = self.start([self.program, *words], variables)
        output = done.stdout
        if as_json and "--output" in words:
            file = self.root / words[words.index("--output") + 1]
            output = file.read_text() if done.returncode == 0 or words[0] == "trace" else output
        assert output or not as_json, f"nvfind {line} exits with {done.returncode}: {done.stderr}"
        return done.returncode, self.blank(output, "--target" not in words or "@TARGET@" in line)

    def commands(self):
        """The scenario's, after those that open each stored file."""
        shown = {name for layer in ("layer", "update") for *_, name in catalog_files(self.release / layer)}
        # The bundled catalog may change, so a file that extends it is shown over a stand-in.
        floor = {
            name: " --catalog layer --catalog floor" for *_, name in catalog_files(self.release / "floor")
        }
        plans = [*(f"plans/{name}.json" for name in self.scenario["plans"]), f"bundle/{MANIFEST}"]
        return [
            *(f"catalog show {name}{floor.get(name, '')}" for name in sorted(shown)),
            *(f"plan --plan {plan}" for plan in plans),
            *self.scenario["commands"],
        ]

    def answer(self, line):
        code, output = self.nvfind(line)
        return {"exit": code, "json": json.loads(output)}

    def plain_answer(self, line):
        code, output = self.nvfind(line, as_json=False)
        return {"exit": code, "lines": output.splitlines()}

    def client_answer(self, words, variables=()):
        done = self.start(words, variables)
        assert not done.stderr, done.stderr
        return {"exit": done.returncode, "lines": list(map(json.loads, self.blank(done.stdout).splitlines()))}

    def c_client(self, include):
        """The release's C program, compiled against these headers and run on the build's shared library."""
        program = self.root / "client"
        source = self.release / "client.c"
        tool(
            self.build.cc, "-std=c99", "-Wall", "-Werror", f"-I{include}", "-c", source, "-o", f"{program}.o"
        )
        # The runtime of a sanitizer has to be that of the compiler that built the library.
        linker = (
            [self.build.cxx, f"-fsanitize={self.build.sanitize}"] if self.build.sanitize else [self.build.cc]
        )
        tool(*linker, f"{program}.o", self.library, f"-Wl,-rpath,{Path(self.library).parent}", "-o", program)
        return self.client_answer([program])

    def python_path(self):
        """The package as a wheel has it, over the build's shared library."""
        package = self.root / "python/nvfind"
        if not package.exists():
            shutil.copytree(self.build.source / "tools/python/nvfind", package)
            module = self.place("python/nvfind/lib/_nvfind.so")
            source = self.build.source / "tools/python/extension.c"
            includes = f"-I{sysconfig.get_path('include')}", f"-I{self.build.source}/engine/include"
            engine = self.library, f"-Wl,-rpath,{Path(self.library).parent}"
            if source.exists():
                strict = "-Wall", "-Wextra", "-Werror", "-DPy_LIMITED_API=0x03090000"
                tool(self.build.cc, *strict, "-shared", "-fPIC", *includes, source, *engine, "-o", module)
            else:  # Up to 0.2.0 the package opened the library with ctypes.
                module.symlink_to(self.library)
        return {"PYTHONPATH": str(package.parent), "PYTHONDONTWRITEBYTECODE": "1"}

    def python_client(self):
        return self.client_answer([sys.executable, self.release / "client.py"], self.python_path())

    def python_names(self):
        return json.loads(tool(sys.executable, HERE / "python_names.py", env=self.python_path()))

    def c_symbols(self):
        symbols = [line.split()[-1] for line in tool("nm", "-D", "--defined-only", self.library).splitlines()]
        return sorted(symbol.split("@")[0] for symbol in symbols if symbol.startswith("nvfind_"))

    def options(self, command=""):
        """Each command, and each of its options, as --help lists them."""
        text = self.nvfind(f"{command} --help", as_json=False)[1]
        found = [
            f"{command} {option}".strip() for option in re.findall(r"^ +(?:-\w, ?)?(--[\w-]+)", text, re.M)
        ]
        listed = re.findall(r"^(?!Options|Positionals|Examples)\w.*:\n((?: .*\n)+)", text, re.M | re.I)
        for name in re.findall(r"^  (\w\S*)", "".join(listed), re.M):
            found += [f"{command} {name}".strip(), *self.options(f"{command} {name}".strip())]
        return found

    def requests(self):
        """What the bundled catalog answers to."""
        self.place("empty/sysroot").mkdir(exist_ok=True)
        entries = self.answer("list --isolated --sysroot empty/sysroot")["json"]["entries"]
        return sorted(f"{entry['kind']}:{entry['name']}" for entry in entries if "acme" not in entry["name"])
