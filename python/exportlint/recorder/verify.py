"""The written model in ONNX Runtime, beside the module in PyTorch. Only differences are kept."""

from __future__ import annotations

import importlib
import sys
from typing import Any, Callable, Iterator

import torch

from ..flat import map_tensors, named_tensors
from . import models, stacks
from .attempt import Attempt

MOST_TRACED_LINES = 200_000


def _is_mask(tensor: torch.Tensor) -> bool:
    return tensor.is_complex() or bool(((tensor == 0) | (tensor == 1)).all())


def _redrawn(tensor: torch.Tensor) -> torch.Tensor:
    """Other values of the same range. Integers are shuffled, since they may be indexes."""
    if tensor.is_floating_point() and tensor.numel() and bool(tensor.isfinite().all()):
        low, high = tensor.min(), tensor.max()
        if low < high and not _is_mask(tensor):
            return low + (high - low) * torch.rand_like(tensor)
        return tensor
    if _is_mask(tensor):
        return tensor
    return tensor.flatten()[torch.randperm(tensor.numel())].reshape(tensor.shape)


def _mirrored(tensor: torch.Tensor) -> torch.Tensor:
    """Values of the other sign and a smaller scale, which take most other branches."""
    is_data = tensor.is_floating_point() and bool(tensor.isfinite().all())
    return -0.25 * (tensor + torch.rand_like(tensor)) if is_data else tensor


def _doubled(tensor: torch.Tensor, axes: list[int]) -> torch.Tensor:
    """Doubling keeps sums of sizes, and what divides them."""
    for axis in axes:
        tensor = torch.cat([tensor, _redrawn(tensor)], axis)
    return tensor


def _leaves(value: Any, with_numbers: bool) -> list[torch.Tensor]:
    if isinstance(value, (tuple, list, dict)):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in _leaves(item, with_numbers)]
    if isinstance(value, (bool, int, float)):
        dtype = torch.float64 if isinstance(value, float) else None
        return [torch.tensor(value, dtype=dtype)] if with_numbers else []
    pytree = sys.modules.get("torch.utils._pytree")
    if type(value) in getattr(pytree, "SUPPORTED_NODES", {}):
        return _leaves(pytree.tree_flatten(value)[0], with_numbers)  # type: ignore[union-attr]
    return [tensor for _, tensor in named_tensors(value)]


def _as_array(tensor: torch.Tensor) -> Any:
    return (torch.view_as_real(tensor) if tensor.is_complex() else tensor).detach().cpu().numpy()


def _compare(expected: torch.Tensor, array: Any) -> dict[str, Any]:
    wanted, got = torch.as_tensor(_as_array(expected)).double(), torch.as_tensor(array).double()
    described: dict[str, Any] = {
        "dtype": str(expected.dtype).replace("torch.", ""),
        "expected_shape": list(wanted.shape),
        "shape": list(got.shape),
    }
    if wanted.shape == got.shape and wanted.numel():
        is_same = (wanted == got) | (wanted.isnan() & got.isnan())
        gaps = (wanted - got).abs().masked_fill(is_same, 0)
        described["difference"] = float(gaps.nan_to_num(nan=sys.float_info.max).max())
        described["scale"] = float(wanted.nan_to_num(0, 0, 0).abs().max())
    return described


class Comparison:
    def __init__(self, model: Any, attempt: Attempt, session: Any) -> None:
        self._model = model
        self._session = session
        self._sample = attempt.sample or model.example_inputs
        self._is_traced = attempt.facts["exporter"] == "torchscript"
        self._inputs = {each.name: each for each in session.get_inputs()}
        self._names = attempt.input_names or list(self._inputs)
        if models.is_program(model):
            self._model = model.module()
        self._buffers = [(each, each.clone()) for each in getattr(self._model, "buffers", list)()]
        self._first_lines: list[tuple[str, int, str]] = []

    def _dynamic_axes(self) -> dict[int, list[int]]:
        """By the identity of each tensor of the sample."""
        return {
            id(tensor): [i for i, size in enumerate(shape) if not isinstance(size, int)]
            for name, tensor in zip(self._names, _leaves(self._sample, self._is_traced))
            for shape in [self._inputs[name].shape if name in self._inputs else []]
        }

    def _run_eagerly(self, sample: Any, lines: list[tuple[str, int, str]]) -> list[torch.Tensor]:
        def trace(frame: Any, event: str, argument: Any) -> Any:
            if stacks.is_library(frame.f_code.co_filename) or len(lines) > MOST_TRACED_LINES:
                return None
            lines.append((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
            return trace

        args, kwargs = map_tensors(sample, lambda name, tensor: tensor.clone())
        for buffer, saved in self._buffers:
            buffer.copy_(saved)
        previous = sys.gettrace()
        sys.settrace(trace)
        try:
            output = self._model(*args, **kwargs)
        finally:
            sys.settrace(previous)
        return [leaf.clone() for leaf in _leaves(output, with_numbers=True)]

    def _parting(self, lines: list[tuple[str, int, str]]) -> stacks.Frame | None:
        """The last line that ran for both this input and the sample."""
        for index, (line, first) in enumerate(zip(lines, self._first_lines)):
            if line != first:
                return stacks.frame(*lines[index - 1])
        return None

    def _trial(self, kind: str, change: Callable[[torch.Tensor], torch.Tensor]) -> dict[str, Any]:
        sample = map_tensors(self._sample, lambda name, tensor: change(tensor))
        leaves = _leaves(sample, self._is_traced)
        feed = {n: _as_array(leaf) for n, leaf in zip(self._names, leaves) if n in self._inputs}
        inputs = [{"name": name, "shape": list(array.shape)} for name, array in feed.items()]
        trial: dict[str, Any] = {"kind": kind, "inputs": inputs}
        lines = self._first_lines if kind == "sample" else []
        try:
            expected = self._run_eagerly(sample, lines)
        except Exception as error:
            return {**trial, "pytorch_error": f"{type(error).__name__}: {error}"}
        trial["parts_at"] = self._parting(lines)
        try:
            arrays = self._session.run(None, feed)
        except Exception as error:
            return {**trial, "runtime_error": str(error)}
        arrays = [item for each in arrays for item in (each if isinstance(each, list) else [each])]
        names = [output.name for output in self._session.get_outputs()]
        if len(arrays) != len(expected):
            return {**trial, "pytorch_error": f"{len(expected)} outputs for {len(arrays)} in ONNX"}
        names += names[-1:] * len(arrays)
        trial["outputs"] = [
            {"name": n, **_compare(e, a)} for n, e, a in zip(names, expected, arrays)
        ]
        return trial

    def _is_random(self) -> bool:
        runs = [self._run_eagerly(self._sample, []) for _ in range(2)]
        return any(
            _compare(a, _as_array(b)).get("difference", 1) > 0 for a, b in zip(*runs) if a.numel()
        )

    def trials(self) -> Iterator[dict[str, Any]]:
        if self._is_random():
            yield {"skipped": "its outputs are random, or follow from Python state"}
            return
        axes = self._dynamic_axes()
        yield {"trial": self._trial("sample", lambda tensor: tensor)}
        yield {"trial": self._trial("values", _redrawn)}
        yield {"trial": self._trial("values", _mirrored)}
        if any(axes.values()):
            trial = self._trial("sizes", lambda tensor: _doubled(tensor, axes.get(id(tensor), [])))
            if "pytorch_error" in trial:  # A length may have a limit; a batch rarely has.
                trial = self._trial("sizes", lambda t: _doubled(t, axes.get(id(t), [])[:1]))
            yield {"trial": trial}


def verify(
    model: Any, attempt: Attempt, onnx_model: str | bytes, training: bool | None
) -> Iterator[dict[str, Any]]:
    try:
        runtime = importlib.import_module("onnxruntime")
    except ImportError:
        yield {"skipped": f"onnxruntime is not installed for {sys.executable}"}
        return
    yield {"runtime": runtime.__version__}
    try:
        session = runtime.InferenceSession(onnx_model, providers=["CPUExecutionProvider"])
    except Exception as error:
        yield {"load_error": str(error)}
        return
    torch.manual_seed(0)
    try:
        if training is not None and hasattr(model, "training"):
            model.train(training)
        with torch.no_grad():
            yield from Comparison(model, attempt, session).trials()
    except Exception as error:
        yield {"skipped": f"{type(error).__name__}: {error}"}
    yield {"finished": True}
