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
from typing import Any, Callable, Iterator

import torch

from . import stacks
from .hooks import Hooks

_OF_VALUE = ("__bool__", "__int__", "__float__", "__index__", "item")
_OF_LENGTH = ("__len__", "__iter__")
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
    return {
        "axis": axis,
        "inputs": sorted(value.offset() for value in inputs),
        "through": sorted({node.kind() for node in nodes}),
    }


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


def find(trace: Callable[[], Any]) -> Iterator[list[dict[str, Any]]]:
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
    yield found
