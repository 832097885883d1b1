"""The sizes that an export call allows: its dynamic axes, and how they hang together."""

from __future__ import annotations

import itertools
import math
import sys
from dataclasses import dataclass, field
from typing import Any, Callable, Dict, Iterator, Mapping, Sequence, Tuple

import torch

from .samples import Input, Sample, by_parameter, children_of

Sizes = Dict[int, int]  # By the index of a variable. One that is absent has the sample's size.
Place = Tuple[Input, int]
Shapes = Mapping[str, Sequence[Any]]  # Of the model's inputs. A dynamic size is its name.


@dataclass
class Variable:
    """A size that the user of the model may choose. Several axes may share it."""

    name: str | None  # The user's.
    size: int
    places: list[Place] = field(default_factory=list)
    least: int = 1
    most: int = sys.maxsize
    is_tied: bool = False  # To others, whose sizes decide its own.

    def is_of_masks(self) -> bool:
        return all(input.is_mask for input, _ in self.places)


def _specs(value: Any, spec: Any) -> Iterator[tuple[torch.Tensor, int, Any]]:
    """Each axis that `dynamic_shapes` mentions, with its Dim."""
    if not isinstance(spec, (dict, tuple, list)):
        return
    if isinstance(value, torch.Tensor):
        dims = spec.items() if isinstance(spec, dict) else enumerate(spec)
        yield from ((value, axis, dim) for axis, dim in dims)
    elif isinstance(value, dict) and isinstance(spec, dict):
        for key in value:
            yield from _specs(value[key], spec.get(key))
    else:
        for child, part in zip(children_of(value) or [], children_of(spec) or []):
            yield from _specs(child, part)


def _hint(dim: Any) -> str | None:
    """ "AUTO", "DYNAMIC" or "STATIC", if the Dim is one of those."""
    return getattr(getattr(dim, "type", dim), "name", None)


def dynamic_dims(value: Any, spec: Any) -> Iterator[tuple[torch.Tensor, int, Any]]:
    """Each axis that `dynamic_shapes` makes dynamic, with its Dim."""
    for tensor, axis, dim in _specs(value, spec):
        if not (dim is None or isinstance(dim, int) or _hint(dim) == "STATIC"):
            yield tensor, axis, dim


def _root_size(dim: Any, size: int) -> int:
    """A derived Dim, such as `2 * half + 1`, is a linear function of its root."""
    return int((size - dim.fn(0)) // (dim.fn(1) - dim.fn(0)))


class Axes:
    def __init__(self, sample: Sample, shapes: Shapes) -> None:
        self.variables: list[Variable] = []
        self._sample = sample
        self._shapes = shapes
        self._keys: dict[Any, int] = {}
        self._formulas: dict[Place, Callable[[Sizes], int]] = {}

    def size(self, index: int, sizes: Sizes) -> int:
        return sizes.get(index, self.variables[index].size)

    def size_at(self, place: Place, sizes: Sizes) -> int:
        formula = self._formulas.get(place)
        return formula(sizes) if formula else int(place[0].tensor.shape[place[1]])

    def allows(self, sizes: Sizes) -> bool:
        bounds = [(self.variables[i].least, self.variables[i].most, n) for i, n in sizes.items()]
        is_in_range = all(least <= size <= most for least, most, size in bounds)
        return is_in_range and all(formula(sizes) > 0 for formula in self._changed(sizes))

    def _changed(self, sizes: Sizes) -> list[Callable[[Sizes], int]]:
        return [each for each in self._formulas.values() if each(sizes) != each({})]

    def resized(self, input: Input, sizes: Sizes) -> torch.Tensor:
        axes = range(input.tensor.dim())
        return input.resized({axis: self.size_at((input, axis), sizes) for axis in axes})

    def _in_model(self, place: Place) -> Any:
        shape = self._shapes.get(place[0].name or "", ())
        return shape[place[1]] if place[1] < len(shape) else 0

    def _add(self, place: Place, dim: Any) -> None:
        """`dim` is a name, a Dim, or None for an axis that is dynamic without either."""
        root = getattr(dim, "root", dim)
        name = root if isinstance(root, str) else getattr(root, "__name__", None)
        size = int(place[0].tensor.shape[place[1]])
        scale: Callable[[int], int] = lambda size: size  # noqa: E731
        if root is not dim:
            scale, size = dim.fn, _root_size(dim, size)
        # Nameless axes at one position and of one size, such as each input's batch, go together.
        key = name or (self._in_model(place) if _hint(dim) == "AUTO" else place[1])
        index = self._keys.setdefault((key, size), len(self.variables))
        if index == len(self.variables):
            self.variables.append(Variable(name, size))
        variable = self.variables[index]
        variable.places.append(place)
        bounds = [getattr(root, side, None) for side in ("min", "max")]
        if isinstance(bounds[0], int):
            variable.least = max(variable.least, bounds[0])
        if isinstance(bounds[1], int):
            variable.most = min(variable.most, bounds[1])
        self._formulas[place] = lambda sizes: int(scale(self.size(index, sizes)))

    def _ask(self, input: Input | None, axis: Any, dim: Any) -> None:
        rank = input.tensor.dim() if input else 0
        if not input or not isinstance(axis, int) or not -rank <= axis < rank:
            return
        place = (input, axis % rank)
        # With Dim.AUTO, the call lets the capture fix the size or derive it from another.
        if _hint(dim) != "AUTO" or str(self._in_model(place)).isidentifier():
            self._add(place, dim)

    def read_dynamic_axes(self, dynamic_axes: Mapping[str, Any]) -> None:
        for input in self._sample.inputs:
            axes = dynamic_axes.get(input.name or "", ())
            for axis, name in (
                axes.items() if isinstance(axes, dict) else zip(axes, itertools.repeat(None))
            ):
                self._ask(input, axis, name)

    def read_dynamic_shapes(self, model: Any, dynamic_shapes: Any) -> None:
        args, kwargs = self._sample.value
        arguments = by_parameter(model, args, kwargs)
        if isinstance(dynamic_shapes, dict):
            arguments.update(kwargs)  # Those that go to **kwargs are named too.
        inputs = {id(each.tensor): each for each in self._sample.inputs}
        for tensor, axis, dim in dynamic_dims(arguments, dynamic_shapes):
            input = inputs.get(id(tensor))
            self._ask(input, axis, dim)

    def read_program(self, program: Any, symbols: Sequence[tuple[Any, Place]]) -> None:
        """For a program whose capture was not seen. Its symbols and ranges stand for the call."""
        for symbol, place in symbols:
            if not symbol.is_Symbol:
                self._derive(place, symbol, dict(symbols))
                continue
            name = self._in_model(place)
            self._add(place, name if isinstance(name, str) else str(symbol))
            bounds = program.range_constraints.get(symbol)
            variable = next(each for each in self.variables if place in each.places)
            variable.name = None if variable.name == str(symbol) else variable.name
            if bounds is not None and bounds.lower > 2:  # torch.export says 2 where it means any.
                variable.least = int(bounds.lower)
            if bounds is not None and bounds.upper < variable.most:
                variable.most = int(bounds.upper)

    def _derive(self, place: Place, expression: Any, places: Mapping[Any, Place]) -> None:
        if expression.free_symbols <= places.keys():
            self._formulas[place] = lambda sizes: int(
                expression.subs(
                    {it: self.size_at(places[it], sizes) for it in expression.free_symbols}
                )
            )

    def _terms_of_mask(self, mask: Variable) -> tuple[list[int], int] | None:
        """The variables, and the constant, that add up to a mask's size."""
        input, axis = mask.places[0]
        is_batch = axis == 0 and input.tensor.dim() > 1
        axes = {i: it.places[0][1] for i, it in enumerate(self.variables) if not it.is_of_masks()}
        others = [i for i in axes if (axes[i] == 0) == is_batch]
        others.sort(key=lambda i: axes[i] != axis)
        tokens = [it for it in self._sample.inputs if not it.is_mask and it.tensor.dim() > 1]
        fixed = [it.tensor.shape[1] for it in tokens[:1] if (it, 1) not in self._formulas]
        sums = [([i], 0) for i in others]
        sums += [([*pair], 0) for pair in itertools.combinations(others, 2)]
        sums += [([i], size) for i in others for size in fixed]
        return next((terms for terms in sums if self._sum_of(*terms)({}) == mask.size), None)

    def tie_masks(self) -> None:
        """A mask stays as long as the input, or as past plus input, whatever PyTorch takes."""
        for mask in self.variables:
            terms = self._terms_of_mask(mask) if mask.is_of_masks() else None
            if terms is not None:
                self._formulas.update(dict.fromkeys(mask.places, self._sum_of(*terms)))
                mask.is_tied = True

    def _sum_of(self, indexes: list[int], constant: int) -> Callable[[Sizes], int]:
        return lambda sizes: constant + sum(self.size(index, sizes) for index in indexes)

    def free(self) -> list[int]:
        """The variables that can be given another size."""
        return [i for i, it in enumerate(self.variables) if it.least < it.most and not it.is_tied]

    def elements(self, sizes: Sizes) -> int:
        """In the largest input."""
        shapes = (
            [self.size_at((it, i), sizes) for i in range(it.tensor.dim())]
            for it in self._sample.inputs
        )
        return max(map(math.prod, shapes), default=0)

    def order_of(self, place: Place) -> tuple[int, int]:
        return self._sample.inputs.index(place[0]), place[1]

    def describe(self, place: Place) -> dict[str, Any]:
        named = [
            it.name
            for it in self.variables
            if place in it.places and self.size_at(place, {}) == it.size
        ]
        size = self.size_at(place, {})
        return {
            "name": next(iter(named), None),
            "input": place[0].name,
            "axis": place[1],
            "size": size,
        }
