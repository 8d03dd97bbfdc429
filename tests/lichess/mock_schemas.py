"""Checks the mock's messages against the published schemas, where those are at hand."""

import functools
import os
from pathlib import Path

DATA = os.environ.get("FICHEALL_TEST_DATA")
SPEC = Path(DATA, "online/spec").resolve() if DATA else None


def inline(node, folder):
    if isinstance(node, list):
        return [inline(item, folder) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return load(folder / node["$ref"])
    return {key: inline(value, folder) for key, value in node.items() if key != "examples"}


@functools.cache
def load(path):
    import yaml

    return inline(yaml.safe_load(path.read_text()), path.parent)


@functools.cache
def validator(name):
    """The name is a schema's, or an endpoint's file and method: 'oauth/api-token post'."""
    import jsonschema

    if " " not in name:
        return jsonschema.Draft202012Validator(load(SPEC / f"schemas/{name}.yaml"))
    file, method = name.split()
    content = load(SPEC / f"tags/{file}.yaml")[method]["responses"]["200"]["content"]
    return jsonschema.Draft202012Validator(content["application/json"]["schema"])


def faults(name, message):
    if SPEC is None:
        return []
    return [f"{name}: {error.message}" for error in validator(name).iter_errors(message)]


def warm_up():
    """Loads the schemas now, so that no answer is late for it."""
    if SPEC is not None:
        for path in (SPEC / "schemas").glob("*.yaml"):
            validator(path.stem)
