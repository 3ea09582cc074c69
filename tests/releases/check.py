"""Holds a build to what each release under this folder promised.

usage: check.py PROGRAM SHARED_LIBRARY CC CXX [SANITIZERS]
"""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import schemas
import yaml
from answers import losses
from stage import HERE, TOOLKIT_MANIFEST, Build, Stage, catalog_files, digests, read_json, released, tool


def layout_probe(header):
    """A C program that prints each enumerator's value, and each member's place and size."""
    lines = [f'printf("{name} %d\\n", (int){name});' for name in re.findall(r"(NVFIND_\w+) =", header)]
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, re.S):
        for member in re.findall(r"(\w+);", body):
            place = f"offsetof({name}, {member}), sizeof((({name}*)0)->{member})"
            lines.append(f'printf("{name}.{member} %zu %zu\\n", {place});')
    return "#include <nvfind/nvfind.h>\n#include <stdio.h>\nint main(void) {\n" + "\n".join(lines) + "\n}\n"


def documents_of(layer):
    """In JSON, which is what a schema is for, every key is a string."""
    for path, schema, _ in catalog_files(layer):
        yield path, schema, json.loads(json.dumps(yaml.safe_load(path.read_text())))


class Promises:
    """The checks of one release."""

    release: Path
    build: Build

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.stage = Stage(cls.release, cls.build, scratch.name)
        cls.answers = read_json(cls.release / "answers.json")
        cls.interface = read_json(cls.release / "interface.json")
        cls.header = re.sub(
            r"/\*.*?\*/", "", (cls.release / "include/nvfind/nvfind.h").read_text(), flags=re.S
        )
        cls.include = cls.build.source / "engine/include"

    def setUp(self):
        self.stage.restore()

    def assert_none(self, faults, what):
        if faults:
            self.fail(f"{what}:\n  " + "\n  ".join(sorted(faults)))

    def assert_kept(self, old, new):
        self.assertTrue(old)
        self.assert_none(set(old) - set(new), "these are gone")

    def assert_same_meaning(self, old, new):
        self.assert_none(list(losses(old, new)), "the answer has changed")

    def schema(self, name, today=False):
        return read_json((self.build.source if today else self.release) / f"schema/{name}.schema.json")

    # The record itself.

    def test_the_record_is_as_it_was_written(self):
        written, present = read_json(self.release / "digests.json"), digests(self.release)
        self.assert_none({name for name, _ in written.items() ^ present.items()}, "gone, changed or added")

    def test_the_layer_uses_every_key_of_its_release(self):
        unused = set()
        documents = list(documents_of(self.release / "layer"))
        for name in {path.name.split(".")[0] for path in (self.release / "schema").iterdir()} - {"output"}:
            schema = self.schema(name)
            used = [schemas.used(schema, document) for _, kind, document in documents if kind == name]
            unused |= {f"{name}: {key}" for key in schemas.allowed(schema).difference(*used)}
        self.assert_none(unused, "no file of layer/ uses")
        self.assertEqual(
            self.answers["commands"]["catalog validate"]["exit"], 0, "its release refused the layer"
        )

    def test_the_scenario_uses_every_command_option_error_and_c_function(self):
        lines = [f" {line} " for line in [*self.answers["commands"], *self.answers["plain"]]]
        words = {name.split()[-1] for name in self.interface["options"]} - {"--help", "--version", "--json"}
        unused = {word for word in words if not any(f" {word} " in line for line in lines)}
        errors = {answer["json"].get("error", {}).get("code") for answer in self.answers["commands"].values()}
        unused |= set(self.schema("output")["definitions"]["error"]["properties"]["code"]["enum"]) - errors
        client = (self.release / "client.c").read_text()
        unused |= {symbol for symbol in self.interface["c_symbols"] if f"{symbol}(" not in client}
        self.assert_none(unused, "neither scenario.yaml nor client.c uses")

    # What was stored, and the command line.

    def test_commands_give_the_same_answers(self):
        for line, answer in self.answers["plain"].items():
            with self.subTest(line):
                self.assert_same_meaning(answer, self.stage.plain_answer(line))
        for line, answer in self.answers["commands"].items():
            with self.subTest(line):
                self.assert_same_meaning(answer, self.stage.answer(line))

    def test_saved_warnings_keep_their_words(self):
        # Here the sentence is what was stored. Its fix may move to a field of its own.
        compared = 0
        for plan in (self.release / "stored/plans").iterdir():
            today = self.stage.answer(f"plan --plan plans/{plan.name}")["json"]["warnings"]
            for warning in read_json(plan)["warnings"]:
                # Whether the driver is missing is for the machine that reads the plan to say.
                if warning["code"] != "no-driver":
                    texts = [
                        str(text) for new in today if new["code"] == warning["code"] for text in new.values()
                    ]
                    parts = warning["message"].split("; fix: ")
                    self.assert_none(
                        [part for part in parts if part not in " ".join(texts)], "a warning has lost"
                    )
                    compared += len(parts) > 1
        self.assertTrue(compared, "no saved plan has a warning with a fix")

    def test_a_stale_toolkit_keeps_its_command(self):
        # Only doctor's advice shows that part of the manifest. Its wording and its field may change.
        if "stale" not in self.stage.scenario.get("toolkits", {}):
            self.skipTest("the release made no toolkits")
        problems = self.stage.answer("CUDA_HOME=@ROOT@/toolkits/stale doctor")["json"]["problems"]
        said = json.dumps([problem for problem in problems if problem["code"] == "stale-toolkit"])
        command = read_json(self.release / "stored/toolkits/stale" / TOOLKIT_MANIFEST)["command"]
        self.assert_none([word for word in command if word not in said], "the advice has lost")

    def test_todays_schemas_accept_the_catalog_files(self):
        for layer in "layer", "update":
            for path, name, document in documents_of(self.release / layer):
                with self.subTest(path.name):
                    jsonschema.Draft7Validator(self.schema(name, today=True)).validate(document)

    def test_options_remain(self):
        self.assert_kept(self.interface["options"], self.stage.options())

    def test_bundled_names_remain(self):
        self.assert_kept(self.interface["requests"], self.stage.requests())

    def test_json_fields_remain(self):
        self.assert_kept(*(schemas.allowed(self.schema("output", today), False) for today in (False, True)))

    # C and C++.

    def test_the_soname_and_c_symbols_remain(self):
        self.assertEqual(self.stage.soname, self.interface["soname"])
        self.assert_kept(self.interface["c_symbols"], self.stage.c_symbols())

    def test_c_values_members_and_prototypes_remain(self):
        probe, printed = self.stage.root / "probe", []
        # C refuses a second declaration that differs from the first.
        source = layout_probe(self.header) + "\n".join(re.findall(r"^NVFIND_API [^;]*;", self.header, re.M))
        for include in self.release / "include", self.include:
            tool(self.build.cc, f"-I{include}", "-o", probe, "-x", "c", "-", input=source)
            printed.append(tool(probe).splitlines())
        self.assert_kept(*printed)

    def test_the_c_program_runs_with_its_own_header(self):
        self.assert_same_meaning(self.answers["client.c"], self.stage.c_client(self.release / "include"))

    def test_the_c_and_cpp_programs_compile_with_todays_headers(self):
        flags = ["-fsyntax-only", f"-I{self.include}"]
        tool(self.build.cc, "-std=c99", "-pedantic-errors", *flags, self.release / "client.c")
        # The C++ program lists every cause in one array, which is deeper than clang goes by itself.
        flags += ["-fbracket-depth=1024"] if "clang" in str(self.build.cxx) else []
        tool(self.build.cxx, "-std=c++17", *flags, self.release / "client.cc")

    # Python.

    def test_python_names_remain_and_the_python_program_runs(self):
        if self.build.sanitize:
            self.skipTest("Python cannot load a library that was built with a sanitizer")
        self.assert_kept(self.interface["python_names"], self.stage.python_names())
        self.assert_same_meaning(self.answers["client.py"], self.stage.python_client())


class Folders(unittest.TestCase):
    def test_every_release_has_its_folder(self):
        self.assertTrue(released())
        self.assertEqual({path.parent.name for path in HERE.glob("*/scenario.yaml")}, set(released()))


def passes(build, releases, cases=()):
    for release in releases:
        cases = [
            *cases,
            type(release.name, (Promises, unittest.TestCase), {"release": release, "build": build}),
        ]
    suite = unittest.TestSuite(map(unittest.defaultTestLoader.loadTestsFromTestCase, cases))
    return unittest.TextTestRunner(verbosity=2).run(suite).wasSuccessful()


if __name__ == "__main__":
    if len(sys.argv) not in (5, 6):
        sys.exit(__doc__)
    today = Build(Path(sys.argv[1]), Path(sys.argv[2]), HERE.parents[1], *sys.argv[3:])
    sys.exit(not passes(today, sorted(path.parent for path in HERE.glob("*/scenario.yaml")), [Folders]))
