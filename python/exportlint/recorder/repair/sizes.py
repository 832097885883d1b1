"""Gives the sample other sizes, where its own would mislead the exporter."""

from __future__ import annotations

import itertools
import re
from typing import Any, Callable, Dict, Iterator, Mapping, Tuple

import torch

from ...flat import named_tensors
from .call import dim_name
from .draft import Draft, Passed
from .source import operand

Key = Tuple[Any, int]  # A dynamic size: its name or else its axis, and its value in the sample.
Grown = Dict[Key, int]


def is_mask(name: str) -> bool:
    return "mask" in name.lower()


def _ones(keys: list[Key], sizes: Grown, batches: set[Key]) -> None:
    for key in keys:
        if sizes[key] == 1:
            sizes[key] = 2 if key in batches else 3


def _equal(keys: list[Key], sizes: Grown, batches: set[Key]) -> None:
    """By half, which keeps the multiples that a model may need."""
    for index, key in enumerate(keys):
        while sizes[key] > 1 and sizes[key] in [sizes[it] for it in keys[:index]]:
            sizes[key] += sizes[key] // 2


def _round(keys: list[Key], sizes: Grown, batches: set[Key]) -> None:
    """One more than a multiple of a power of two stays odd when it is halved and rounded up."""
    _equal(keys, sizes, batches)
    for key in keys:
        sizes[key] += key not in batches and sizes[key] % 2 == 0


GROWTHS: Mapping[str, Callable[[list[Key], Grown, set[Key]], None]] = {
    "ones": _ones,
    "equal": _equal,
    "round": _round,
}


def _places(passed: Passed) -> Iterator[tuple[int, int, Key]]:
    is_own = passed.value is passed.argument.value
    tensors = passed.argument.tensors if is_own else [it for _, it in named_tensors(passed.value)]
    for index, (tensor, dims) in enumerate(zip(tensors, passed.dims)):
        for axis, dim in dims.items():
            yield index, axis, (dim_name(dim) or axis, int(tensor.shape[axis]))


def grown(draft: Draft, growths: list[str]) -> Grown:
    """The sizes that change. A mask stays as long as the input, or as past plus input."""
    places = [(it, axis, key) for it in draft.passed for _, axis, key in _places(it)]
    keys = list(dict.fromkeys(key for it, _, key in places if not is_mask(it.argument.name)))
    batches = {key for _, axis, key in places if axis == 0}
    sizes = {key: key[1] for *_, key in places}
    for growth in growths:
        GROWTHS[growth](keys, sizes, batches)
    for key in sizes.keys() - set(keys):
        terms = [(it[1], sizes[it]) for it in keys if (it in batches) == (key in batches)]
        pairs = [(a + b, c + d) for (a, c), (b, d) in itertools.combinations([*terms, (1, 1)], 2)]
        sizes[key] = next((new for old, new in [*terms, *pairs] if old == key[1]), key[1])
    return {key: size for key, size in sizes.items() if size != key[1]}


def _resized(code: str, shape: Any, sizes: Mapping[int, int], fill: str) -> str:
    made = re.fullmatch(
        r"(torch\.(?:randn?|ones|zeros)\(|torch\.randint\(.*\()([\d, ]*\d)(.*)", code
    )
    if made and made[2] == ", ".join(map(str, shape)):
        return made[1] + ", ".join(str(sizes.get(i, n)) for i, n in enumerate(shape)) + made[3]
    if not sizes:
        return code
    counts = [sizes[axis] if axis in sizes and size == 1 else 1 for axis, size in enumerate(shape)]
    if max(counts) > 1:
        code = f"{operand(code)}.repeat({', '.join(map(str, counts))})"
    pads = [sizes.get(axis, size) - size * counts[axis] for axis, size in enumerate(shape)]
    widths = [it for pad in itertools.dropwhile(lambda it: not it, pads) for it in (pad, 0)][::-1]
    return f"torch.nn.functional.pad({code}, {tuple(widths)}{fill})" if widths else code


def _nest(code: str, value: Any, change: Callable[[str, Any], str]) -> str:
    if isinstance(value, dict):
        items = (f"{key!r}: {_nest(f'{code}[{key!r}]', it, change)}" for key, it in value.items())
        return f"{{{', '.join(items)}}}"
    if isinstance(value, (tuple, list)):
        listed = ", ".join(_nest(f"{code}[{i}]", it, change) for i, it in enumerate(value))
        return f"[{listed}]" if isinstance(value, list) else f"({listed},)"
    return change(code, value) if torch.is_tensor(value) else code


def _resize(draft: Draft, passed: Passed, new: Grown) -> None:
    argument, value = passed.argument, passed.value
    sizes: list[dict[int, int]] = [{} for _ in passed.dims]
    for index, axis, key in _places(passed):
        if key in new:
            sizes[index][axis] = new[key]
    if not any(sizes):
        return
    fill = ", value=1" * is_mask(argument.name)
    is_own = torch.is_tensor(value) and not passed.code
    if is_own and draft.spelling.resize(argument.path, value.shape, sizes[0]):
        return
    code = draft.code_of(passed)
    if isinstance(value, list) and all(map(torch.is_tensor, value)):
        codes = {_resized("tensor", it.shape, each, fill) for it, each in zip(value, sizes)}
        if len(codes) == 1:
            passed.code = f"[{codes.pop()} for tensor in {code}]"
            return
    if not torch.is_tensor(value):
        code = draft.spelling.variable(f"sample_{argument.name}", code)
    rest = iter(sizes)
    passed.code = _nest(code, value, lambda it, old: _resized(it, old.shape, next(rest), fill))


def resize(draft: Draft, growths: list[str]) -> None:
    new = grown(draft, growths)
    for passed in draft.passed:
        _resize(draft, passed, new)
