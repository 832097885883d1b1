"""For the live tests of source analysis: write export scripts, and run them after one import."""

from __future__ import annotations

import os
import runpy
import sys
from collections.abc import Iterator
from typing import Any

import torch

from .exporting import isolated, serve
from .python_calls import resolve
from .python_samples import is_layer, samples_of

SCRIPT = """\
import torch{imports}
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = {layer}
    def forward(self, {parameters}):
        return {callee}({arguments})
torch.onnx.export(Model().eval(), ({inputs}), "model.onnx")
"""


def spell(value: Any, inputs: list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(spell(item, inputs) for item in value)}]"
    if not isinstance(value, torch.Tensor):
        return repr(value)
    maker = "rand" if value.is_floating_point() else "ones" if value.any() else "zeros"
    inputs.append(f"torch.{maker}({tuple(value.shape)}, dtype={value.dtype})")
    return f"t{len(inputs)}"


def scripts_calling(name: str) -> Iterator[str]:
    found = resolve(name)
    for sample in samples_of(name, found):
        inputs: list[str] = []
        arguments = [spell(value, inputs) for value in sample.args]
        arguments += [f"{key}={spell(value, inputs)}" for key, value in sample.kwargs.items()]
        callee = "self.layer" if is_layer(found) else name
        if name.startswith("torch.Tensor."):
            callee = f"{arguments.pop(0)}.{name.rpartition('.')[2]}"
        yield SCRIPT.format(
            imports=", torchvision" * name.startswith("torchvision"),
            layer=f"{name}(**{sample.settings})" if is_layer(found) else None,
            parameters=", ".join(f"t{index + 1}" for index in range(len(inputs))),
            callee=callee,
            arguments=", ".join(arguments),
            inputs="".join(f"{made}, " for made in inputs),
        )


def write(names: list[str]) -> dict[str, list[str]]:
    """Export scripts that call one function, method or layer each."""
    return {name: list(scripts_calling(name)) for name in names}


def outcome(folder: str) -> str:
    """Empty if the folder's export.py runs to its end."""
    os.chdir(folder)
    sys.path.insert(0, folder)
    try:
        runpy.run_path("export.py", run_name="__main__")
    except Exception as error:
        return f"{type(error).__name__}: {error}"[:500]
    return ""


def run(folders: list[str], warm_up: str) -> list[str | None]:
    """The warm-up loads the exporter once, for all the children."""
    outcome(warm_up)
    sys.path.remove(warm_up)
    return [isolated(outcome, folder) for folder in folders]


if __name__ == "__main__":
    serve(write=write, run=run)
