"""What a lock keeps of the values that one variable had: kinds, dtypes, ranks and dynamic axes.

src/check/source/locked/values.c has the notation.
"""

from __future__ import annotations

import contextlib
from typing import Any, Container, Iterator, NamedTuple, Sequence

import torch

_MOST_DEPTH = 4
_MOST_ITEMS = 32
_LONGEST_KEY = 40
_LARGEST_INDEX = 32


class Shape(NamedTuple):
    """A size is an int, the node of a symbolic size, or the name of the axis that it follows."""

    dtype: str
    sizes: list[Any]
    is_weight: bool


class Constant(NamedTuple):
    value: int | str


class Items(NamedTuple):
    kind: type
    keys: tuple[str, ...]  # Of a dict.
    items: list[Any]


@contextlib.contextmanager
def unseen_by_exporter() -> Iterator[None]:
    """Otherwise, to ask a tensor for its shape would add to the graph."""
    internals: Any = torch._C
    state = internals._get_tracing_state()
    internals._set_tracing_state(None)
    try:
        with getattr(internals, "DisableTorchFunction", contextlib.nullcontext)():
            yield
    finally:
        internals._set_tracing_state(state)


def _is_plain_key(key: Any) -> bool:
    return isinstance(key, str) and key.isidentifier() and len(key) <= _LONGEST_KEY


def snapshot(value: Any, is_weight: bool = False, depth: int = 0) -> Any:
    """A Shape, a Constant, Items, or any other value's notation. None of the user's code runs."""
    kind = type(value)
    if value is None or kind is bool:
        return str(value)
    if issubclass(kind, torch.Tensor) and not getattr(value, "is_nested", False):
        sizes = [size if type(size) is int else size.node for size in value.shape]
        is_weight |= isinstance(value, torch.nn.Parameter)
        return Shape(str(value.dtype).replace("torch.", ""), sizes, is_weight)
    if (kind is int and abs(value) <= _LARGEST_INDEX) or (kind is str and _is_plain_key(value)):
        return Constant(value)
    if depth >= _MOST_DEPTH:
        return "_"
    if kind in (tuple, list):
        items = [snapshot(item, is_weight, depth + 1) for item in value[: _MOST_ITEMS + 1]]
        return Items(kind, (), items)
    is_dict = kind.__name__ in ("dict", "OrderedDict") and issubclass(kind, dict)
    if is_dict and len(value) <= _MOST_ITEMS and all(map(_is_plain_key, value)):
        items = [snapshot(item, is_weight, depth + 1) for item in value.values()]
        return Items(dict, tuple(value), items)
    return "_"


def shapes_in(snapshots: Sequence[Any]) -> Iterator[Shape]:
    for each in snapshots:
        if isinstance(each, Shape):
            yield each
        elif isinstance(each, Items):
            yield from shapes_in(each.items)


def _tensors(shapes: list[Shape]) -> str:
    dtypes = {shape.dtype for shape in shapes}
    text = dtypes.pop() if len(dtypes) == 1 else "tensor"
    if len({len(shape.sizes) for shape in shapes}) == 1:
        axes = zip(*(shape.sizes for shape in shapes))
        names = [
            min((repr(it) for it in axis if isinstance(it, str)), default="_") for axis in axes
        ]
        text += f"[{', '.join(names) or '()'}]"
    return f"weight({text})" if all(shape.is_weight for shape in shapes) else text


def _containers(alike: list[Items], words: Container[str] | None) -> str:
    first = alike[0]
    is_regular = len({(each.keys, len(each.items)) for each in alike}) == 1
    if is_regular and len(first.items) <= _MOST_ITEMS:
        parts = [summarize(column, words) for column in zip(*(each.items for each in alike))]
    elif first.kind is dict:
        return "_"
    else:
        parts = [summarize([item for each in alike for item in each.items], words), "..."]
    if first.kind is dict:
        return "{" + ", ".join(f"{key!r}: {part}" for key, part in zip(first.keys, parts)) + "}"
    if first.kind is list:
        return f"[{', '.join(parts)}]"
    return f"({', '.join(parts)}{',' * (len(parts) == 1)})"


def summarize(snapshots: Sequence[Any], words: Container[str] | None = None) -> str:
    """One notation that holds for them all. With `words`, it has small ints and those strings."""
    found = {each for each in snapshots if isinstance(each, str)}
    constants = {each.value for each in snapshots if isinstance(each, Constant)}
    for value in constants:
        is_kept = words is not None and (isinstance(value, int) or value in words)
        found.add(repr(value) if is_kept and len(constants) == 1 else "_")
    shapes = [each for each in snapshots if isinstance(each, Shape)]
    if shapes:
        found.add(_tensors(shapes))
    for kind in (tuple, list, dict):
        alike = [each for each in snapshots if isinstance(each, Items) and each.kind is kind]
        if alike:
            found.add(_containers(alike, words))
    return " | ".join(sorted(found))
