"""Export OpInfo samples for real, and save what exportlint would be given beside each verdict."""

from __future__ import annotations

import gc
import json
import logging
import random
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from . import capture, exporting
from .dynamo import opinfo
from .dynamo.calls import copied, is_usable

CHUNK = 25  # Samples for each child. One that crashes takes the rest of its chunk along.
FLOAT_WEIGHT = 6  # Against 1 for each other dtype.


class Model(torch.nn.Module):
    """Takes the sample's tensors as its inputs; the other arguments are constants."""

    def __init__(self, sample: opinfo.Sample) -> None:
        super().__init__()
        self.call = lambda args, kwargs: sample.function(*args, **kwargs)
        self.arguments = lambda: (sample.args, sample.kwargs)

    def forward(self, *tensors: torch.Tensor) -> Any:
        supply = iter(tensors)
        args, kwargs = tree_map_only(torch.Tensor, lambda _: next(supply), self.arguments())
        return tuple(tree_leaves(self.call(args, kwargs)))

    def inputs(self) -> tuple[torch.Tensor, ...]:
        return tuple(copied([t for t in tree_leaves(self.arguments()) if torch.is_tensor(t)]))


def draw(functions: list[Any], generator: random.Random) -> opinfo.Sample | None:
    """Every function is as likely as any other. None if this one has nothing to offer."""
    info = generator.choice(functions)
    dtypes = opinfo.dtypes_of(info)
    weights = [FLOAT_WEIGHT if dtype.is_floating_point else 1 for dtype in dtypes]
    samples = list(opinfo.samples_of(info, generator.choices(dtypes, weights)[0], reserved=True))
    if not samples:
        return None
    sample = generator.choice(samples)
    tensors = [t for t in tree_leaves((sample.args, sample.kwargs)) if torch.is_tensor(t)]
    return sample if all(map(is_usable, tensors)) else None


def try_dynamo(model: Model, stem: Path, opset: int | None) -> dict[str, Any]:
    program = torch.export.export(model, model.inputs(), strict=False)
    torch.export.save(program, stem.with_suffix(".pt2"))
    try:
        with tempfile.TemporaryDirectory() as folder:
            options = {"dynamo": True, "verbose": False, "opset_version": opset}
            torch.onnx.export(model, model.inputs(), f"{folder}/model.onnx", **options)
    except Exception as error:
        while error.__cause__:
            error = error.__cause__  # type: ignore[assignment]
        return {"input": f"{stem.name}.pt2", "error": f"{type(error).__name__}: {error}"[:300]}
    return {"input": f"{stem.name}.pt2", "error": None}


def try_torchscript(model: Model, stem: Path, opset: int | None) -> dict[str, Any]:
    attempt = exporting.export(model, model.inputs(), opset)
    if attempt.graph is None:
        raise RuntimeError(attempt.error)
    stem.with_suffix(".ir").write_text(attempt.graph)
    return {"input": f"{stem.name}.ir", "error": capture.failure(attempt)}


def try_samples(samples: list[tuple[Path, opinfo.Sample]], exporter: str, opset: Any) -> None:
    """A sample that does not run, or of which no graph is made, has no verdict."""
    for stem, sample in samples:
        try:
            model = Model(sample).eval()
            model(*model.inputs())
            verdict = (try_dynamo if exporter == "dynamo" else try_torchscript)(model, stem, opset)
        except Exception:
            continue
        stem.with_suffix(".json").write_text(json.dumps({"sample": sample.label, **verdict}))


def record(folder: str, exporter: str, opset: int | None, count: int, seed: int) -> None:
    logging.disable(logging.CRITICAL)
    functions, generator = opinfo.functions(), random.Random(seed)
    drawn: dict[str, opinfo.Sample] = {}
    while len(drawn) < count:
        if sample := draw(functions, generator):
            drawn[sample.label] = sample
    samples = [(Path(folder, f"{index:05}"), s) for index, s in enumerate(drawn.values())]
    left = [pair for pair in samples if not pair[0].with_suffix(".json").exists()]
    if exporter == "dynamo":
        from .dynamo.lowering import keep_registries  # Older releases lack what it imports.

        keep_registries()
    with tempfile.TemporaryDirectory() as scratch:  # So that no child has to import the exporter.
        warm_up = opinfo.Sample("", torch.relu, (torch.ones(1),), {})
        try_samples([(Path(scratch, "warm"), warm_up)], exporter, opset)
    gc.freeze()
    for start in range(0, len(left), CHUNK):
        exporting.isolated(try_samples, left[start : start + CHUNK], exporter, opset)
