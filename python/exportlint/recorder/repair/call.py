"""The export call as the user meant it: the arguments of forward, their names and dynamic axes."""

from __future__ import annotations

import inspect
import itertools
from dataclasses import dataclass, field
from typing import Any, Dict, Iterator, Mapping, Tuple

import torch

from ...flat import named_tensors
from .. import models
from .containers import Container, container_of, is_nest

Path = Tuple[Any, ...]  # An option of the call, and then indexes and keys into its value.
Dims = Dict[int, Any]  # For each dynamic axis of a tensor: a name or a Dim.


@dataclass(eq=False)
class Argument:
    name: str
    is_keyword: bool
    path: Path
    value: Any
    was_array: bool = False
    container: Container | None = None  # If it is an object that no exporter takes apart.
    first: int = 0  # Where its tensors start among those of the call.
    tensors: list[torch.Tensor] = field(default_factory=list)
    dims: list[Dims] = field(default_factory=list)

    @property
    def slots(self) -> range:
        return range(self.first, self.first + len(self.tensors))


def dim_name(dim: Any) -> str | None:
    return dim if isinstance(dim, str) else getattr(dim, "__name__", None)


def hint_of(dim: Any) -> str | None:
    return getattr(getattr(dim, "type", dim), "name", None)


def _signature(model: Any) -> inspect.Signature:
    if not models.is_scripted(model):
        return inspect.signature(getattr(model, "forward", model))
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    return inspect.Signature(
        [
            inspect.Parameter(it["name"], kind, default=it.get("default", inspect.Parameter.empty))
            for it in models.describe_model(model)["forward"]
        ]
    )


def _readings(given: Mapping[str, Any]) -> Iterator[tuple[list[Path], dict[str, Path]]]:
    """Where the positional and keyword arguments may be. The first is the exporters' reading."""
    args = given.get("args", ())
    keywords: dict[str, Path] = {key: ("kwargs", key) for key in given.get("kwargs") or {}}
    if isinstance(args, tuple):
        items: list[Path] = [("args", index) for index in range(len(args))]
    else:
        items, args = [("args",)], (args,)
    if args and isinstance(args[-1], dict) and not keywords:
        yield items[:-1], {key: (*items[-1], key) for key in args[-1]}
    yield items, keywords
    if len(args) == 1 and isinstance(args[0], (tuple, list)):
        yield [(*items[0], index) for index in range(len(args[0]))], keywords
    yield [("args",)], keywords


def _dims_of(spec: Any, rank: int) -> Dims:
    """Of one tensor's entry in `dynamic_shapes`."""
    pairs = spec.items() if isinstance(spec, dict) else enumerate(spec or ())
    return {
        axis % rank: dim
        for axis, dim in pairs
        if isinstance(axis, int) and -rank <= axis < rank
        if dim is not None and not isinstance(dim, int) and hint_of(dim) != "STATIC"
    }


def _tensor_specs(spec: Any) -> Iterator[Any]:
    """However the user has nested them."""
    items = list(spec.values()) if isinstance(spec, dict) else spec or ()
    if isinstance(items, (list, tuple)) and any(
        isinstance(it, (dict, list, tuple)) for it in items
    ):
        for item in items:
            yield from _tensor_specs(item)
    else:
        yield spec if isinstance(spec, (dict, list, tuple)) else None


class Call:
    """Raises TypeError if no reading of the inputs fits `forward`."""

    def __init__(self, function: Any, given: Mapping[str, Any], uses_dynamo: bool) -> None:
        self.function = function
        self.known = inspect.signature(function).parameters
        self.given = given
        self.uses_dynamo = uses_dynamo
        self.model = models.unwrapped(given["model"])
        self.names: list[str] = list(given.get("input_names") or [])
        self.signature = _signature(self.model)
        self.is_misread = False
        self.arguments = self._in_order(self._read_arguments())
        self.tensors = [tensor for argument in self.arguments for tensor in argument.tensors]
        for index, argument in enumerate(self.arguments):
            argument.dims = self._read_dims(index, argument)
        self.dims = [dims for argument in self.arguments for dims in argument.dims]

    def _argument(self, name: str, is_keyword: bool, path: Path) -> Argument:
        value: Any = self.given
        for step in path:
            value = value[step]
        is_array = type(value).__name__ == "ndarray"
        self.is_misread |= is_array
        value = torch.as_tensor(value) if is_array else value
        return Argument(name, is_keyword, path, value, is_array)

    def _read_arguments(self) -> list[Argument]:
        parameters = self.signature.parameters.values()
        names = [it.name for it in parameters if it.kind <= it.POSITIONAL_OR_KEYWORD]
        for positional, keywords in _readings(self.given):
            try:
                self.signature.bind(*positional, **keywords)
            except TypeError:
                self.is_misread = True
                continue
            names += [f"input_{index}" for index in range(len(names), len(positional))]
            return [
                *(self._argument(name, False, path) for name, path in zip(names, positional)),
                *(self._argument(name, True, path) for name, path in keywords.items()),
            ]
        raise TypeError("the inputs do not fit forward")

    def _in_order(self, arguments: list[Argument]) -> list[Argument]:
        """As `input_names` has them; where that does not tell, as the exporter would."""
        rank = {name: index for index, name in enumerate(self.signature.parameters)}
        self.given_order = [it.name for it in arguments]
        if not self.uses_dynamo:
            arguments.sort(key=lambda it: rank.get(it.name, len(rank)) if it.is_keyword else -1)
        ordered: list[Argument] = []
        while arguments:
            first = sum(len(it.tensors) for it in ordered)
            waits = [self._wait(it, first) for it in arguments]
            ordered.append(arguments.pop(waits.index(min(waits))))
            self._take_apart(ordered[-1], first)
        return ordered

    def _wait(self, argument: Argument, slot: int) -> int:
        """The least for the argument that has the best claim to the slot."""
        if not argument.is_keyword:
            return 0
        if argument.name not in self.names:
            return 2
        return 1 if self.names.index(argument.name) == slot else 3

    def _take_apart(self, argument: Argument, first: int) -> None:
        argument.first = first
        if is_nest(argument.value):
            argument.tensors = [tensor for _, tensor in named_tensors(argument.value)]
        else:
            argument.container = container_of(argument.value, self.names[first:])
            argument.tensors = argument.container.tensors(argument.value)

    def _entry(self, option: Mapping[str, Any], argument: Argument, slot: int) -> Any:
        name = self.names[slot] if slot < len(self.names) else None
        is_sole = len(argument.tensors) == 1 and argument.name not in self.names
        return option.get(name or "", option.get(argument.name) if is_sole else None)

    def _read_dims(self, index: int, argument: Argument) -> list[Dims]:
        shapes, axes = self.given.get("dynamic_shapes"), self.given.get("dynamic_axes") or {}
        if isinstance(shapes, (tuple, list)):
            specs = list(_tensor_specs(shapes[index])) if index < len(shapes) else []
        elif shapes and argument.name in shapes:
            specs = list(_tensor_specs(shapes[argument.name]))
        else:
            specs = [self._entry(shapes or axes, argument, slot) for slot in argument.slots]
        if not shapes:  # `dynamic_axes` may list the axes without names.
            specs = [
                {axis: f"{argument.name}_dim_{axis}" if axis else "batch" for axis in spec}
                if isinstance(spec, (list, tuple)) and all(isinstance(it, int) for it in spec)
                else spec
                for spec in specs
            ]
        padded = itertools.chain(specs, itertools.repeat(None))
        return [_dims_of(spec, it.dim()) for it, spec in zip(argument.tensors, padded)]
