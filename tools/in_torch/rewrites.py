"""Measure the entries of rules/remedies/rewrites.yaml; tests/live/test_rewrites.py judges them."""

from __future__ import annotations

import importlib.util
import zlib
from functools import partial
from pathlib import Path
from typing import Any, Callable, Dict

import torch

from . import capture, exporting
from .snippets import Snippet, input_names

SEEDS = range(1, 9)  # Tracing uses seed 0.
TOLERANCE = 1e-5
EDGE_VALUES = (0.0, 1.0, -1.0, float("inf"), float("-inf"), float("nan"))
DRAWS = 4000
DRAW_TOLERANCE = 0.05

Runner = Callable[[Dict[str, Any]], Any]  # From named inputs to the output.


def fresh_inputs(snippet: Snippet, seed: int, edges: bool = False) -> dict[str, Any]:
    """Each input depends only on its name and the seed, so two snippets get the same values."""
    inputs = {}
    for name, value in zip(input_names(snippet.model), snippet.inputs(seed)):
        torch.manual_seed(zlib.crc32(f"{name} {seed}".encode()))
        if not value.is_floating_point():  # These are the same for every seed.
            value = torch.randint(int(value.max()) + 1, value.shape).to(value.dtype)
        elif edges:
            edge = torch.tensor(EDGE_VALUES)[torch.randint(len(EDGE_VALUES), value.shape)]
            value = torch.where(torch.rand(value.shape) < 0.05 * seed, edge, value)
        inputs[name] = value
    return inputs


def in_pytorch(snippet: Snippet, inputs: dict[str, Any]) -> Any:
    return snippet.model(*inputs.values())


def in_runtime(proto: bytes) -> Runner:
    import onnxruntime

    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(proto, options, providers=["CPUExecutionProvider"])
    declared = session.get_outputs()[0].shape

    def run(inputs: dict[str, Any]) -> Any:
        feed = {used.name: inputs[used.name].numpy() for used in session.get_inputs()}
        output = torch.from_numpy(session.run(None, feed)[0])
        if declared and len(declared) != output.dim():
            raise ValueError(f"the model declares the shape {declared} for {output.shape}")
        return output

    return run


def difference(actual: Any, expected: Any, tolerance: float) -> str | None:
    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return f"{actual.dtype} {actual.shape} instead of {expected.dtype} {expected.shape}"
    close = torch.isclose(actual.double(), expected.double(), tolerance, tolerance, equal_nan=True)
    if close.all():
        return None
    return f"{actual[~close][:4].tolist()} instead of {expected[~close][:4].tolist()}"


def is_random(snippet: Snippet) -> bool:
    inputs = fresh_inputs(snippet, SEEDS[0])
    first = in_pytorch(snippet, inputs)
    return any(difference(in_pytorch(snippet, inputs), first, 0) for _ in range(3))


def distribution(run: Runner, inputs: dict[str, Any]) -> Any:
    """The mean at each position, and at each rank."""
    draws = torch.stack([run(inputs).flatten() for _ in range(DRAWS)]).double()
    return torch.cat([draws.mean(0), draws.sort().values.mean(0)])


def runtime_difference(
    original: Snippet, rewrite: Snippet, proto: bytes, tolerance: float
) -> str | None:
    run = in_runtime(proto)
    if is_random(original):
        actual = distribution(run, fresh_inputs(rewrite, SEEDS[0]))
        expected = distribution(partial(in_pytorch, original), fresh_inputs(original, SEEDS[0]))
        return difference(actual, expected, DRAW_TOLERANCE)
    return first_difference(original, rewrite, run, tolerance, edges=False)


def first_difference(
    original: Snippet, rewrite: Snippet, run: Runner, tolerance: float, edges: bool
) -> str | None:
    for seed in SEEDS:
        try:
            expected = in_pytorch(original, fresh_inputs(original, seed, edges))
        except RuntimeError:
            if edges:  # Outside the original's domain.
                continue
            raise
        found = difference(run(fresh_inputs(rewrite, seed, edges)), expected, tolerance)
        if found:
            return f"seed {seed}: {found}"
    return None


def measure_export(original: Snippet, rewrite: Snippet, opset: int, tolerance: float) -> Any:
    names = input_names(rewrite.model)
    attempt = exporting.export(rewrite.model, rewrite.inputs(), opset, input_names=names)
    proto = attempt.proto or b""
    error = capture.failure(attempt)
    try:
        found = None if error else runtime_difference(original, rewrite, proto, tolerance)
    except Exception as failure:
        found = f"does not run: {failure}"
    return {"error": error, "graph": attempt.graph, "difference": found}


def has_schema(name: str) -> bool:
    return bool(torch._C._jit_get_schemas_for_operator(f"aten::{name}"))


def measure_entry(paths: list[str], entry: dict[str, Any]) -> dict[str, Any]:
    original, rewrite = (Snippet(Path(path)) for path in paths)
    tolerance = entry["tolerance"] or TOLERANCE
    eagerly = partial(in_pytorch, rewrite)
    return {
        "unknown_operators": [name for name in entry["operators"] if not has_schema(name)],
        "original_graph": capture.users_graph(original),
        "rewrite_graph": capture.users_graph(rewrite),
        "edge_difference": first_difference(original, rewrite, eagerly, tolerance, edges=True),
        "exports": {
            opset: measure_export(original, rewrite, opset, tolerance) for opset in entry["opsets"]
        },
    }


def measure_or_explain(paths: list[str], entry: dict[str, Any]) -> dict[str, Any]:
    try:
        return measure_entry(paths, entry)
    except Exception as error:
        return {"failure": f"{type(error).__name__}: {error}"}


def measure(paths: list[str], entries: list[dict[str, Any]]) -> list[dict[str, Any]] | None:
    """`paths` holds each entry's original, then its rewrite. None without ONNX Runtime."""
    if not importlib.util.find_spec("onnxruntime"):
        return None
    return [
        measure_or_explain(paths[2 * position : 2 * position + 2], entry)
        for position, entry in enumerate(entries)
    ]
