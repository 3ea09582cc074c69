"""What a JSON Schema allows, and how much of that some documents use."""

BRANCHES = ("anyOf", "oneOf", "allOf")


def walk(root, node, where, by_definition):
    """This node and its alternatives, each with a name for its place."""
    yield where, node
    if "$ref" in node:
        name = node["$ref"].rsplit("/", 1)[1]
        yield from walk(root, root["definitions"][name], name if by_definition else where, by_definition)
    for branch in (branch for key in BRANCHES for branch in node.get(key, [])):
        yield from walk(root, branch, where, by_definition)


def choices(node):
    return [value for value in node.get("enum", []) if isinstance(value, str) and not value.isdigit()]


def allowed(root, by_definition=True, start=None, at=""):
    """Each key as "place.key", and each enumerated word as "place=word".

    A place starts at the definition that it is in, or else at the top, so that definitions may be renamed.
    """
    found = set()
    for where, node in walk(root, root if start is None else start, at, by_definition):
        found |= {f"{where}={word}" for word in choices(node)}
        for key, child in node.get("properties", {}).items():
            if where.endswith(f".{key}") or where == key:  # A definition may hold itself.
                continue
            found |= {f"{where}.{key}", *allowed(root, by_definition, child, f"{where}.{key}")}
        if "items" in node:
            found |= allowed(root, by_definition, node["items"], where)
        if isinstance(node.get("additionalProperties"), dict):
            found |= allowed(root, by_definition, node["additionalProperties"], f"{where}.*")
    return found


def used(root, value, start=None, at=""):
    """Those of `allowed(root)` that the value has. A key without a value does not count."""
    found = set()
    for where, node in walk(root, root if start is None else start, at, True):
        if value in choices(node):
            found.add(f"{where}={value}")
        for item in value if isinstance(value, list) and "items" in node else []:
            found |= used(root, item, node["items"], where)
        for key, item in value.items() if isinstance(value, dict) else []:
            if item is not None and key in node.get("properties", {}):
                found |= {f"{where}.{key}", *used(root, item, node["properties"][key], f"{where}.{key}")}
            elif isinstance(node.get("additionalProperties"), dict):
                found |= used(root, item, node["additionalProperties"], f"{where}.*")
    return found
