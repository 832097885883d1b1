"""Export the examples of rules/remedies/faults.yaml; tests/live/test_remedies.py judges them."""

from __future__ import annotations

import contextlib
import io
import os
import re
from typing import Any

import exportlint
import torch
from exportlint.recorder import remedies

from .exporting import isolated, serve

PRELUDE = """\
import torch
import torch.nn.functional as F
from torch import nn
class Around(nn.Module):
    def __init__(self, function, *layers):
        super().__init__()
        self.function, self.layers = function, nn.ModuleList(layers)
    def forward(self, a, b=None):
        return self.function(a) if b is None else self.function(a, b)
torch.manual_seed(0)
"""
EXPORT = 'torch.onnx.export(model.eval(), args, "model.onnx", **options)\n'


def _run(name: str, code: str, names: dict[str, Any]) -> None:
    with open(name, "w") as file:
        file.write(code)
    exec(compile(code, os.path.abspath(name), "exec"), names)


def _make(change: remedies.Change, names: dict[str, Any]) -> None:
    remedies.change_model(change, names["model"])
    names["args"] = remedies.change_sample(change, names["args"])
    names["options"].update(change.call or {})


def _export(case: dict[str, Any]) -> dict[str, Any]:
    names: dict[str, Any] = {"options": dict(case["options"])}
    _run("example.py", PRELUDE + case["code"], names)
    if case.get("change"):
        _make(remedies.changes()[case["change"]], names)
    with exportlint.watch(repeat=case["repeat"]) as findings, contextlib.suppress(Exception):
        _run("export.py", case.get("export", EXPORT), names)
    return {"errors": len(findings.errors), "report": findings.text}


def export(cases: list[dict[str, Any]], folder: str) -> list[Any]:
    """What the children need is imported once, for all of them."""
    os.chdir(folder)
    imports = {it for case in cases for it in re.findall(r"(?m)^from \w.* import .*", case["code"])}
    with contextlib.redirect_stdout(io.StringIO()):
        exec("\n".join(["import onnxruntime", *sorted(imports)]))
        torch.onnx.export(torch.nn.ReLU().eval(), (torch.ones(2),), dynamo=True)
    return [isolated(_export, case) for case in cases]


if __name__ == "__main__":
    serve(export=export)
