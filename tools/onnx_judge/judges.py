"""The verdicts of onnx.checker, ONNX Runtime and exportlint on model files."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime

from rule_files import ROOT

BINARY = Path(os.environ.get("EXPORTLINT", ROOT / "build" / "exportlint")).resolve()
RUNTIME = "onnxruntime@" + ".".join(onnxruntime.__version__.split(".")[:2])

Feeds = dict[str, Any]


def check(path: Path) -> None:
    onnx.checker.check_model(str(path), full_check=True)


def load(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])


def fitted(sample: Any, declared: onnx.TypeProto) -> Any:
    """The sample's numbers, in the type and the fixed sizes that the model now declares."""
    tensor = declared.tensor_type
    if not declared.HasField("tensor_type"):
        return sample
    sample = sample if isinstance(sample, (np.ndarray, np.generic)) else np.ones([], np.float32)
    sizes = [
        size.dim_value if size.HasField("dim_value") else (*sample.shape, *[2] * 12)[axis]
        for axis, size in enumerate(tensor.shape.dim)
    ]
    values = np.resize(sample if sample.size else np.ones([1]), sizes)
    return values.astype(onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type))


def run(case: tuple[Path, Feeds]) -> None:
    path, samples = case
    session = load(path)
    declared = {value.name: value.type for value in onnx.load(path).graph.input}
    names = [value.name for value in session.get_inputs()]
    session.run(None, {name: fitted(samples.get(name), declared[name]) for name in names})


def results_of(path: Path, *options: str) -> list[dict[str, str]]:
    command = [str(BINARY), "check", "--format", "sarif", *options, path.name]
    done = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"exportlint ended with {done.returncode} on {path}: {done.stderr!r}")
    return [
        {"level": r["level"], "rule": r["ruleId"], "text": r["message"]["text"].replace("\\", "")}
        for r in json.loads(done.stdout)["runs"][0]["results"]
    ]


def lint(paths: Sequence[Path], *options: str) -> list[list[dict[str, str]]]:
    """One run each, since the findings of several models on one Python line would be merged."""
    return [results_of(path, *options) for path in paths]


def first_error(results: list[dict[str, str]]) -> str:
    """Unsorted nodes count, since the checker refuses them, though the runtime does not."""
    errors = (r for r in results if r["level"] == "error" or r["rule"] == "undefined-value")
    return next((result["text"] for result in errors), "")
