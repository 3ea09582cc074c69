"""Takes all that a copy of the catalog says of CUDA 13 out of it. usage: without_13.py DIRECTORY"""

import re
import sys
from pathlib import Path

import yaml


def is_of_13(item):
    if isinstance(item, dict):
        own = item.get("cuda") in ("13", "13+") or item.get("since") == "13"
        return own or is_of_13(item.get("dir"))
    return isinstance(item, str) and "<13+>" in item


def without(node):
    if isinstance(node, list):
        return [without(item) for item in node if not is_of_13(item)]
    if isinstance(node, dict):
        kept = {key: item for key, item in node.items() if key != "13" and not is_of_13(item)}
        return {key: without(item) for key, item in kept.items() if (key, item) != ("cuda", "<13")}
    return re.sub(r"<?12\+>?", "12", node)


for path in Path(sys.argv[1]).glob("**/*.yaml"):
    rest = without(yaml.load(path.read_text(), yaml.BaseLoader))
    if rest.get("releases") == []:
        path.unlink()
    else:
        path.write_text(yaml.dump(rest, sort_keys=False))
