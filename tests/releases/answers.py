"""Which part of an answer is promised, and whether a later answer still has it."""

import re

ANY_TEXT = "@TEXT@"
ANY_NUMBER = "@NUMBER@"
UNDEFINED = "-Wl,--allow-shlib-undefined"
PROSE = {"message", "fix", "reason", "yaml", "script"}
# A later release may add items to these lists, and to a report that is itself a list.
GROWING = {"", "warnings", "problems", "looks", "searches", "entries", "catalog", "file_names", "grounds"}
# Facts that are wording even if they are one word.
WORDED_FACTS = {"fix", "problem", "error", "meant", "how", "rule"}
# Grounds that are advice, or that tell the search's course.
HINTS = re.compile(r"looked-.*|see-explain.*|not-set|note|no-places|quoted-line|lines-to-add|.*-after-fix")
# How nvfind talks to its audit module.
PRIVATE_VARIABLES = {"LD_AUDIT", "GLIBC_TUNABLES", "_NVFIND_AUDIT"}


def is_data(cause, name, text):
    """Whether a fact is neither wording nor nvfind's own version. A `reason` is the catalog's text."""
    if name in WORDED_FACTS or (cause, name) == ("release-too-new", "version"):
        return False
    return name == "reason" or " " not in text


def is_false_alarm(problem):
    """Up to 0.2.0, doctor takes several CUDAs on one machine for a problem, which is a fault."""
    return problem.get("code") == "mixed-majors" and problem.get("cause", "mixed-answers") == "mixed-answers"


def promised(value, from_plan=False):
    """An answer without its wording, and without what the run, the machine or the bundled catalog decides."""
    if isinstance(value, list):
        return [promised(item, from_plan) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, item in value.items():
        if key in PROSE:
            kept.update({} if item is None else {key: ANY_TEXT})
        elif key == "content":
            kept[key] = item
        elif key == "variables" and not from_plan:
            public = {name: text for name, text in item.items() if name not in PRIVATE_VARIABLES}
            kept[key] = {name: text for name, text in public.items() if text is not None}
        elif key == "facts":
            kept[key] = {name: text for name, text in item.items() if is_data(value.get("cause"), name, text)}
        elif key == "grounds":
            names = [ground.get("cause") or ground["code"] for ground in item]
            kept[key] = promised([ground for ground, name in zip(item, names) if not HINTS.fullmatch(name)])
        elif key == "cause" and item is None:
            continue
        elif key == "pid" and item is not None:
            kept[key] = ANY_NUMBER
        elif key in ("libs", "link_items") and from_plan:
            # 0.1.0 adds this for any saved plan, which is a fault.
            kept[key] = [word for word in item if word != UNDEFINED]
        elif key == "entries":
            kept[key] = promised([entry for entry in item if entry["name"].startswith("acme")])
        elif key == "looks":
            kept[key] = promised([look for look in item if look["outcome"] in ("taken", "refused", "unused")])
        elif key == "problems":
            kept[key] = promised([problem for problem in item if not is_false_alarm(problem)])
        elif key == "file_names":
            kept[key] = [name for name in item if "_x64" not in name and "_arm" not in name]
        elif key != "files_checked" and not (key == "version" and value.get("role") == "bundled"):
            kept[key] = promised(item, from_plan)
    return kept


# Where PyInstaller is told to put files. In the old folders a frozen program had its libraries twice.
MOVED = [("nvfind/bundle/lib", "."), ("nvfind/bundle/include", "include")]


def losses(old, new, where="", key=""):
    """What the old answer has and the new one has not, in words."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, item in old.items():
            if name in new:
                yield from losses(item, new[name], f"{where}.{name}", name)
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if key in ("libs", "link_items"):
            new = [word for word in new if word != UNDEFINED or UNDEFINED in old]
        if key in GROWING:
            rest = iter(new)
            for item in old:
                if not any(not any(losses(item, other, key="item")) for other in rest):
                    yield f"{where} no longer has {item!r}"
                    break
        elif len(old) != len(new):
            yield f"{where} was {old!r}, and is {new!r}"
        else:
            for index, pair in enumerate(zip(old, new)):
                yield from losses(*pair, f"{where}[{index}]", "item")
    elif (
        (old == ANY_NUMBER and type(new) is int) or (key == "version" and old is None) or (old, new) in MOVED
    ):
        pass
    elif type(old) is not type(new) or old not in (new, ANY_TEXT):
        yield f"{where} was {old!r}, and is {new!r}"
