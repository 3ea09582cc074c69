"""Writes a release's record with that release's own build. `make record-release` runs it.

usage: record.py COMMIT PROGRAM SHARED_LIBRARY SOURCE CC CXX
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from answers import promised
from check import passes
from stage import HERE, INDEX, MANIFEST, STORES, TOOLKIT_MANIFEST, Build, Stage, digests, released, tool

INPUTS = ["scenario.yaml", "client.c", "client.cc", "client.py", "layer", "update", "floor", "broken"]


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


def write_answers(path, answers):
    """A line for each command, and for each line that a client prints."""
    groups = []
    for name, group in answers.items():
        if "exit" in group:
            lines = ",\n".join(f"  {json.dumps(line)}" for line in group["lines"])
            groups.append(f' "{name}": {{"exit": {group["exit"]}, "lines": [\n{lines}\n ]}}')
        else:
            lines = ",\n".join(
                f"  {json.dumps(line)}: {json.dumps(answer)}" for line, answer in group.items()
            )
            groups.append(f' "{name}": {{\n{lines}\n }}')
    path.write_text("{\n" + ",\n".join(groups) + "\n}\n")


def store(stage, stored):
    """Has the release write its stores of catalog releases, saved plans, a bundle and toolkits."""

    def output_of(line):
        code, output = stage.nvfind(line)
        assert code == 0, output
        return output

    (stored / "plans").mkdir(parents=True)
    for line in stage.scenario.get("installs", ["catalog install update"]):
        output_of(line)
    for folder, place in STORES.items():
        if (stage.root / place).exists():
            shutil.copytree(stage.root / place, stored / folder, symlinks=True)
    for name, line in stage.scenario["plans"].items():
        (stored / f"plans/{name}.json").write_text(output_of(line))
    contents = json.loads(output_of(stage.scenario["bundle"] + " --to bundle"))["contents"]
    write_json(stored / "bundle-sources.json", {item["path"]: item["source"] for item in contents})
    (stored / MANIFEST).write_text(stage.blank((stage.root / "bundle" / MANIFEST).read_text()))
    sources = {}
    for name, line in stage.scenario.get("toolkits", {}).items():
        tree, kept = stage.root / "toolkits" / name, stored / "toolkits" / name
        contents = json.loads(output_of(f"{line} --to toolkits/{name}"))["contents"]
        sources[name] = {item["path"]: item["source"] for item in contents if not item.get("link")}
        kept.mkdir(parents=True)
        # The manifest, and the other files that are neither links nor copies.
        for path in tree.iterdir():
            if path.is_file() and not path.is_symlink() and path.name not in sources[name]:
                (kept / path.name).write_text(stage.blank(path.read_text()))
        assert (kept / TOOLKIT_MANIFEST).exists()
    if sources:
        write_json(stored / "toolkit-sources.json", sources)


def answers_of(stage):
    for lines in stage.scenario["plain"], stage.commands():
        if twice := {line for line in lines if lines.count(line) > 1}:
            sys.exit(f"An answer is kept under its line, so no line may come twice: {sorted(twice)}")
    stage.restore()
    plain = {line: stage.plain_answer(line) for line in stage.scenario["plain"]}
    commands = {
        line: promised(stage.answer(line), from_plan="--plan" in line or "NVFIND_PLAN" in line)
        for line in stage.commands()
    }
    stage.restore()
    c_client = promised(stage.c_client(stage.release / "include"))
    stage.restore()
    return {
        "plain": plain,
        "commands": commands,
        "client.c": c_client,
        "client.py": promised(stage.python_client()),
    }


def folder_for(version, commit):
    """A new release starts from the inputs of the one before."""
    known = released()
    if known.get(version, commit) != commit:
        sys.exit(f"{version} is already recorded from {known[version]}; a new release needs a new version")
    release = HERE / version
    if not release.exists():
        release.mkdir()
        for name in INPUTS:
            earlier = HERE / [other for other in known if other != version][-1] / name
            (shutil.copytree if earlier.is_dir() else shutil.copy)(earlier, release / name)
    for name in "stored", "schema", "include":
        shutil.rmtree(release / name, ignore_errors=True)
    return release


def record(commit, build):
    version = re.search(r"\d+(\.\d+)+", tool(build.program, "--version", env={}))[0]
    release = folder_for(version, commit)
    for pattern, folder in ("schema/*.json", "schema"), ("engine/include/nvfind/*.h", "include/nvfind"):
        (release / folder).mkdir(parents=True)
        for path in build.source.glob(pattern):
            shutil.copy(path, release / folder)
    with tempfile.TemporaryDirectory() as root:
        store(Stage(release, build, root), release / "stored")
    # Elsewhere, as in the test: a toolkit is reused only where it was made.
    with tempfile.TemporaryDirectory() as root:
        stage = Stage(release, build, root)
        write_answers(release / "answers.json", answers_of(stage))
        interface = {
            "options": stage.options(),
            "requests": stage.requests(),
            "soname": stage.soname,
            "c_symbols": stage.c_symbols(),
            "python_names": stage.python_names(),
        }
        write_json(release / "interface.json", interface)
    write_json(release / "digests.json", digests(release))
    # In another directory, so a path of this run that got into the record fails too.
    if not passes(build, [release]):
        sys.exit(f"The record of {version} falls short. Mend the inputs in {release}, and run this again.")
    INDEX.write_text("".join(f"{name} {rev}\n" for name, rev in {**released(), version: commit}.items()))
    print(f"Recorded {version}. Commit {release} and {INDEX}.")


if __name__ == "__main__":
    if len(sys.argv) != 7:
        sys.exit(__doc__)
    record(sys.argv[1], Build(*(Path(path).resolve() for path in sys.argv[2:5]), *sys.argv[5:]))
