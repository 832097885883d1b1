"""A model in ONNX Runtime, and how far its values are from PyTorch's."""

from __future__ import annotations

import importlib
import os
import sys
from typing import Any, Sequence

from . import onnx_file

_HUGE = 1e30  # Such a value stands for infinity in a mask, and says nothing of the others' scale.


def free_memory() -> int:
    """In bytes: what the machine has to spare, or this control group."""
    with open("/proc/meminfo") as file:
        free = next(int(line.split()[1]) << 10 for line in file if line.startswith("MemAvailable"))
    try:
        with open("/sys/fs/cgroup/memory.max") as limit, open("/sys/fs/cgroup/memory.stat") as used:
            return min(free, int(limit.read()) - int(used.readline().split()[1]))
    except (OSError, ValueError):  # There is none, or it has no limit.
        return free


def import_runtime() -> Any:
    """Without its telemetry, whose database a repeat would try to open without end."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    module = importlib.import_module("onnxruntime")
    module.disable_telemetry_events()
    return module


class Runtime:
    """`model` is a path or the model's bytes. With `exposed`, those values are outputs too.

    `weights` has arrays by name, in place of the model's external data.
    """

    def __init__(
        self, model: str | bytes, exposed: Sequence[str] | None = None, weights: Any = None
    ) -> None:
        module = import_runtime()
        options = module.SessionOptions()
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if weights:
            self._weights = [module.OrtValue.ortvalue_from_numpy(it) for it in weights.values()]
            options.add_external_initializers(list(weights), self._weights)
        before = os.getcwd()
        if exposed is not None:
            options.graph_optimization_level = module.GraphOptimizationLevel.ORT_DISABLE_ALL
            if isinstance(model, str):
                os.chdir(os.path.dirname(model))  # Where bytes look for their external weights.
            model = onnx_file.with_outputs(onnx_file.contents(model), exposed)
        try:
            self._session = module.InferenceSession(model, options, ["CPUExecutionProvider"])
        finally:
            os.chdir(before)
        self._session.disable_fallback()
        self.inputs = {each.name: each for each in self._session.get_inputs()}
        self.outputs = [each.name for each in self._session.get_outputs()]

    def interface(self) -> list[list[Any]]:
        """The inputs' names, types and fixed sizes."""
        return sorted(
            [it.name, it.type, [size if isinstance(size, int) else None for size in it.shape]]
            for it in self.inputs.values()
        )

    def run(self, feed: dict[str, Any]) -> list[tuple[str, Any]]:
        """Each output, with the items of a sequence one by one."""
        results = self._session.run(
            None, {name: feed[name] for name in feed if name in self.inputs}
        )
        return [
            (name, item)
            for name, result in zip(self.outputs, results)
            for item in (result if isinstance(result, list) else [result])
            if item is not None
        ]


def scale_of(array: Any) -> float:
    sizes = abs(array.astype("float64"))
    return float(sizes.max(initial=0, where=sizes < _HUGE))


def difference(expected: Any, got: Any) -> float:
    """The largest, between arrays of one shape."""
    numpy = importlib.import_module("numpy")
    wanted, got = (
        numpy.atleast_1d(it).astype("float64").clip(-_HUGE, _HUGE) for it in (expected, got)
    )
    gaps = abs(wanted - got)
    gaps[numpy.isnan(wanted) & numpy.isnan(got)] = 0
    largest = float(gaps.max(initial=0))
    return largest if largest < _HUGE / 2 else sys.float_info.max


def compare(expected: Any, got: Any) -> dict[str, Any]:
    described: dict[str, Any] = {
        "dtype": str(expected.dtype),
        "expected_shape": list(expected.shape),
        "shape": list(got.shape),
    }
    if expected.shape == got.shape:
        described.update(difference=difference(expected, got), scale=scale_of(expected))
    if expected.shape == got.shape and expected.dtype.kind != "f":
        described["unequal_items"] = int((expected != got).sum())
    return described


def slack(dtype: str, scale: float) -> float:
    """Values that are closer get no second look. It is below any tolerance of the command's."""
    return {"float16": 1e-2, "float32": 1e-3, "float64": 1e-3}.get(dtype, 0) * (scale + 1e-3)


def is_close(compared: dict[str, Any]) -> bool:
    if "difference" not in compared:
        return False
    return bool(compared["difference"] <= slack(compared["dtype"], compared["scale"]))
