"""Calls made by chance from others, for the combinations that no sample and no variant has."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

import torch

from .calls import Call, default_of
from .traits import AXIS_NAMES
from .variants import Arguments, changed, tensors_of, values_for

UNTOUCHED = ("pin_memory", "layout", "device", "generator", "memory_format")
DTYPES = (torch.float32, torch.int64, torch.bool)
RESHAPES: tuple[Callable[[torch.Tensor, int], torch.Tensor], ...] = (
    lambda t, axis: t[None],
    lambda t, axis: torch.stack([t, t]),
    lambda t, axis: t[0],
    lambda t, axis: t.select(axis, 0),
    lambda t, axis: t.narrow(axis, 0, 0),
    lambda t, axis: t.narrow(axis, 0, 1),
    lambda t, axis: t.narrow(axis, 1, t.shape[axis] - 1),
    lambda t, axis: torch.cat([t, t], axis),
    lambda t, axis: t.flatten()[0],
)


def rank_of(arguments: Arguments) -> int:
    return next((tensor.dim() for tensor in tensors_of(arguments)), 0)


def nearby_values(name: str, value: Any, rank: int, chance: Random) -> list[Any]:
    if type(value) is int:
        return [value + 1, -2, 3, *([value - rank] if name in AXIS_NAMES else [])]
    if type(value) is float:
        return [-value, value + 0.3]
    if not isinstance(value, (list, tuple)) or not all(type(item) is int for item in value):
        return []
    items, other = list(value), chance.choice((-1, 0, 1, 2, 3))
    position = chance.randrange(max(len(items), 1))
    lists = [[*items, other], items[1:], items[::-1], items * 2]
    lists.append([other if i == position else item for i, item in enumerate(items)])
    return lists + ([[n - rank for n in items], list(range(rank))] if name in AXIS_NAMES else [])


class Mutator:
    """Changes one or two things about a call. PyTorch need not take the outcome."""

    def __init__(self, samples: list[Call]) -> None:
        self.samples, self.chance = samples, Random(samples[0].name)
        self.options = [
            parameter
            for parameter in samples[0].overload._schema.arguments
            if parameter.name not in UNTOUCHED and str(parameter.real_type) != "Tensor"
        ]

    def mutated(self, call: Call) -> Arguments:
        steps = [self.reshaped, self.reshaped, self.recast]
        steps += [self.revalued, self.revalued, self.crossed, self.crossed] * bool(self.options)
        arguments = call.arguments
        for step in self.chance.choices(steps, k=self.chance.choice((1, 1, 2))):
            arguments = step(arguments)
        return arguments

    def crossed(self, arguments: Arguments) -> Arguments:
        """With the tensors of another sample, or with one of its options."""
        donor = self.chance.choice(self.samples).arguments
        if self.chance.random() < 0.5:
            return {**arguments, **{k: v for k, v in donor.items() if tensors_of({k: v})}}
        option = self.chance.choice(self.options)
        return {**arguments, option.name: donor.get(option.name, default_of(option))}

    def revalued(self, arguments: Arguments) -> Arguments:
        option = self.chance.choice(self.options)
        value = arguments.get(option.name, default_of(option))
        others = list(values_for(option, value))
        others += nearby_values(option.name, value, rank_of(arguments), self.chance)
        return {**arguments, option.name: self.chance.choice(others or [value])}

    def reshaped(self, arguments: Arguments) -> Arguments:
        if not (tensors := tensors_of(arguments)):
            return arguments
        one, rank = self.chance.choice(tensors), tensors[0].dim()
        wanted = self.chance.choice((lambda t: t is one, lambda t: t.dim() == rank, lambda t: True))
        reshape, axis = self.chance.choice(RESHAPES), -1 - self.chance.randrange(max(rank, 1))
        return next(changed(arguments, wanted, lambda t: reshape(t, axis)), arguments)

    def recast(self, arguments: Arguments) -> Arguments:
        if not (tensors := tensors_of(arguments)):
            return arguments
        lead = tensors[0].dtype
        dtype = self.chance.choice([each for each in DTYPES if each != lead])
        one = self.chance.choice(tensors) if self.chance.random() < 0.2 else None
        wanted = (lambda t: t.dtype == lead) if one is None else (lambda t: t is one)
        return next(changed(arguments, wanted, lambda t: t.to(dtype)), arguments)
