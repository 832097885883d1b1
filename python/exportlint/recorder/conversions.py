"""Where traced code turns a tensor into a Python value, and what that tensor was made from.

PyTorch's warning is the same for a size that never changes as for data, and range() gets none.
Asking the tracer may add nodes to its graph, so that is done in a second trace, in a child.
"""

from __future__ import annotations

import collections
import linecache
import re
import sys
from types import FrameType
from typing import Any, Callable, Iterator, Mapping

import torch

from . import stacks
from .axes import Axes, Sizes
from .hooks import Hooks
from .samples import Sample
from .trials import Facts, Plan

Trace = Callable[[Any], Any]  # Is given the args.

_OF_VALUE = ("__bool__", "__int__", "__float__", "__index__", "item")
_OF_LENGTH = ("__len__", "__iter__")
_COMPARISONS = ("aten::lt", "aten::le", "aten::gt", "aten::ge", "aten::eq", "aten::ne")
_MOST_AT_ONE_PLACE = 8
_RANGE = re.compile(r"\brange\(")


def _ancestry(value: Any, through_sizes: bool) -> tuple[list[Any], list[Any]]:
    """The nodes that lead to a value, and the values at which the walk stopped."""
    nodes, ends, pending, seen = [], [], [value], set()
    while pending:
        value = pending.pop()
        if value.unique() in seen:
            continue
        seen.add(value.unique())
        node = value.node()
        if node.kind() == "prim::Param" or (node.kind() == "aten::size" and not through_sizes):
            ends.append(value)
        else:
            nodes.append(node)
            pending += node.inputs()
    return nodes, ends


def _describe_size(tensor: Any, axis: Any) -> dict[str, Any]:
    nodes, inputs = _ancestry(tensor, through_sizes=True)
    shape = tensor.type().sizes() if tensor.isCompleteTensor() else None
    return {
        "axis": axis,
        "size": shape[axis] if shape and axis is not None else None,
        "inputs": sorted(value.offset() for value in inputs),
        "through": sorted({node.kind() for node in nodes}),
    }


def _compared_constants(value: Any) -> list[int]:
    operands = value.node().inputs() if value.node().kind() in _COMPARISONS else ()
    constants = [it.toIValue() for it in operands if it.node().kind() == "prim::Constant"]
    return [it for it in constants if isinstance(it, int)]


def _origin(method: str, tensor: torch.Tensor) -> dict[str, Any]:
    """Inputs go by their place in the graph, where the weights follow the sample."""
    value = torch._C._get_value_trace(tensor)
    if method in _OF_LENGTH:
        return {"inputs": [], "sizes": [_describe_size(value, 0)]}
    ends = _ancestry(value, through_sizes=False)[1]
    sizes = [list(end.node().inputs()) for end in ends if end.node().kind() == "aten::size"]
    return {
        "inputs": sorted(end.offset() for end in ends if end.node().kind() == "prim::Param"),
        "sizes": [_describe_size(tensor, axis.toIValue()) for tensor, axis in sizes],
        "constants": _compared_constants(value),
    }


def watch(hooks: Hooks, method: str, note: Callable[[str, torch.Tensor, FrameType], None]) -> None:
    """Calls `note` when the user's code calls this method of a tensor under tracing."""
    original = getattr(torch.Tensor, method)

    def notice(tensor: torch.Tensor, caller: FrameType) -> None:
        if not stacks.is_library(caller.f_code.co_filename) and torch._C._get_tracing_state():
            note(method, tensor, caller)

    def convert(tensor: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1)
        hooks.guard(notice, tensor, caller)
        return stacks.call_as(caller, original, (tensor, *args), kwargs)

    hooks.put(torch.Tensor, method, convert)


def is_in_range(caller: FrameType) -> bool:
    """PyTorch's own functions ask for an index too, but keep the tensor."""
    return bool(_RANGE.search(linecache.getline(caller.f_code.co_filename, caller.f_lineno)))


def _trace(trace: Callable[[], Any]) -> list[dict[str, Any]]:
    counts: collections.Counter[tuple[Any, int]] = collections.Counter()
    found: list[dict[str, Any]] = []

    def note(method: str, tensor: torch.Tensor, caller: FrameType) -> None:
        place = (caller.f_code, caller.f_lasti)
        counts[place] += 1
        if counts[place] <= _MOST_AT_ONE_PLACE and (method != "__index__" or is_in_range(caller)):
            found.append({"method": method, "stack": stacks.shorten(stacks.walk(caller))})
            found[-1].update(_origin(method, tensor))

    with Hooks() as hooks:
        for method in _OF_VALUE + _OF_LENGTH:
            watch(hooks, method, note)
        trace()
    return found


def _sizes_on_line(found: list[dict[str, Any]], line: stacks.Stack) -> list[Any]:
    return [size["size"] for each in found if each["stack"] == line for size in each["sizes"]]


def _dynamic_axes(model: Any, args: Any, given: Mapping[str, Any]) -> tuple[Sample, Axes] | None:
    """None if `dynamic_axes` uses names that the exporter has yet to make up."""
    names, asked = given.get("input_names") or [], given.get("dynamic_axes") or {}
    if not asked or not {*asked} <= {*names, *(given.get("output_names") or [])}:
        return None
    sample = Sample(model, args if isinstance(args, tuple) else (args,), {}, names)
    axes = Axes(sample, {})
    axes.read_dynamic_axes(asked)
    axes.tie_masks()
    return sample, axes


def _follow_axes(
    found: list[dict[str, Any]], trace: Trace, sample: Sample, axes: Axes
) -> Iterator[Any]:
    """Traces again with each dynamic axis at another size, to see which sizes change with it."""
    traces = []

    def attempt(sizes: Sizes) -> Facts:
        args = sample.changed(lambda input: axes.resized(input, sizes))[0]
        yield found  # As a sign of life.
        try:
            traces.append(_trace(lambda: trace(args)))
        except Exception:
            return False
        return True

    plan = Plan(axes, attempt)
    for index in axes.free():
        if not (yield from plan.stretch(index)):
            return
    for each in found:
        sizes = _sizes_on_line(found, each["stack"])
        moved = [
            i for i, it in zip(axes.free(), traces) if _sizes_on_line(it, each["stack"]) != sizes
        ]
        each["follows"] = [axes.describe(axes.variables[index].places[0]) for index in moved]
    yield found


def find(trace: Trace, model: Any, args: Any, given: Mapping[str, Any]) -> Iterator[Any]:
    """Yields the conversions, each time with more known of them."""
    found = _trace(lambda: trace(args))
    yield found
    dynamic = _dynamic_axes(model, args, given) if any(it["sizes"] for it in found) else None
    if dynamic:
        yield from _follow_axes(found, trace, *dynamic)
