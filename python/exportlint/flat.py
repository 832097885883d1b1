"""A wrapper that exports a model whose inputs or outputs hold objects, such as caches."""

from __future__ import annotations

import copy
import inspect
import itertools
import re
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


def _is_window(value: Any) -> bool:
    return type(value).__name__ == "DynamicSlidingWindowLayer" and value.keys is not None


def _without_windows(value: Any) -> Any:
    """A sliding window of transformers counts its positions in Python, which an export freezes.

    A plain layer takes the count from its tensors, and the model's mask still applies the window.
    """
    if _is_window(value):
        layer = type(value).__mro__[1]()
        missing = (0, 0, value.cumulative_length - value.keys.shape[-2], 0)
        layer.update(*(torch.nn.functional.pad(it, missing) for it in (value.keys, value.values)))
        return layer
    is_cache = type(value).__name__.endswith("Cache")
    old = _children(value) if is_cache or type(value) in (dict, list, tuple) else {}
    new = {key: _without_windows(child) for key, child in old.items()}
    return value if all(new[key] is old[key] for key in old) else _with_children(value, new)


class FlatModel(torch.nn.Module):
    """`model`, taking and returning nothing but tensors.

        flat = FlatModel(model, (ids,), {"past_key_values": cache})
        torch.onnx.export(flat, flat.inputs, "model.onnx", input_names=flat.input_names,
                          output_names=flat.output_names(), dynamic_shapes=flat.dynamic_shapes())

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
        sample = _without_windows({**dict(zip(_parameter_names(model), args)), **(kwargs or {})})
        named = named_tensors(sample)
        self.input_names = [name for name, _ in named]
        self.inputs = tuple(tensor for _, tensor in named)
        self._positional = len(args)
        # In a closure, since torch.export takes a module's attributes apart.
        self._rebuild = lambda replace: map_tensors(sample, replace)

    def _run(self, arguments: Mapping[str, Any]) -> Any:
        items = list(arguments.items())
        args = [value for _, value in items[: self._positional]]
        return self.model(*args, **dict(items[self._positional :]))

    def _call(self, tensors: Sequence[torch.Tensor]) -> Any:
        # Clones, since a static cache is updated in place, which an ONNX input cannot be.
        rest = iter(tensors)
        return self._run(self._rebuild(lambda name, old: next(rest).clone()))

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(tensor for _, tensor in named_tensors(self._call(tensors)))

    def output_names(self) -> list[str]:
        """Runs the model once on the sample."""
        with torch.no_grad():
            output = self._call(self.inputs)
        prefix = "output" if isinstance(output, (torch.Tensor, tuple, list)) else ""
        names = [name for name, _ in named_tensors(output, prefix)]
        return [f"new_{name}" if name in self.input_names else name for name in names]

    def _growing(self) -> set[str]:
        """The inputs that a call makes longer, as it does the keys and values of a cache."""
        sample = self._rebuild(lambda name, old: old.clone())
        with torch.no_grad():
            self._run(sample)
        after = dict(named_tensors(sample))
        before = zip(self.input_names, self.inputs)
        return {name for name, it in before if name in after and after[name].shape != it.shape}

    def dynamic_axes(self) -> dict[str, dict[int, str]]:
        """The batch, each sequence and the past, for dynamo=False. Runs the model on the sample.

        A size of 1 in the sample stays fixed, since the exporters cannot tell it from a constant.
        """
        named, growing = dict(zip(self.input_names, self.inputs)), self._growing()
        has_decoder = any(name.startswith("decoder_") for name in named)
        batch = next((len(it) for it in self.inputs if it.dim() > 1), 1)

        def sequence(name: str, tensor: torch.Tensor) -> dict[int, str]:
            if name in growing:
                return {2: "past"}
            if tensor.dim() == 4:
                return {2: "source"} if "cross" in name else {}
            if name == "cache_position":
                return {0: "length"}
            is_source = has_decoder and not name.startswith("decoder_")
            if "mask" in name and not is_source:  # A cache of fixed size fixes its mask too.
                has_cache = any("layers" in it for it in named)
                return {1: "total"} if growing else {} if has_cache else {1: "length"}
            is_sequence = re.search("ids$|mask$|embeds$|^encoder_outputs", name)
            return {1: "source" if is_source else "length"} if is_sequence else {}

        found = {}
        for name, tensor in named.items():
            axes = {0: "batch"} if tensor.dim() > 1 and len(tensor) == batch else {}
            axes.update(sequence(name, tensor))
            found[name] = {
                i: it for i, it in axes.items() if i < tensor.dim() and tensor.shape[i] > 1
            }
        return {name: axes for name, axes in found.items() if axes}

    def dynamic_shapes(self) -> tuple[tuple[dict[int, str] | None, ...]]:
        """The same axes, for the default exporter."""
        axes = self.dynamic_axes()
        return (tuple(map(axes.get, self.input_names)),)
