"""How this release's exporters read a call. One row for tools/measure_interface.py."""

from __future__ import annotations

import dataclasses
import inspect
import os
import tempfile
from typing import Any, Callable

import torch

from . import exporting

PARAMETERS = inspect.signature(torch.onnx.export).parameters
X = torch.ones(2, 3)


class Probe(torch.nn.Module):
    def forward(self, a: Any, b: Any) -> Any:
        return a + b if isinstance(b, torch.Tensor) else a * 2


class Defaulted(torch.nn.Module):
    def forward(self, a: Any, b: Any = 7) -> Any:
        return a * b


class Skipping(torch.nn.Module):
    def forward(self, a: Any, b: Any = None, c: Any = None) -> Any:
        return a + c


class Double(torch.nn.Module):
    def forward(self, a: torch.Tensor) -> torch.Tensor:
        return a * 2


class Pooling(torch.nn.Module):
    def forward(self, a: Any) -> Any:
        return torch.nn.functional.avg_pool1d(a, a.shape[-1])


class Slicing(torch.nn.Module):
    def forward(self, a: Any) -> Any:
        return a[:, : a.argmax()]


@dataclasses.dataclass
class Box:
    item: torch.Tensor


class Boxing(torch.nn.Module):
    def forward(self, a: Any) -> Any:
        return Box(a * 2)


def export(model: Any, args: Any, dynamo: bool = False, **options: Any) -> bytes | None:
    """The model that it writes, or None if it raises."""
    if dynamo or "dynamo" in PARAMETERS:
        options["dynamo"] = dynamo
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # Some releases leave a report behind.
        try:
            torch.onnx.export(model, args, "model.onnx", **options)
        except Exception:
            return None
        finally:
            os.chdir("/")
        with open(os.path.join(folder, "model.onnx"), "rb") as file:
            return file.read()


def raises(model: Any, args: Any, **options: Any) -> bool:
    return export(model, args, **options) is None


def first_input_rank(model: bytes | None) -> int:
    import onnx

    return len(onnx.load_from_string(model).graph.input[0].type.tensor_type.shape.dim)


def keeps_training_mode() -> bool:
    class ByMode(torch.nn.Module):
        def forward(self, a: torch.Tensor) -> torch.Tensor:
            return a.sinh() if self.training else a.cosh()

    return b"Sinh" in (export(ByMode(), (X,), dynamo=True) or b"")


def keeps_axis_names() -> bool:
    axes = {"input_names": ["a"], "dynamic_axes": {"a": {0: "my_axis"}}}
    return b"my_axis" in (export(Double(), (X,), dynamo=True, **axes) or b"")


def shapes(*entries: Any) -> dict[str, Any]:
    return {"dynamic_shapes": entries}


TORCHSCRIPT_TRAITS: dict[str, Callable[[], bool]] = {
    "has-dynamo-export": lambda: hasattr(torch.onnx, "dynamo_export"),
    "has-torch-export": lambda: hasattr(getattr(torch, "export", None), "export"),
    "has-private-export": lambda: hasattr(torch.onnx, "_export"),
    "dynamo-by-default": lambda: "dynamo" in PARAMETERS and PARAMETERS["dynamo"].default,
    "trailing-dict-is-keywords": lambda: not raises(Double(), ({"a": X},)),
    "missing-becomes-none": lambda: not raises(Probe(), (X, {})),
    "defaults-become-inputs": lambda: not raises(Defaulted(), (X,), input_names=["a", "b"]),
    "numbers-are-inputs": lambda: not raises(Defaulted(), (X, 2), input_names=["a", "b"]),
    "refuses-data-parallel": lambda: raises(torch.nn.DataParallel(Double()), (X,)),
    "refuses-missing-axis": lambda: raises(Double(), X, input_names=["a"], dynamic_axes={"a": [5]}),
    "refuses-dynamic-shapes": lambda: raises(Double(), (X,), **shapes({0: None})),
    "refuses-names-as-string": lambda: raises(Double(), (X,), input_names="image"),
    "takes-traced-kernel": lambda: not raises(Pooling(), (X[None],)),
}

DYNAMO_TRAITS: dict[str, Callable[[], bool]] = {
    "dynamo-refuses-scripted": lambda: raises(
        torch.jit._script.script(Double()), (X,), dynamo=True
    ),
    "dynamo-refuses-data-parallel": lambda: raises(
        torch.nn.DataParallel(Double()), (X,), dynamo=True
    ),
    "dynamo-refuses-objects": lambda: raises(Boxing(), (X,), dynamo=True),
    "dynamo-refuses-list": lambda: raises(Double(), [X], dynamo=True),
    "dynamo-refuses-wrong-shapes": lambda: raises(
        Double(), (X,), dynamo=True, **shapes(None, None)
    ),
    "dynamo-axes-go-by-order": lambda: raises(
        Probe(), (X, X), dynamo=True, input_names=["a"], dynamic_axes={"a": [0]}
    ),
    "dynamo-axes-shift-keywords": lambda: raises(
        Skipping(), (X, {"c": X + 1}), dynamo=True, dynamic_axes={"a": [0], "c": [0]}
    ),
    "dynamo-axes-keep-names": keeps_axis_names,
    "dynamo-slices-by-data": lambda: not raises(Slicing(), (X.cumsum(1),), dynamo=True),
    "dynamo-keeps-training-mode": keeps_training_mode,
    "dynamo-refuses-missing-axis": lambda: raises(Double(), (X,), dynamo=True, **shapes({5: "n"})),
    "dynamo-refuses-arrays": lambda: raises(Probe(), (X, X.numpy()), dynamo=True),
    "dynamo-keeps-keyword-order": lambda: (
        first_input_rank(export(Probe(), ({"b": torch.ones(3), "a": X},), dynamo=True)) == 1
    ),
}


def accepted_opsets() -> str:
    works = [n for n in range(1, 40) if not raises(torch.nn.Sigmoid(), (X,), opset_version=n)]
    return f"{works[0]}-{works[-1]}"


def measure() -> dict[str, Any]:
    def names(kind: Any) -> str:
        return " ".join(name for name, each in PARAMETERS.items() if each.kind == kind)

    traits = [name for name, holds in TORCHSCRIPT_TRAITS.items() if holds()]
    if names(inspect.Parameter.VAR_KEYWORD):
        traits.append("ignores-unknown-keywords")
    if "dynamic_shapes" in PARAMETERS:  # Before that, dynamo=True only called dynamo_export.
        if raises(Double(), (X,), dynamo=True):
            raise RuntimeError("the dynamo exporter does not work here; is onnxscript installed?")
        traits += ["dynamo-takes-options"] + [n for n, holds in DYNAMO_TRAITS.items() if holds()]
    return {
        "positional": names(inspect.Parameter.POSITIONAL_OR_KEYWORD),
        "required": sum(
            each.default is each.empty and each.kind == each.POSITIONAL_OR_KEYWORD
            for each in PARAMETERS.values()
        ),
        "keyword-only": names(inspect.Parameter.KEYWORD_ONLY),
        "opsets": accepted_opsets(),
        "traits": " ".join(traits),
    }


if __name__ == "__main__":
    exporting.serve(measure=lambda: {exporting.RELEASE: measure()})
