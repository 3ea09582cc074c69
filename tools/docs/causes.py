"""Writes the page that lists the causes, from the engine's own table.

usage: causes.py CAUSES_DEF
"""

import re
import sys
from pathlib import Path

INTRODUCTION = """# Causes

Every refusal, warning, error and problem has a cause: a code, the facts that it is about, and the causes
behind it, which are its grounds. nvfind words its messages from these. Wording may change between releases,
so a program should read the cause.

```json
{"code": "not-found", "message": "nccl not found ...", "fix": "pip install nvidia-nccl-cu12",
 "cause": "not-found", "facts": {"requests": "nccl"},
 "grounds": [{"cause": "about-path", "facts": {"path": "/usr/lib64/libnccl.so.2"},
              "grounds": [{"cause": "empty-file", "facts": {}, "grounds": []}]}]}
```

C++ has `nvfind::Cause`, C has `nvfind_cause`, and Python has `nvfind.Cause`. Later releases add codes and
facts.

In the tables, "Counts as" is the cause's `flaw` or `code`. `{name}` is a fact, and `{because}` is the first
ground. A fact that is unknown is left out."""

ROW = re.compile(r'NVFIND_CAUSE\((\w+), (\w+)::(\w+), "(.*)"\)')


def row(match: re.Match[str]) -> str:
    name, group, code, wording = match.groups()
    counts_as = "" if group == "Aside" else f"`{code.replace('_', '-')}`"
    text = re.sub("[<>|]", "", wording.replace("\\n", "; "))
    return f"| `{name.replace('_', '-')}` | {counts_as} | {text} |"


def main() -> None:
    print(INTRODUCTION)
    for block in Path(sys.argv[1]).read_text().split("\n\n")[1:]:
        title, *rows = block.splitlines()
        print(f"\n## {title.removeprefix('// ').split('.')[0]}\n")
        print("| Cause | Counts as | Wording |\n|---|---|---|")
        print(*(row(match) for match in map(ROW.fullmatch, rows) if match), sep="\n")


if __name__ == "__main__":
    main()
