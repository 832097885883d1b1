"""Export OpInfo samples for real, and save what exportlint would be given beside each verdict."""

from __future__ import annotations

import gc
import json
import logging
import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from . import capture, comparing, exporting
from .dynamo import opinfo
from .dynamo.calls import copied, is_usable

CHUNK = 50  # Samples for each child. After one that crashes, the next child goes on.
FLOAT_WEIGHT = 6  # Against 1 for each other dtype.


@dataclass
class Export:
    input: str  # The file for exportlint.
    error: str | None
    proto: bytes = b""
    input_names: Sequence[str] = ()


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


def try_dynamo(model: Model, stem: Path, opset: int | None) -> Export:
    program = torch.export.export(model, model.inputs(), strict=False)
    torch.export.save(program, stem.with_suffix(".pt2"))
    try:
        options = {"dynamo": True, "verbose": False, "opset_version": opset}
        proto = torch.onnx.export(model, model.inputs(), **options).model_proto
    except Exception as error:
        while error.__cause__:
            error = error.__cause__  # type: ignore[assignment]
        return Export(f"{stem.name}.pt2", f"{type(error).__name__}: {error}"[:300])
    names = [value.name for value in proto.graph.input]
    return Export(f"{stem.name}.pt2", None, proto.SerializeToString(), names)


def try_torchscript(model: Model, stem: Path, opset: int | None) -> Export:
    names = [f"input{index}" for index in range(len(model.inputs()))]
    attempt = exporting.export(model, model.inputs(), opset, input_names=names)
    if attempt.graph is None:
        raise RuntimeError(attempt.error)
    stem.with_suffix(".ir").write_text(attempt.graph)
    return Export(f"{stem.name}.ir", capture.failure(attempt), attempt.proto or b"", names)


def write_verdict(stem: Path, label: str, export: Export, numbers: Any) -> None:
    verdict = {"sample": label, "input": export.input, "error": export.error, "numbers": numbers}
    stem.with_suffix(".json").write_text(json.dumps(verdict))


def try_sample(stem: Path, sample: opinfo.Sample, exporter: str, opset: int | None) -> None:
    """A sample that does not run, or of which no graph is made, has no verdict."""
    try:
        model = Model(sample).eval()
        results = model(*model.inputs())
        export = (try_dynamo if exporter == "dynamo" else try_torchscript)(model, stem, opset)
    except Exception:
        return
    if export.error or not (results and all(map(torch.is_tensor, results))):
        write_verdict(stem, sample.label, export, None)
        return
    write_verdict(stem, sample.label, export, {"verdict": "run", "detail": "crashes"})
    reference = comparing.Reference(sample.label, model, model.inputs())
    feed = dict(zip(export.input_names, reference.inputs))
    write_verdict(stem, sample.label, export, comparing.compare(export.proto, feed, reference))


def try_samples(samples: list[tuple[Path, opinfo.Sample]], exporter: str, opset: Any) -> None:
    for stem, sample in samples:
        stem.with_suffix(".tried").touch()
        try_sample(stem, sample, exporter, opset)


def record(folder: str, exporter: str, opset: int | None, count: int, seed: int) -> None:
    logging.disable(logging.CRITICAL)
    functions, generator = opinfo.functions(), random.Random(seed)
    drawn: dict[str, opinfo.Sample] = {}
    while len(drawn) < count:
        if sample := draw(functions, generator):
            drawn[sample.label] = sample
    samples = [(Path(folder, f"{index:05}"), s) for index, s in enumerate(drawn.values())]
    if exporter == "dynamo":
        from .dynamo.lowering import keep_registries  # Older releases lack what it imports.

        keep_registries()
    with tempfile.TemporaryDirectory() as scratch:  # So that no child has to import the exporter.
        warm_up = opinfo.Sample("", torch.relu, (torch.ones(1),), {})
        try_samples([(Path(scratch, "warm"), warm_up)], exporter, opset)
    gc.freeze()
    while left := [pair for pair in samples if not pair[0].with_suffix(".tried").exists()]:
        exporting.isolated(try_samples, left[:CHUNK], exporter, opset)
