"""Call records for tests, from Python values that stand for a call."""

import ast
import json
from dataclasses import dataclass, field

from harness import lint
from rule_files import ROOT

SCHEMA = json.loads((ROOT / "schemas/record.schema.json").read_text())
SOURCE = "".join(f"line_{number}()\n" for number in range(1, 21))
FORWARD_LINE, RETURN_LINE, CALL_LINE = 3, 9, 20


class Tensor:
    def __init__(self, *shape):
        self.shape = shape


@dataclass
class Instance:
    name: str
    facts: dict = field(default_factory=dict)


@dataclass
class Dim:
    name: str


def describe(value):
    if value is None:
        return {"kind": "none"}
    if isinstance(value, Tensor):
        return {"kind": "tensor", "dtype": "float32", "shape": list(value.shape)}
    if isinstance(value, Dim):
        return {"kind": "dim", "name": value.name}
    if isinstance(value, Instance):
        return {"kind": "instance", "class": value.name, "registered": False, **value.facts}
    if value is ...:
        return {"kind": "unknown"}
    kind = type(value).__name__
    if isinstance(value, dict):
        keys, items = ([describe(each) for each in side] for side in (value, value.values()))
        return {"kind": kind, "keys": keys, "items": items}
    if isinstance(value, (tuple, list)):
        return {"kind": kind, "items": list(map(describe, value))}
    return {"kind": kind, "value": value}


def signature(parameters):
    args = ast.parse(f"def f({parameters}): pass").body[0].args

    def formals(kind, names, defaults):
        defaults = [None] * (len(names) - len(defaults)) + defaults
        return [
            {"name": name.arg, "kind": kind}
            | ({"default": describe(ast.literal_eval(default))} if default else {})
            for name, default in zip(names, defaults)
            if name
        ]

    return [
        *formals("positional", args.args, args.defaults),
        *formals("*", [args.vararg], []),
        *formals("keyword", args.kwonlyargs, args.kw_defaults),
        *formals("**", [args.kwarg], []),
    ]


def frame(line):
    return {"file": "/project/export.py", "line": line, "code": f"line_{line}()"}


def export(
    forward, *arguments, torch="2.9", model=(), attempt=(), retries=(), facts=(), **keywords
):
    """A failed torch.onnx.export(model, *arguments, **keywords), of which nothing else is known."""
    given = [(None, ...), *((None, value) for value in arguments), *keywords.items()]
    return {
        "callee": "torch.onnx.export",
        "outcome": "raised",
        "versions": {"torch": torch},
        "stack": [frame(CALL_LINE)],
        "arguments": [{"keyword": name, "value": describe(value)} for name, value in given],
        "model": {
            "kind": "module",
            "class": "__main__.Model",
            "forward": signature(forward),
            "defined_at": frame(FORWARD_LINE),
            "returns_at": frame(RETURN_LINE),
            "weights": [],
            **dict(model),
        },
        "attempts": [dict(attempt), *retries],
        **dict(facts),
    }


def record_of(*exports, **facts):
    return {"exportlint_record": 1, "exports": list(exports), **facts}


def lint_record(folder, record, *options):
    (folder / "export.py").write_text(SOURCE)
    (folder / "record.json").write_text(json.dumps(record))
    return lint(folder, "record.json", *options)
