"""A wrapper that exports a model whose inputs or outputs hold objects, such as caches."""

from __future__ import annotations

import copy
import inspect
import itertools
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch

Replace = Callable[[str, torch.Tensor], torch.Tensor]


def _children(value: Any) -> dict[Any, Any]:
    if isinstance(value, dict):
        return dict(value)
    if isinstance(value, (tuple, list)):
        return dict(zip(getattr(value, "_fields", range(len(value))), value))
    if callable(value):  # A module or a class is part of the model, not of the data.
        return {}
    return dict(getattr(value, "__dict__", {}))


def _with_children(value: Any, children: dict[Any, Any]) -> Any:
    if isinstance(value, tuple):
        return getattr(value, "_make", type(value))(list(children.values()))
    clone = copy.copy(value)
    places = clone if isinstance(clone, (dict, list)) else vars(clone)
    for key, child in children.items():
        places[key] = child
    return clone


def map_tensors(value: Any, replace: Replace, name: str = "", above: tuple[int, ...] = ()) -> Any:
    """A copy of `value` with every tensor replaced. Parts without tensors are shared."""
    if isinstance(value, torch.Tensor):
        return replace(name, value)
    if id(value) in above:
        return value
    old = _children(value)
    new = {
        key: map_tensors(child, replace, f"{name}_{key}" if name else str(key), (*above, id(value)))
        for key, child in old.items()
    }
    # Lists and dicts are always copied, since forward may fill them, as it does in a new cache.
    is_shared = all(new[key] is old[key] for key in old) and not isinstance(value, (dict, list))
    return value if is_shared else _with_children(value, new)


def named_tensors(value: Any, name: str = "") -> list[tuple[str, torch.Tensor]]:
    found = []

    def note(path: str, tensor: torch.Tensor) -> torch.Tensor:
        found.append((path, tensor))
        return tensor

    map_tensors(value, note, name)
    return found


def _parameter_names(model: torch.nn.Module) -> Iterator[str]:
    parameters = inspect.signature(model.forward).parameters.values()
    yield from (p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD)
    yield from (f"args_{index}" for index in itertools.count())


class FlatModel(torch.nn.Module):
    """`model`, taking and returning nothing but tensors.

        flat = FlatModel(model, (ids,), {"past_key_values": cache})
        torch.onnx.export(flat, flat.inputs, "model.onnx", input_names=flat.input_names,
                          output_names=flat.output_names())

    Whatever is not a tensor keeps the value that it has in the sample.
    """

    def __init__(
        self,
        model: torch.nn.Module,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.model = model
        self.training = model.training
        sample = {**dict(zip(_parameter_names(model), args)), **(kwargs or {})}
        named = named_tensors(sample)
        self.input_names = [name for name, _ in named]
        self.inputs = tuple(tensor for _, tensor in named)
        self._positional = len(args)
        # In a closure, since torch.export takes a module's attributes apart.
        self._rebuild = lambda replace: map_tensors(sample, replace)

    def _call(self, tensors: Sequence[torch.Tensor]) -> Any:
        # Clones, since a static cache is updated in place, which an ONNX input cannot be.
        rest = iter(tensors)
        sample = list(self._rebuild(lambda name, old: next(rest).clone()).items())
        args = [value for _, value in sample[: self._positional]]
        return self.model(*args, **dict(sample[self._positional :]))

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(tensor for _, tensor in named_tensors(self._call(tensors)))

    def output_names(self) -> list[str]:
        """Runs the model once on the sample."""
        with torch.no_grad():
            output = self._call(self.inputs)
        prefix = "output" if isinstance(output, (torch.Tensor, tuple, list)) else ""
        names = [name for name, _ in named_tensors(output, prefix)]
        return [f"new_{name}" if name in self.input_names else name for name in names]
