"""Prints docs/components.md from the bundled catalog.

usage: components.py NVFIND
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CATALOG = Path(__file__).resolve().parents[2] / "catalog"
PROVED = {
    name: majors
    for name, *majors in map(str.split, Path(__file__).with_name("proved.txt").read_text().splitlines())
}
KINDS = ["library", "program", "static", "bitcode", "headers"]

HEAD = """\
# Components

The bundled entries, written by `make docs`. A bare name asks for the first of an entry's kinds.
The names after an entry's first are its aliases.
`nvfind catalog show NAME` has the rest: Windows names, directories, companions and packages.

*Proved* lists the CUDA majors for which
[`catalog verify`](releases.md#prove-entries-against-real-files) has held at least one of the entry's kinds
against NVIDIA's real files: conda-forge's packages for CUDA 11.8, 12 and 13 on Linux x86-64.
The other entries, and all names for Windows and aarch64, come from public documents and sources.
"""


def show(nvfind: str, name: str) -> dict[str, Any]:
    words = [nvfind, "catalog", "show", name, "--json", "--isolated", "--catalog", str(CATALOG)]
    content: dict[str, Any] = json.loads(subprocess.check_output(words))["content"]
    return content


def linux_files(section: dict[str, Any]) -> list[str]:
    files = [item["file"] for scope in ("all", "linux") for item in section.get(scope, [])]
    markers: list[str] = section.get("marker", [])
    return files or markers


def row(name: str, entry: dict[str, Any]) -> str:
    kinds = [kind for kind in KINDS if kind in entry]
    files = [f"`{file}`" for file in linux_files(entry[kinds[0]])]
    if len(files) > 3:
        files = [files[0], "...", files[-1]]
    requires = [item["name"] for item in entry.get("library", {}).get("requires", [])]
    description = entry["description"]
    if "platforms" in entry:
        description += f" ({', '.join(entry['platforms'])})"
    names = ", ".join(f"`{each}`" for each in [name, *entry.get("aliases", [])])
    cells = [names, description, ", ".join(kinds), ", ".join(files), ", ".join(requires)]
    cells.append(", ".join(PROVED.get(name, [])))
    return "| " + " | ".join(cells) + " |"


def main() -> None:
    print(HEAD, end="")
    for folder in sorted(path for path in CATALOG.iterdir() if path.is_dir() and path.name != "search"):
        print(f"\n## {folder.name}\n")
        print(
            "| Names | What it is | Kinds | Files on Linux | Requires | Proved |\n|---|---|---|---|---|---|"
        )
        for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem.lower()):
            print(row(path.stem, show(sys.argv[1], path.stem)))


if __name__ == "__main__":
    main()
