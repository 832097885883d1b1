"""Where a model goes wrong: the node that raises, or the first value that is not PyTorch's.

Values are matched by their contents, since each exporter renames, fuses and folds them. The search
walks back from a wrong output, through the PyTorch calls whose results the model nowhere holds.
"""

from __future__ import annotations

import collections
import re
from dataclasses import dataclass
from typing import Any, Callable, Iterator

import torch

from ..flat import named_tensors
from . import onnx_file, runtime, stacks
from .reference import Reference, name_of
from .samples import as_array

_FAILING_NODE = re.compile(r"running \w+ node\. Name:'([^']*)'")
_GLANCE = 64  # So many elements tell most values apart.
Locate = Callable[[onnx_file.Node], stacks.Places]


class TooLarge(Exception):
    pass


@dataclass(eq=False)
class Step:
    """One result of one call of a PyTorch function."""

    index: int
    name: str
    places: stacks.Places
    value: Any
    inputs: list[Step]
    is_update: bool
    is_identity: bool


def _storage(tensor: torch.Tensor) -> int:
    return int(tensor.untyped_storage().data_ptr())


def _version(tensor: torch.Tensor) -> int:
    return 0 if tensor.is_inference() else int(tensor._version)


def _is_same_view(left: torch.Tensor, right: torch.Tensor) -> bool:
    return left.data_ptr() == right.data_ptr() and left.shape == right.shape


class Tape:
    """An observer that keeps every result, and what it was computed from."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._makers: dict[int, tuple[torch.Tensor, Step]] = {}  # Holding a tensor keeps its id.
        self._updates: dict[int, Step] = {}  # The last, for each storage.
        self._room = runtime.free_memory() // 8

    def sources(self, tensor: torch.Tensor) -> list[Step]:
        """What made it, and any later update through another view of its memory."""
        maker = self._makers.get(id(tensor), (None, None))[1]
        update = self._updates.get(_storage(tensor))
        if update and (not maker or update.index > maker.index):
            return [update]
        return [maker] if maker else []

    def __call__(self, function: Any, args: Any, kwargs: Any) -> Any:
        tensors = [it for _, it in named_tensors((args, kwargs)) if it.layout == torch.strided]
        inputs = [step for tensor in tensors for step in self.sources(tensor)]
        versions = list(map(_version, tensors))
        result = function(*args, **kwargs)
        updated = [it for it, version in zip(tensors, versions) if _version(it) != version][:1]
        made = [it for _, it in named_tensors(result) if not any(it is old for old in tensors)]
        for tensor in updated or made:
            is_identity = not updated and any(_is_same_view(tensor, it) for it in tensors)
            self._keep(name_of(function), tensor, inputs, bool(updated), is_identity)
        return result

    def _keep(
        self,
        name: str,
        tensor: torch.Tensor,
        inputs: list[Step],
        is_update: bool,
        is_identity: bool,
    ) -> None:
        self._room -= tensor.numel() * tensor.element_size()
        if self._room < 0:
            raise TooLarge
        value = as_array(tensor.float() if tensor.dtype == torch.bfloat16 else tensor).copy()
        step = Step(len(self.steps), name, stacks.walk(), value, inputs, is_update, is_identity)
        self.steps.append(step)
        self._makers[id(tensor)] = (tensor, step)
        if is_update:
            self._updates[_storage(tensor)] = step


def _line_of(places: stacks.Places) -> tuple[str, int] | None:
    """The innermost line that both exporters keep: the model's, or that of a layer of torch.nn."""
    lines = (p[:2] for p in places if stacks.is_model_code(p[0]) or p[2] == "forward")
    return next(lines, None)


def _relative(compared: dict[str, Any]) -> float:
    return float(compared["difference"] / (compared["scale"] or 1))


def _distance(compared: dict[str, Any]) -> tuple[int, float]:
    sizes = zip(compared["shape"], compared["expected_shape"])
    return sum(a != b for a, b in sizes), _relative(compared) if "difference" in compared else 0


class Search:
    """`values` are the model's, each with the Python stack of its node."""

    def __init__(self, tape: Tape, values: list[tuple[Any, stacks.Places]]) -> None:
        self._tape = tape
        self._by_shape = collections.defaultdict(list)
        self._by_line = collections.defaultdict(list)
        for value, places in values:
            self._by_shape[value.shape].append(value)
            for line in {place[:2] for place in places}:
                self._by_line[line].append(value)
        self._errors: dict[Step, float | None] = {}

    def _error(self, step: Step) -> float | None:
        """Of the model's value that matches the step's. None if there is no such value."""
        if step not in self._errors:
            wanted = step.value
            slack = runtime.slack(str(wanted.dtype), runtime.scale_of(wanted))
            glance = slice(None, None, wanted.size // _GLANCE + 1)
            near = [
                runtime.compare(wanted, value)
                for value in self._by_shape[wanted.shape]
                if runtime.difference(wanted.flat[glance], value.flat[glance]) <= slack
            ]
            self._errors[step] = min(map(_relative, filter(runtime.is_close, near)), default=None)
        return self._errors[step]

    def _is_matched(self, step: Step) -> bool:
        """A call that changes nothing, as a reshape may, would be matched by its own input."""
        if self._error(step) is None:
            return False
        beside = self._values_beside(step)
        is_there = any(runtime.is_close(runtime.compare(step.value, it)) for it in beside)
        return is_there or not step.is_identity

    def _values_beside(self, step: Step) -> list[Any]:
        """Those that the model computes on the step's line."""
        line = _line_of(step.places)
        return self._by_line.get(line, []) if line else []

    def _unmatched(self, outputs: list[Step]) -> list[Step]:
        """Those that lead to the outputs, with no matched value in between."""
        found: set[Step] = set()
        pending = list(outputs)
        while pending:
            step = pending.pop()
            if step not in found and not self._is_matched(step):
                found.add(step)
                pending += step.inputs
        return sorted(found, key=lambda step: step.index)

    def _strays(self, step: Step) -> Iterator[dict[str, Any]]:
        """The model's values from the step's line that resemble its result, but match none."""
        line = _line_of(step.places)
        wanted = step.value
        beside = [it.value for it in self._tape.steps if _line_of(it.places) == line]
        for value in self._values_beside(step):
            is_alike = value.ndim == wanted.ndim and value.dtype == wanted.dtype
            same_shape = (it for it in beside if it.shape == value.shape)
            if is_alike and not any(
                runtime.is_close(runtime.compare(it, value)) for it in same_shape
            ):
                yield runtime.compare(wanted, value)

    def _describe(self, step: Step) -> dict[str, Any] | None:
        before = max((self._error(each) or 0 for each in step.inputs), default=0)
        described = {"op": step.name, "stack": stacks.in_model(step.places), "before": before}
        strays = list(self._strays(step))
        if strays:
            return {**described, "value": min(strays, key=_distance)}
        is_absent = step.is_update and not self._values_beside(step)
        return {**described, "absent": True} if is_absent else None

    def first_difference(self, outputs: list[Step]) -> dict[str, Any] | None:
        """A step that has no value in the model was fused into the next, so it is passed over."""
        return next(filter(None, map(self._describe, self._unmatched(outputs))), None)


class Causes:
    def __init__(self, model: str | bytes, reference: Reference, places: Locate) -> None:
        self._model = model
        self._reference = reference
        self._places = places
        self._nodes = onnx_file.nodes(onnx_file.contents(model))
        self._plain = runtime.Runtime(model, exposed=[])

    def without_optimizations(self, feed: dict[str, Any]) -> list[tuple[str, Any]]:
        """Which also keeps the names of the nodes."""
        return self._plain.run(feed)

    def failing_node(self, error: str) -> dict[str, Any] | None:
        by_name = {node.name: node for node in self._nodes}
        for name in reversed(_FAILING_NODE.findall(error)):
            if name in by_name:
                return {
                    "op": by_name[name].op,
                    "stack": stacks.in_model(self._places(by_name[name])),
                }
        return None

    def first_difference(self, value: Any, feed: dict[str, Any], wrong: list[int]) -> Any:
        """`wrong` are the indexes of the outputs that differ."""
        tape = Tape()
        try:
            with torch.inference_mode(False):  # In that mode, no tensor counts its updates.
                outputs = self._reference.call(value, tape)
        except TooLarge:
            return None
        places = {name: self._places(node) for node in self._nodes for name in node.outputs if name}
        exposed = [name for name in places if name not in self._plain.outputs]
        results = runtime.Runtime(self._model, exposed).run(feed)
        values = [(array, places.get(name, [])) for name, array in [*results, *feed.items()]]
        tensors = [outputs[index] for index in wrong if torch.is_tensor(outputs[index])]
        return Search(tape, values).first_difference(
            [s for it in tensors for s in tape.sources(it)]
        )
