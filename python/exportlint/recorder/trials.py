"""Which sizes to try: each axis by itself, and then whatever breaks an assumption."""

from __future__ import annotations

import itertools
from typing import Any, Callable, Generator, Iterable, Iterator, Sequence

from .axes import Axes, Sizes
from .guards import Assumption

Facts = Generator[Any, None, bool]  # Yields what a trial saw; returns whether PyTorch took it.

_MOST_REFUSALS = 4  # Of the sizes that are tried for one aim.
_MOST_SEARCHED = 32  # For any size at all of one axis.
_MOST_AIMED = 12
_MOST_GROWTH = 8
_SMALL_INPUT = 4096  # Elements. A few tokens may grow to many, since that still costs little.


def _steps(size: int) -> list[int]:
    """For a model that takes only multiples of something, which then divides the sample's size."""
    return [step for step in (2, 4, 8, 16, 32, 64, 7, 14, 3, 5) if size % step == 0 and step < size]


def _above(size: int) -> list[int]:
    """An odd size, if PyTorch takes one."""
    return [size + 1 + size % 2, *(size + step for step in _steps(size)), 2 * size, size + 1]


def _below(size: int) -> list[int]:
    return [
        n for n in (size * 3 // 4, size - 1, size // 2, *(size - s for s in _steps(size))) if n > 1
    ]


def _far_above(size: int) -> list[int]:
    return [2 * size + 2, 2 * size] if size > 3 else []


def _moved(axes: Axes, group: Sequence[int], size: int) -> Sizes:
    """The first variable gets this size, and the others grow by as much."""
    growth = size - axes.size(group[0], {})
    return {index: axes.size(index, {}) + growth for index in group}


def _well_past(bound: int) -> list[int]:
    """One element more or less than a large bound changes a sum by less than the tolerance."""
    return [bound + bound // 4] if bound >= 64 else []


def breaking(
    axes: Axes, groups: Iterable[Sequence[int]], assumption: Assumption
) -> Iterator[Sizes]:
    """Sizes that the call allows, and the assumption does not."""
    for group in groups:
        size = axes.size(group[0], {})
        edges = [edge for it in assumption.constants() for edge in (it + 1, it, it - 1, size + it)]
        for other in dict.fromkeys([*_above(size), *_below(size), *edges, *_far_above(size), 1]):
            sizes = _moved(axes, group, other)
            if axes.allows(sizes) and not assumption.holds(sizes):
                yield sizes


class Plan:
    """`attempt` makes one trial. `tried` has the sizes that PyTorch took."""

    def __init__(self, axes: Axes, attempt: Callable[[Sizes], Facts]) -> None:
        self._axes = axes
        self._attempt = attempt
        self.tried: list[Sizes] = []
        self._refused: list[Sizes] = []
        self._groups: dict[int, tuple[int, ...]] = {index: (index,) for index in axes.free()}

    def _is_fit(self, sizes: Sizes) -> bool:
        limit = max(_MOST_GROWTH * self._axes.elements({}), _SMALL_INPUT)
        return self._axes.allows(sizes) and self._axes.elements(sizes) <= limit

    def _first_taken(self, choices: Iterable[Sizes], most: int = _MOST_REFUSALS) -> Facts:
        fresh = (it for it in choices if it not in self._refused and self._is_fit(it))
        for sizes in itertools.islice(fresh, most):
            if sizes in self.tried:
                return True
            is_taken = yield from self._attempt(sizes)
            (self.tried if is_taken else self._refused).append(sizes)
            if is_taken:
                return True
        return False

    def _companies(self, index: int) -> list[tuple[int, ...]]:
        """Alone; then with the axes that PyTorch may need to be equal to it, or in step."""
        others = [other for other in self._groups if other != index]
        equal = [it for it in others if self._axes.size(it, {}) == self._axes.size(index, {})]
        groups = [[], equal, *([other] for other in others[:_MOST_REFUSALS]), others]
        return list(dict.fromkeys((index, *group) for group in groups))

    def _find_company(self, index: int) -> Facts:
        """Learnt at sizes other than 1, which broadcasting would let pass."""
        variable = self._axes.variables[index]
        near = [*_above(variable.size), *_below(variable.size), variable.most, variable.least]
        sizes = [
            it for it in dict.fromkeys(near) if it != variable.size and it <= 2 * variable.size + 2
        ]
        allowed = [it for it in sizes if self._axes.allows({index: it})]
        # A model at its longest takes no larger size, so a smaller one comes second.
        smaller = [it for it in allowed if it < variable.size][:1]
        order = dict.fromkeys([*allowed[:1], *smaller, *allowed])
        choices = [
            _moved(self._axes, group, it) for it in order for group in self._companies(index)
        ]
        if not (yield from self._first_taken(choices, _MOST_SEARCHED)):
            return False
        self._groups[index] = tuple(next(it for it in choices if it in self.tried))
        return True

    def vary(self, index: int) -> Iterator[Any]:
        size = self._axes.size(index, {})
        if not (yield from self._find_company(index)):
            return
        for sizes in (_below(size), [1] if size != 1 else [2], _far_above(size)):
            yield from self._first_taken(
                _moved(self._axes, self._groups[index], it) for it in sizes
            )

    def stretch(self, index: int) -> Facts:
        """One size, so far from the sample's that what is rounded from it changes too."""
        size = self._axes.size(index, {})
        choices = (_moved(self._axes, group, 2 * size) for group in self._companies(index))
        self.tried.clear()  # So that each call makes a trial of its own.
        return (yield from self._first_taken(choices)) or (yield from self._find_company(index))

    def vary_all(self) -> Iterator[Any]:
        """Each at a size that it took alone. A size may be confused with another only then."""
        sizes: Sizes = {}
        for each in self.tried:
            if sizes.keys().isdisjoint(each):
                sizes.update(each)
        yield from self._first_taken([sizes] if sizes else [])

    def aim_at(self, assumptions: Sequence[Assumption]) -> Iterator[Any]:
        """Breaks each that no trial has broken yet, those of Python branches first."""
        most = len(self.tried) + len(self._refused) + _MOST_AIMED
        for assumption in sorted(assumptions, key=lambda it: not it.guard.is_branch):
            if len(self.tried) + len(self._refused) >= most:
                return
            if assumption.guard.is_branch and all(map(assumption.holds, self.tried)):
                yield from self._first_taken(self._far_from(assumption), 1)
            if all(map(assumption.holds, self.tried)):
                choices = breaking(self._axes, self._groups.values(), assumption)
                yield from self._first_taken(choices, 3 if assumption.guard.is_branch else 1)

    def _far_from(self, assumption: Assumption) -> Iterator[Sizes]:
        far = [size for bound in assumption.constants() for size in _well_past(bound)]
        choices = (_moved(self._axes, group, it) for group in self._groups.values() for it in far)
        return (sizes for sizes in choices if not assumption.holds(sizes))

    def aim_beside(self, index: int, constant: int) -> Iterator[Any]:
        """For a traced comparison of a size with this constant."""
        for size in (constant + 1, constant, constant - 1, *_well_past(constant)):
            sizes = _moved(self._axes, self._groups.get(index, [index]), size)
            if size != self._axes.size(index, {}):
                yield from self._first_taken([sizes])
