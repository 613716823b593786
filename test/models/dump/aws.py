"""Prints the commands of the AWS CLI as JSON, from its completion index and botocore's service models."""
import json
import re
import sqlite3
import sys
from collections import defaultdict
from pathlib import Path

package = Path(sys.argv[1])
MODEL_NAMES = {"s3api": "s3", "deploy": "codedeploy", "configservice": "config"}


def squeezed(name):
    return re.sub(r"[^a-z0-9]", "", name.lower())


def model_of(service):
    files = sorted(package.glob(f"botocore/data/{MODEL_NAMES.get(service, service)}/*/service-2.json"))
    return json.loads(files[-1].read_bytes()) if files and service != "s3" else {"operations": {}, "shapes": {}}


def plain(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def leaves(shapes, reference, name, about, is_sensitive, seen):
    """The texts, blobs and documents that a response can hold. A sensitive list or map passes that mark on to its items."""
    shape = shapes[reference["shape"]]
    is_sensitive = is_sensitive or bool(shape.get("sensitive"))
    inner = shape.get("member") or shape.get("value")
    if (shape["type"] in ("string", "blob") and "enum" not in shape) or shape.get("document"):
        yield name, about, is_sensitive
    elif inner:
        yield from leaves(shapes, inner, name, about, is_sensitive, seen)
    elif reference["shape"] not in seen:
        seen.add(reference["shape"])
        for member, it in shape.get("members", {}).items():
            yield from leaves(shapes, it, member, it.get("documentation", ""), False, seen)


def members_of(output, shapes):
    found = set(leaves(shapes, output, "", "", False, set()))
    return [{"name": name, "about": plain(about), "isSensitive": mark} for name, about, mark in sorted(found)]


def signals(operation, shapes):
    text = re.sub(r"<(note|important)>.*?</\1>|<[^>]+>", " ", operation.get("documentation", "")[:3000], flags=re.S)
    inputs = shapes[operation["input"]["shape"]]["members"] if "input" in operation else {}
    return {
        "about": " ".join(text.split()).split(". ")[0][:200],
        "method": operation["http"]["method"],
        "isMarkedReadOnly": bool(operation.get("readonly")),
        "isIdempotentChange": any(member.get("idempotencyToken") for member in inputs.values()),
        "parameters": [squeezed(name) for name in inputs],
        "members": members_of(operation["output"], shapes) if "output" in operation else [],
    }


index = sqlite3.connect(f"file:{package}/data/ac.index?immutable=1", uri=True)
flags, operands = defaultdict(list), defaultdict(list)
for parent, command, name, is_operand in index.execute("select parent, command, argname, positional_arg = 1 from param_table"):
    (operands if is_operand else flags)[f"{parent}.{command}"].append(name if is_operand else f"--{name}")
rows = list(index.execute("select parent, command from command_table where parent != ''"))
groups = {parent for parent, _ in rows}
by_service = defaultdict(list)
for key in (f"{parent}.{command}" for parent, command in rows):
    if key not in groups:
        by_service[key.split(".")[1]].append(key)

commands = []
for service, keys in by_service.items():
    model = model_of(service)
    operations = {squeezed(name): operation for name, operation in model["operations"].items()}
    for key in keys:
        path = key.split(".")[1:]
        operation = operations.get(squeezed(path[1])) if len(path) == 2 else None
        known = signals(operation, model["shapes"]) if operation else {"isCustom": True}
        commands.append({"path": path, "flags": flags[key], "operands": operands[key], **known})
print(json.dumps(commands))
