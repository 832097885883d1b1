"""What became of a model in a runtime, beside ONNX Runtime's newest release and onnx's own code."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from target_tables.probe import is_plain
from target_tables.runners import Runner
from target_tables.worker import Feeds, Job

RUNS, REFUSED, DIFFERS, ON_CPU = "runs", "refused", "differs", "on-cpu"


def is_close(expected: Any, got: Any, is_random: bool) -> bool:
    if not isinstance(expected, (np.ndarray, np.generic)) or expected.shape != np.shape(got):
        return False
    if is_random or expected.dtype.kind != "f":
        return is_random or bool(np.array_equal(expected, got))
    scale = abs(expected.astype("float64")).max(initial=0, where=np.isfinite(expected))
    slack = (2e-2 if expected.dtype == np.float16 else 2e-3) * scale + 1e-4
    return bool(np.allclose(expected, got, rtol=0, atol=slack, equal_nan=True))


def evaluate(model: onnx.ModelProto, feeds: Feeds) -> list[Any] | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return list(ReferenceEvaluator(model).run(None, feeds))
        except Exception:
            return None


def can_be_fed(model: onnx.ModelProto, runtime: str) -> bool:
    """The browser's software adapter has no float16."""
    values = [*model.graph.input, *model.graph.output, *model.graph.value_info]
    has_half = any(it.type.tensor_type.elem_type == onnx.TensorProto.FLOAT16 for it in values)
    has_half |= any(it.data_type == onnx.TensorProto.FLOAT16 for it in model.graph.initializer)
    is_simple = all(map(is_plain, [*model.graph.input, *model.graph.output]))
    return is_simple and not (has_half and runtime == "onnxruntime-web")


def job_for(runner: Runner, model: onnx.ModelProto, feeds: Feeds) -> Job:
    return model.SerializeToString(), feeds if can_be_fed(model, runner.name) else None


def outcome_of(
    runner: Runner,
    model: onnx.ModelProto,
    feeds: Feeds,
    references: Sequence[Callable[[], list[Any] | None]],
    is_random: bool = False,
) -> tuple[str, str]:
    """With the error's text. Numbers differ only if they are those of no reference."""
    answer = runner.ask(*job_for(runner, model, feeds))
    if "error" in answer:
        return REFUSED, " ".join([answer["error"], *answer.get("log", [])])
    if any("(helper_" not in node for node in answer.get("on_cpu", [])):
        return ON_CPU, ""
    outcome = RUNS
    for reference in references if "outputs" in answer else ():
        expected = reference()
        if expected is None:
            continue
        pairs = zip(expected, answer["outputs"])
        if all(is_close(*pair, is_random) for pair in pairs):
            return RUNS, ""
        outcome = DIFFERS
    return outcome, ""
