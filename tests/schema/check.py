"""Holds the schemas, the engine and the docs to one another.

usage: check.py NVFIND WRITE_SCHEMAS CC
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

TOP = Path(__file__).resolve().parents[2]
NVFIND, WRITE_SCHEMAS, CC = sys.argv[1:4]


def load_schema(name):
    return json.loads((TOP / "schema" / f"{name}.schema.json").read_text())


def validator_for(relative):
    parts = Path(relative).parts
    name = "entry" if parts[0] != "search" else parts[1].split(".")[0]
    return jsonschema.Draft7Validator(load_schema({"sources": "source", "layouts": "layout"}.get(name, name)))


def as_json(text):
    """In JSON, which is what an editor checks, every key is a string."""
    return json.loads(json.dumps(yaml.safe_load(text)))


def nvfind(*words, program=NVFIND, env=None):
    return subprocess.run([program, *map(str, words)], capture_output=True, text=True, env=env or {})


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for value in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []:
        yield from keys_in(value)


class Checks(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def write(self, relative, text):
        path = self.scratch / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def test_schemas_and_engine_give_one_verdict(self):
        corpus = yaml.safe_load((TOP / "tests/schema/corpus.yaml").read_text())
        for verdict, files in corpus.items():
            for relative, texts in files.items():
                for text in texts:
                    with self.subTest(file=relative, text=text):
                        engine = nvfind("catalog", "validate", "--isolated", self.write(relative, text))
                        self.assertEqual(engine.returncode, 0 if verdict == "good" else 3, engine.stderr)
                        self.assertEqual(validator_for(relative).is_valid(as_json(text)), verdict == "good")

    def test_bundled_files_pass_and_show_gives_them_back(self):
        files = list((TOP / "catalog").rglob("*.yaml"))
        self.assertGreater(len(files), 100)
        for path in files:
            relative = str(path.relative_to(TOP / "catalog"))
            with self.subTest(file=relative):
                validator_for(relative).validate(as_json(path.read_text()))
                name = relative.removesuffix(".yaml") if relative.startswith("search/") else path.stem
                shown = json.loads(nvfind("catalog", "show", name, "--json", "--isolated").stdout)
                self.write(relative, shown["yaml"])
                again = nvfind("catalog", "show", name, "--json", "--isolated", "--catalog", self.scratch)
                self.assertEqual(json.loads(again.stdout)["content"], shown["content"])

    def test_json_output_follows_its_schema(self):
        library = self.write("root/usr/lib64/libnvrtc.so.12", "")
        code = "int nvrtcVersion(void) { return 0; }"
        subprocess.run([CC, "-shared", "-x", "c", "-", "-o", library], input=code, text=True, check=True)
        self.write("root/usr/lib64/libnccl.so.2", "")
        bad = self.write("bad/acme.yaml", "libary: x")
        self.write("good/acme.yaml", "library: x")
        (self.scratch / "share/nvfind").mkdir(parents=True)
        (self.scratch / "share/nvfind/catalog").symlink_to(TOP / "catalog")
        program = self.write("bin/nvfind", "")
        program.write_bytes(Path(NVFIND).read_bytes())
        program.chmod(0o755)

        root = ["--sysroot", self.scratch / "root", "--catalog", bad.parent]
        searches = ["plan nvrtc", "find nccl", "explain nvrtc", "explain nccl", "list", "doctor"]
        searches += ["env nvrtc", "flags nvrtc --libs", f"bundle nvrtc --to {self.scratch}/bundle"]
        user = self.scratch / "user.so"
        needs = ["-Wl,--no-as-needed", f"-L{library.parent}", "-l:libnvrtc.so.12"]
        subprocess.run([CC, "-shared", "-o", user, *needs], check=True)
        searches += [f"scan {user}", f"scan {user} --format pip", f"check {library}"]
        saved = self.write("saved.json", nvfind("doctor", "--json", "--driver", "535", *root).stdout)
        searches += [f"lazy nvrtc --to {self.scratch}/lazy"]
        searches += ["list --all", f"doctor --compare {saved}"]
        searches += [f"toolkit nvrtc --to {self.scratch}/tree"]
        commands = [[*words.split(), *root] for words in searches] + [
            ["catalog", "validate", bad],
            ["catalog", "validate", "--isolated"],
            ["catalog", "show", "cudnn"],
            ["catalog", "new", library],
            ["catalog", "new", library, "--to", self.scratch / "drafts"],
            ["catalog", "verify", "nvrtc", "nccl", "--prefix", self.scratch / "root"],
            ["catalog", "diff", self.write("loss/nvrtc.yaml", "library: x").parent, *root[:2]],
            ["catalog", "install", self.scratch / "good"],
            ["catalog", "status"],
            ["catalog", "rollback"],
            ["find", "--nonsense"],
        ]
        validator = jsonschema.Draft7Validator(load_schema("output"))
        for words in commands:
            with self.subTest(command=words):
                document = json.loads(nvfind(*words, "--json", program=program).stdout)
                validator.validate(document)
                self.assertFalse(validator.is_valid({**document, "surprise": 1}))
        validator.validate(json.loads((self.scratch / "bundle/nvfind-bundle.json").read_text()))
        validator.validate(json.loads((self.scratch / "tree/nvfind-toolkit.json").read_text()))
        launch = nvfind("run", "nvrtc", "--prefix", library.parent, "--dry-run", "--json", "--", "sh")
        self.assertIn("links", launch.stdout)
        validator.validate(json.loads(launch.stdout))
        validator.validate(json.loads(nvfind("run", "--dry-run", "--json", "--", "sh").stdout))
        validator.validate(json.loads(nvfind("check", "--json", user).stdout))
        opens = f"import ctypes; ctypes.CDLL({str(library)!r})"
        trace = json.loads(nvfind("trace", "--json", "--", sys.executable, "-c", opens).stderr)
        self.assertEqual([file["name"] for file in trace["files"]], ["nvrtc"])
        validator.validate(trace)

    def test_generated_files_are_current(self):
        subprocess.run([WRITE_SCHEMAS, self.scratch], check=True)
        written = list(self.scratch.iterdir())
        self.assertEqual(len(written), 5)
        for path in written:
            self.assertEqual(path.read_text(), (TOP / "schema" / path.name).read_text(), "run `make docs`")
        table = subprocess.check_output([sys.executable, TOP / "tools/docs/components.py", NVFIND], text=True)
        self.assertEqual(table, (TOP / "docs/components.md").read_text(), "run `make docs`")
        causes = [sys.executable, TOP / "tools/docs/causes.py", TOP / "engine/include/nvfind/causes.def"]
        self.assertEqual(subprocess.check_output(causes), (TOP / "docs/causes.md").read_bytes())
        page = subprocess.check_output([sys.executable, TOP / "tools/docs/man_page.py", TOP / "docs/cli.md"])
        self.assertEqual(page, (TOP / "docs/nvfind.1").read_bytes(), "run `make docs`")

    def test_every_key_is_documented(self):
        manual = (TOP / "docs/catalog.md").read_text()
        for name in ["entry", "order", "rules", "source", "layout"]:
            schema = load_schema(name)
            jsonschema.Draft7Validator.check_schema(schema)
            self.assertEqual({key for key, _ in keys_in(schema) if f"`{key}`" not in manual}, set())


unittest.main(argv=sys.argv[:1])
